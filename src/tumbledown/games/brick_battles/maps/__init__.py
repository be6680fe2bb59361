"""Maps: the built-in ones, and those that designers write."""

from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path
from typing import Final

from tumbledown.core.errors import Invalid, unknown
from tumbledown.core.messages import message
from tumbledown.core.text import read_text
from tumbledown.games.brick_battles.battlefield.field import Field
from tumbledown.games.brick_battles.maps.layout import lay_out
from tumbledown.games.brick_battles.maps.reading import read_spec

BUILT_IN: Final = ("standard", "skirmish")
MOST_CHARACTERS: Final = 8000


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
    return lay_out(read_spec(text))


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
    text = read_text(path, 4 * MOST_CHARACTERS)
    try:
        read_spec(text)  # a file of one line would pass for a name
        load_map(text)
    except Invalid as error:
        raise Invalid(f"{path}: {error}") from None
    return text


@cache
def _built_in(name: str) -> str:
    return files(__name__).joinpath(f"{name}.map").read_text(encoding="utf-8")
