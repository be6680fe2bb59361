"""Turns a map that was pasted or saved from a spreadsheet into plain lines."""

import csv
import re
from typing import Final

from tumbledown.games.brick_battles.maps.drawing import GROUND

_SEPARATORS: Final = "\t,;"
# No map is narrower.
_LEAST_CELLS: Final = 4


def from_spreadsheet(lines: list[str]) -> list[str]:
    """As many lines, with a square for each cell. Lines that aren't from a spreadsheet stay as they are."""
    sheets = [[_cells(line, separator) for line in lines] for separator in _SEPARATORS]
    sheet = max(sheets, key=lambda rows: sum(map(_is_drawn, rows)))
    drawn = [number for number, cells in enumerate(sheet) if _is_drawn(cells)]
    if not drawn:
        return lines
    columns = range(max(len(sheet[number]) for number in drawn))
    has_dots = any(GROUND in sheet[number] for number in drawn)
    if has_dots:  # so empty rows, and empty columns at its edges, are no part of the drawing
        filled = [column for number in drawn for column, cell in enumerate(sheet[number]) if cell]
        columns = range(min(filled), max(filled) + 1)
    # An editor may have trimmed each line's last separators, and so all of an empty row's.
    is_trimmed = all(sheet[number][-1] for number in drawn)
    plain = []
    for number, cells in enumerate(sheet):
        is_ground = not has_dots and not any(cells) and (len(cells) > 1 or is_trimmed)
        if number in drawn or (is_ground and drawn[0] < number < drawn[-1]):
            cells += [""] * columns.stop
            plain.append("".join(cells[column] or GROUND for column in columns))
        else:
            plain.append(_setting([cell for cell in cells if cell]))
    return plain


def _cells(line: str, separator: str) -> list[str]:
    return [cell.strip() for cell in next(csv.reader([line], delimiter=separator), [])]


def _is_drawn(cells: list[str]) -> bool:
    """A last cell with a note in it is left for the reader of rows to name."""
    return len(cells) >= _LEAST_CELLS and max(map(len, cells[:-1])) <= 1 and 1 in map(len, cells)


def _setting(cells: list[str]) -> str:
    """Its name and its value may have a cell each."""
    if cells[:1] in (["sep="], ["sep=,"], ["sep=;"]):  # a spreadsheet's own note of its separator
        return ""
    if cells and re.fullmatch(r"[A-Za-z][A-Za-z _-]*", cells[0]) and not "".join(cells[1:]).startswith("="):
        is_heading = cells[0].lower() in ("yard", "field")
        return " ".join([cells[0], *(["="] if cells[1:] or is_heading else []), *cells[1:]])
    return " ".join(cells)
