"""Tumbledown: a self-hosted tabletop with real rules and real physics.

The names that `tumbledown.api` exports are found here too. They, `tumbledown.envs`, part of
`tumbledown.physics` and Throwdown's `extras` are the public interface; every other module may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tumbledown.api import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        # Loaded on first use, so that the command line starts quickly.
        api = import_module("tumbledown.api")
        if name != "__all__" and name not in api.__all__:
            raise AttributeError(f"module 'tumbledown' has no attribute {name!r}")
        return getattr(api, name)

    def __dir__() -> list[str]:
        return list(import_module("tumbledown.api").__all__)
