"""Schools. A module in this folder that defines a subclass of `School` adds one."""

from typing import Final

from tumbledown.games.throwdown.effects import School, find_effects

SCHOOLS: Final = find_effects(__name__, __path__, School)  # type: ignore[type-abstract]
