"""House rules as a Python caller gives them."""

from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from tumbledown.core.game import AnyGame
from tumbledown.core.house_rules import name_rules
from tumbledown.core.parts import with_files_inlined


def given_values(game: AnyGame, values: Mapping[str, Any] | None) -> dict[str, Any]:
    """The values under the rules' exact names, with any `Path` among them read in."""
    named = name_rules(game.rules_type, values or {})
    # In full, so that a file isn't taken for a built-in map of the same name.
    files = {
        name: str(Path(value).expanduser().absolute())
        for name, value in named.items()
        if isinstance(value, PathLike)
    }
    return named | with_files_inlined(game, files, Path())
