"""Builds the page into the wheel, so that the wheel needs no Node."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# Hatch loads this file by its path, so its neighbours can't be imported by name.
_page = runpy.run_path(str(Path(__file__).with_name("page.py")))
_platforms = runpy.run_path(str(Path(__file__).with_name("platforms.py")))


class PageHook(BuildHookInterface):  # type: ignore[misc]
    def dependencies(self) -> list[str]:
        _platforms["require_machine"]()  # pip asks this first, before it tries to compile a dependency
        return [] if _page["has_node"]() else [_page["NODE_WHEEL"]]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        _page["build_page"]()
