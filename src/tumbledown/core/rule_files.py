"""House rules in a file: TOML, or one rule a line as `--rule` takes it."""

import json
import re
import tomllib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Final

from msgspec import structs

from tumbledown.core.errors import Invalid, quoted
from tumbledown.core.game import AnyGame
from tumbledown.core.house_rules import HouseRules, name_rules, rule_name
from tumbledown.core.parts import with_files_inlined
from tumbledown.core.text import plain, read_text
from tumbledown.core.typed_toml import as_toml

VERSION: Final = 1
MOST_BYTES: Final = 256 * 1024
_MOST_DOTS: Final = 1000
_DOT_IN_A_NAME: Final = re.compile(r"""[\w"'-][ \t]*+\.(?=[ \t]*+[\w"'-])""")
_GAME_LINE: Final = re.compile(r"^[ \t]*+game[ \t]*+[=:][^\w\n]*+([\w -]+)", re.IGNORECASE | re.MULTILINE)


def read_rule_file(game: AnyGame, path: Path) -> dict[str, Any]:
    """The file's values under the rules' exact names, with any file that they name read in."""
    text = read_text(path, MOST_BYTES)
    try:
        return parse_rule_file(game, text, lambda values: with_files_inlined(game, values, path.parent))
    except Invalid as error:
        raise Invalid(f"{path}: {error}") from None


def parse_rule_file(
    game: AnyGame, text: str, inline_files: Callable[[dict[str, Any]], dict[str, Any]] = dict
) -> dict[str, Any]:
    """By default it opens no other file, so the text may come from a client."""
    text = text.replace("\xa0", " ")  # pasting from a page brings no-break spaces
    # tomllib takes memory by the square of a dotted name's length.
    if any(len(_DOT_IN_A_NAME.findall(line)) > _MOST_DOTS for line in text.split("\n")):
        raise Invalid("It is nested too deeply.")
    # What is sound as TOML means what TOML says. Only the rest is read as it was typed.
    with suppress(Invalid):
        return inline_files(name_rules(game.rules_type, _values(game, text, text)))
    return inline_files(name_rules(game.rules_type, _values(game, as_toml(text), text)))


def game_named_in(text: str) -> str | None:
    found = _GAME_LINE.search(text)
    return found[1].strip() if found else None


def rule_file_text(game: AnyGame, rules: HouseRules) -> str:
    """A rule file with those of the rules that aren't standard."""
    standard = structs.asdict(game.rules_type())
    changed = {name: value for name, value in structs.asdict(rules).items() if value != standard[name]}
    values = {"version": VERSION, "game": game.id} | changed
    return "".join(f"{name} = {json.dumps(value, ensure_ascii=False)}\n" for name, value in values.items())


def _values(game: AnyGame, toml: str, typed: str) -> dict[str, Any]:
    try:
        document = tomllib.loads(toml)
    except RecursionError:
        raise Invalid("It is nested too deeply.") from None
    except ValueError as error:
        raise Invalid(_explain(error, typed)) from None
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
    number = min(int(place[1]), len(lines)) if place else len(lines)
    where = f"line {number}, {quoted(lines[number - 1])}"
    if "overwrite" in str(error):
        return f"A house rule is given twice: again on {where}."
    if re.fullmatch(r"[\w\s-]+[=:]\s*(#.*)?", lines[number - 1]):
        return f"There is no value on {where}."
    cause = plain(str(error).partition(" (at ")[0])[:200]
    return f"Can't read {where}: {cause}. Write one rule a line, as name = value, and # before a comment."
