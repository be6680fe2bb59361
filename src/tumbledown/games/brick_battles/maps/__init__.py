"""Maps: the built-in ones, and those that designers write."""

from contextlib import suppress
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path
from typing import Final

from tumbledown.core.errors import Invalid, unknown
from tumbledown.core.messages import english, message
from tumbledown.core.text import read_text
from tumbledown.games.brick_battles.battlefield.field import Field
from tumbledown.games.brick_battles.maps.checking import MOST_CHARACTERS, MOST_TYPED, CheckedMap, check_map
from tumbledown.games.brick_battles.maps.drawing import Drawing, write_map
from tumbledown.games.brick_battles.maps.faults import Fault, Unreadable
from tumbledown.games.brick_battles.maps.layout import lay_out
from tumbledown.games.brick_battles.maps.reading import read_map

__all__ = [
    "BUILT_IN",
    "MOST_CHARACTERS",
    "PLAIN",
    "CheckedMap",
    "Drawing",
    "Fault",
    "check_map",
    "inline_map",
    "load_map",
    "map_text",
    "write_map",
]

# A plain river between two sides, as in the rulebook. The bots are fitted and measured on these.
PLAIN: Final = ("standard", "skirmish")
BUILT_IN: Final = (*PLAIN, "ruins", "bridges", "lake")


def map_text(rule: str) -> str:
    """The text of the map that the house rule gives: a built-in one's name, or a whole map. Never a path."""
    if "\n" in rule.strip() or "\r" in rule.strip():
        return rule
    if (name := rule.strip().lower()) not in BUILT_IN:
        raise unknown(message("brick-battles-map-kind"), rule, BUILT_IN)
    return _built_in(name)


@lru_cache(maxsize=64)
def load_map(rule: str) -> Field:
    text = map_text(rule)
    if len(text) > MOST_CHARACTERS:
        raise Invalid(message("brick-battles-map-too-long", most=MOST_CHARACTERS))
    # Records hold maps of format 1 that would now be refused as ambiguous. They keep their meaning.
    with suppress(Unreadable):
        reading = read_map(text, as_released=True)
        if reading.yard_rows and isinstance(field := lay_out(reading.drawing, reading.yard_rows), Field):
            return field
    checked = check_map(text, warn=False)
    if not (checked.rule and checked.field):
        raise Invalid(checked.faults[0].text_with_line)
    return checked.field


def inline_map(value: str, folder: Path) -> str:
    """The house rule, with a file's name swapped for its text. A server must never call this."""
    name = value.strip()
    if "\n" in name or name.lower() in BUILT_IN:
        return value
    try:
        path = folder / Path(name).expanduser()
        if not path.is_file():  # a rule file may have come from Windows
            path = folder / Path(name.replace("\\", "/")).expanduser()
        exists = path.is_file()
    except (OSError, RuntimeError, ValueError):
        exists = False
    if not exists:
        raise Invalid(f"{unknown('map', name, BUILT_IN)} There is no map file of that name, either.")
    checked = check_map(read_text(path, 2 * MOST_TYPED), warn=False)
    if not checked.rule:
        raise Invalid(f"{path}: {english(checked.faults[0].text_with_line)}")
    return checked.rule


@cache
def _built_in(name: str) -> str:
    return files(__name__).joinpath(f"{name}.map").read_text(encoding="utf-8")
