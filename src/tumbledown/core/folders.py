"""Where Tumbledown keeps things on this machine."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    """The tables' database."""
    return platformdirs.user_data_path("tumbledown", appauthor=False)


def cache_folder() -> Path:
    """Solved tables and fitted bots. Everything in it can be made again."""
    chosen = os.environ.get("TUMBLEDOWN_CACHE")
    return Path(chosen) if chosen else platformdirs.user_cache_path("tumbledown", appauthor=False)
