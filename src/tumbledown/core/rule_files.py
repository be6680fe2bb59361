"""House rules in a TOML file."""

import re
import tomllib
from pathlib import Path
from typing import Any, Final

from tumbledown.core.errors import Invalid, quoted
from tumbledown.core.game import AnyGame
from tumbledown.core.house_rules import name_rules, rule_name
from tumbledown.core.parts import with_files_inlined
from tumbledown.core.text import plain, read_text

VERSION: Final = 1
MOST_BYTES: Final = 256 * 1024


def read_rule_file(game: AnyGame, path: Path) -> dict[str, Any]:
    """The file's values under the rules' exact names, with any file that they name read in."""
    text = read_text(path, MOST_BYTES).replace("\xa0", " ")  # pasting from a page brings no-break spaces
    try:
        return with_files_inlined(game, name_rules(game.rules_type, _values(game, text)), path.parent)
    except Invalid as error:
        raise Invalid(f"{path}: {error}") from None


def _values(game: AnyGame, text: str) -> dict[str, Any]:
    try:
        document = tomllib.loads(text)
    except RecursionError:
        raise Invalid("It is nested too deeply.") from None
    except ValueError as error:
        raise Invalid(_explain(error, text)) from None
    values: dict[str, Any] = {}
    for key, value in document.items():
        name = rule_name(key)
        if name == "version":
            if str(value).strip() not in (f"{VERSION}", f"{VERSION}.0"):
                raise Invalid(
                    f"It has format version {quoted(value)}. This Tumbledown reads version {VERSION}."
                )
        elif name == "game":
            if rule_name(str(value)) != rule_name(game.id):
                raise Invalid(f"These rules are for {quoted(value)}, not for '{game.id}'.")
        else:
            heading = isinstance(value, dict) and name in ("rules", "house_rules", rule_name(game.id))
            for rule, setting in (value if heading else {key: value}).items():
                if rule in values:
                    raise Invalid(f"The house rule {quoted(rule)} is given twice.")
                values[rule] = setting
    return values


def _explain(error: ValueError, text: str) -> str:
    place = re.search(r"at line (\d+)", str(error))
    lines = text.rstrip("\n").split("\n")
    line = lines[min(int(place[1]), len(lines)) - 1] if place else lines[-1]
    return (
        f"This isn't TOML: {plain(str(error))[:200]}, in {quoted(line)}. Write one rule a line, "
        'as name = 1.5, name = true or name = "word", with straight quotes round words and lists.'
    )
