"""Reads a map's text, as people really type it, into its settings and its drawing."""

import re
import unicodedata
from typing import Final

from msgspec import Struct

from tumbledown.core.errors import Invalid, quoted, unknown
from tumbledown.core.house_rules import rule_name
from tumbledown.core.messages import Text, message
from tumbledown.core.text import plain

VERSION: Final = 1
BOUNDS: Final = {"plate": (6, 24), "river": (0, 12), "tower_height": (3, 16), "walls": (0, 6)}
MOST_ROWS: Final = 16
MOST_NAME: Final = 40
_DEFAULTS: Final = {"name": "Untitled", "tower_height": "8", "walls": "3"}
_SETTINGS: Final = ("version", "name", *BOUNDS, "yard")
_SETTING: Final = re.compile(r"([^=:]+)[=:](.*)")
_QUOTES: Final = "\"'‘’“”"


class Row(Struct, frozen=True):
    line: int
    squares: str


class MapSpec(Struct, frozen=True):
    """One side of a map. `yard_line` is the line on which its drawing is announced."""

    name: str
    plate: int
    river: int
    tower_height: int
    walls: int
    yard: tuple[Row, ...]
    yard_line: int


def fault(line: int, text: Text) -> Invalid:
    return Invalid(message("brick-battles-map-line", line=line, fault=text))


def read_spec(text: str) -> MapSpec:
    settings: dict[str, tuple[int, str]] = {}
    rows: list[Row] = []
    name = ""
    lines = re.split(r"\r\n|\r|\n", text.rstrip())
    for number, line in enumerate(map(_tidy, lines), 1):
        if setting := _SETTING.fullmatch(line):
            name, value = rule_name(setting[1].strip(_QUOTES + " ")), setting[2].strip(_QUOTES + " \t")
            if name not in _SETTINGS:
                raise fault(
                    number,
                    unknown(message("brick-battles-map-kind-setting"), setting[1].strip(), _SETTINGS).text,
                )
            if name in settings:
                raise fault(
                    number, message("brick-battles-map-set-twice", setting=name, line=settings[name][0])
                )
            settings[name] = number, value
            if name == "version":
                _check_version(number, value)
            elif name == "yard" and value:
                rows.append(_row(number, value))
        elif name == "yard" and line.strip(_QUOTES):
            rows.append(_row(number, line))
        elif line.strip(_QUOTES):
            raise fault(number, message("brick-battles-map-not-a-setting", text=quoted(line)))
    for name in _SETTINGS:
        if name not in settings and name not in _DEFAULTS:
            example = {"version": f" {VERSION}", "plate": " 8", "river": " 4"}.get(name, "")
            raise fault(
                len(lines), message("brick-battles-map-missing-setting", example=f"{name} ={example}")
            )
    settings = {name: (1, value) for name, value in _DEFAULTS.items()} | settings
    if len(rows) > MOST_ROWS:
        raise fault(rows[MOST_ROWS].line, message("brick-battles-map-too-many-rows", most=MOST_ROWS))
    line_of_name, title = settings["name"][0], plain(settings["name"][1])
    if not 0 < len(title) <= MOST_NAME:
        raise fault(line_of_name, message("brick-battles-map-name-length", most=MOST_NAME))
    numbers = {name: _number(name, *settings[name]) for name in BOUNDS}
    return MapSpec(name=title, yard=tuple(rows), yard_line=settings["yard"][0], **numbers)


def _tidy(line: str) -> str:
    """Without its comment or invisible marks. Wide letters, hard spaces and a typeset "…" become plain."""
    line = unicodedata.normalize("NFKC", line)
    return re.sub(r"[\ufeff\u200b\u2060\x1a]", "", line).partition("#")[0].strip()


def _whole(value: str) -> int | None:
    number = re.fullmatch(r"\+?([0-9]{1,6})(?:[.,]0{1,2})?", value)
    return int(number[1]) if number else None


def _check_version(line: int, value: str) -> None:
    if _whole(value) != VERSION:
        raise fault(line, message("brick-battles-map-other-version", version=quoted(value), wanted=VERSION))


def _number(name: str, line: int, value: str) -> int:
    low, high = BOUNDS[name]
    number = _whole(value)
    if number is None or not low <= number <= high:
        raise fault(
            line,
            message("brick-battles-map-out-of-range", setting=name, low=low, high=high, value=quoted(value)),
        )
    return number


def _row(line: int, text: str) -> Row:
    squares = "".join(text.strip(_QUOTES).split())
    if stray := re.search(r"[^.TLPStlps]", squares):
        raise fault(line, message("brick-battles-map-stray-letter", letter=quoted(stray[0])))
    return Row(line, squares.upper())
