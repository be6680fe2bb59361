"""Finds the Fluent catalogues that Python and the page share.

A catalogue is `LANGUAGE/NAME.ftl`, and each id in it starts with `NAME-`. Those named `page-…` are for the
page alone.
"""

from functools import cache
from pathlib import Path
from typing import Final

ENGLISH: Final = "en"

_folders = [Path(__file__).parents[1] / "catalogues"]


def add_catalogues(folder: Path) -> None:
    """A game's package calls this when it is imported. `folder` has a folder for each language."""
    _folders.append(folder)
    languages.cache_clear()
    catalogue_files.cache_clear()


@cache
def languages() -> set[str]:
    return {file.parent.name for folder in _folders for file in folder.glob("*/*.ftl")}


@cache
def catalogue_files(language: str) -> dict[str, Path]:
    return {file.stem: file for folder in _folders for file in sorted((folder / language).glob("*.ftl"))}


def catalogue_of(message_id: str) -> Path:
    """The English catalogue with the longest name that starts this id."""
    files, name = catalogue_files(ENGLISH), message_id
    while name := name.rpartition("-")[0]:
        if name in files:
            return files[name]
    raise LookupError(f"No catalogue is named for the message '{message_id}'.")
