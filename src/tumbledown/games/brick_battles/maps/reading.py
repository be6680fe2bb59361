"""Reads a map's text, of either format and as people really type it, into a drawing of the whole field."""

import re
import unicodedata
from typing import Final, TypeAlias

from msgspec import Struct

from tumbledown.core.errors import quoted, unknown
from tumbledown.core.house_rules import rule_name
from tumbledown.core.messages import message
from tumbledown.core.text import plain
from tumbledown.games.brick_battles.maps.drawing import GROUND, VERSION, WATER, Drawing
from tumbledown.games.brick_battles.maps.faults import Fault, Unreadable, unreadable
from tumbledown.games.brick_battles.maps.rows import QUOTES, Line, looks_drawn, read_rows, refuse_ambiguous

BOUNDS: Final = {
    "plate": (6, 24),
    "river": (0, 12),
    "tower_height": (3, 16),
    "walls": (0, 6),
    "fixed_wall_height": (1, 12),  # an Atomic Bomb's heap starts just above
}
MOST_YARD_ROWS: Final = 16
MOST_NAME: Final = 40
_SETTINGS: Final = {
    1: ("version", "name", "plate", "river", "tower_height", "walls", "yard"),
    2: ("version", "name", "tower_height", "walls", "fixed_wall_height", "field"),
}
_ALL_SETTINGS: Final = tuple(dict.fromkeys(_SETTINGS[1] + _SETTINGS[2]))
_HEADINGS: Final = {1: "yard", 2: "field"}
_REQUIRED: Final = {
    1: {"plate": "plate = 8", "river": "river = 4", "yard": "yard ="},
    2: {"field": "field ="},
}
_SETTING: Final = re.compile(r"([^=:]+)[=:](.*)")

# Each setting's line and value.
Settings: TypeAlias = dict[str, tuple[int, str]]


class Reading(Struct, frozen=True):
    """`lines` has the file's line for each row that it draws, and `heading` is the line that announces them.

    Format 1 draws only the Knights' yard, which has `yard_rows`.
    """

    drawing: Drawing
    lines: tuple[int, ...]
    heading: int
    yard_rows: int | None = None


def lines_of(text: str) -> list[str]:
    """Without invisible marks. Wide letters, hard spaces and a typeset "…" become plain."""
    lines = (unicodedata.normalize("NFKC", line) for line in re.split(r"\r\n|\r|\n", text))
    return [re.sub(r"[\ufeff\u200b\u2060\x1a]", "", line) for line in lines]


def read_map(text: str, *, as_released: bool = False) -> Reading:
    """`as_released` reads only a map that says `version = 1`, and drops any space or `#` in its rows."""
    lines = [Line(*each) for each in enumerate(lines_of(text.rstrip()), 1)]
    settings, drawn = _split(lines)
    if not settings:
        raise unreadable("empty", 1)
    version = _version(settings)
    for name, (line, _) in settings.items():
        if name not in _SETTINGS[version]:
            raise unreadable(f"not-in-version-{version}", line, setting=name)
    for name, example in _REQUIRED[version].items():
        if name not in settings:
            raise unreadable("missing-setting", len(lines), example=example)
    if not (as_released and version == 1 and "version" in settings):
        refuse_ambiguous(drawn)
    drawn = [line for line in drawn if line.squares]
    heading, numbers = settings[_HEADINGS[version]][0], tuple(line.number for line in drawn)
    if not drawn:
        raise unreadable("no-drawing", heading)
    rows = read_rows(drawn, version)
    line, title = settings.get("name", (1, Drawing(rows).name))
    if not 0 < len(plain(title)) <= MOST_NAME:
        raise unreadable("name-length", line, most=MOST_NAME)
    values = {name: _number(name, *settings[name]) for name in BOUNDS if name in settings}
    if version == VERSION:
        return Reading(Drawing(rows, plain(title), **values), numbers, heading)
    whole = _whole_field(rows, numbers, values.pop("plate"), values.pop("river"))
    return Reading(Drawing(whole, plain(title), **values), numbers, heading, len(rows))


def _split(lines: list[Line]) -> tuple[Settings, list[Line]]:
    """The settings, and the lines of the drawing with the comments among them."""
    settings: Settings = {}
    drawn: list[Line] = []
    name = ""
    for line in lines:
        if setting := _SETTING.fullmatch(line.text.partition("#")[0].strip()):
            name, value = rule_name(setting[1].strip(QUOTES + " ")), setting[2].strip(QUOTES + " \t")
            if name not in _ALL_SETTINGS:
                error = unknown(message("brick-battles-map-kind-setting"), setting[1].strip(), _ALL_SETTINGS)
                raise Unreadable(Fault("unknown-setting", error.text, line=line.number))
            if name in settings:
                raise unreadable("set-twice", line.number, setting=name, line=settings[name][0])
            settings[name] = line.number, value
            if name == "version":
                _version(settings)  # a newer format may have settings that this one doesn't know
            elif name in _HEADINGS.values() and value:
                drawn.append(Line(line.number, value))
        elif name in _HEADINGS.values():
            drawn.append(line)
        elif not drawn and looks_drawn(line):
            name = _HEADINGS[_version(settings)]
            settings[name] = line.number, ""
            drawn.append(line)
        elif line.squares:
            raise unreadable("not-a-setting", line.number, text=quoted(line.content))
    return settings, drawn


def _version(settings: Settings) -> int:
    if "version" not in settings:
        return 1 if "field" not in settings and settings.keys() & _REQUIRED[1] else VERSION
    line, value = settings["version"]
    if (version := _whole(value)) is None or version not in _SETTINGS:
        raise unreadable("other-version", line, version=quoted(value), newest=VERSION)
    return version


def _whole_field(yard: tuple[str, ...], lines: tuple[int, ...], plate: int, river: int) -> tuple[str, ...]:
    width, drawn = 3 * plate, len(yard[0])
    if len(yard) > MOST_YARD_ROWS:
        raise unreadable("too-many-rows", lines[MOST_YARD_ROWS], most=MOST_YARD_ROWS)
    if drawn > width:
        raise unreadable("too-wide", lines[0], count=drawn, most=width)
    half = [(GROUND * ((width - drawn) // 2) + row).ljust(width, GROUND) for row in yard]
    half += [GROUND * width] * (2 * plate)
    return (*half, *[WATER * width] * river, *reversed(half))


def _whole(value: str) -> int | None:
    number = re.fullmatch(r"\+?([0-9]{1,6})(?:[.,]0{1,2})?", value)
    return int(number[1]) if number else None


def _number(name: str, line: int, value: str) -> int:
    low, high = BOUNDS[name]
    number = _whole(value)
    if number is None or not low <= number <= high:
        raise unreadable("out-of-range", line, setting=name, low=low, high=high, value=quoted(value))
    return number
