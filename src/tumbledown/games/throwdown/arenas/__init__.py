"""Arenas. A module in this folder that defines a subclass of `Arena` adds one."""

from typing import Final

from tumbledown.games.throwdown.effects import Arena, find_effects

ARENAS: Final = find_effects(__name__, __path__, Arena)  # type: ignore[type-abstract]
