"""Reads the rows of a map's drawing, and refuses those that could be read in two ways."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Final, NamedTuple

from tumbledown.core.errors import quoted
from tumbledown.games.brick_battles.maps.drawing import GROUND, LETTERS, YARD_LETTERS
from tumbledown.games.brick_battles.maps.faults import unreadable

QUOTES: Final = "\"'‘’“”"
_LETTERS_AND_HASHES: Final = re.compile(f"[#{LETTERS}]+", re.IGNORECASE)


class Line(NamedTuple):
    """`text` still has its comment."""

    number: int
    text: str

    @property
    def content(self) -> str:
        return self.text.partition("#")[0].strip().strip(QUOTES)

    @property
    def squares(self) -> str:
        return "".join(self.content.split())


def looks_drawn(line: Line) -> bool:
    return len(line.squares) > 5 and bool(_LETTERS_AND_HASHES.fullmatch(line.squares))


def read_rows(lines: Sequence[Line], version: int) -> tuple[str, ...]:
    """Of lines that each have a row."""
    letters = YARD_LETTERS if version == 1 else LETTERS
    for line in lines:
        if stray := re.search(f"[^{letters}{letters.lower()}]", line.squares):
            kind = "stray-letter" if version == 1 else "stray-letter-in-field"
            raise unreadable(kind, line.number, letter=quoted(stray[0]))
    usual = _usual_width(lines)
    for line in lines:
        if len(line.squares) != usual:
            raise unreadable("uneven-row", line.number, count=len(line.squares), usual=usual)
    return tuple(line.squares.upper() for line in lines)


def refuse_ambiguous(lines: Sequence[Line]) -> None:
    """Of all the lines under a drawing's heading, comments too."""
    rows = [line for line in lines if line.squares]
    if not rows:
        return
    usual = _usual_width(rows)
    for line in lines:
        if _has_drawn_hash(line, usual, rows[0].number < line.number < rows[-1].number):
            raise unreadable("hash", line.number)
    is_even = all(len(row.squares) == usual for row in rows)
    # Then spaces among dots can't be squares, or their row would be too long.
    width_is_sure = is_even and any(row.content == row.squares for row in rows)
    indents = {len(row.text) - len(row.text.lstrip()) for row in rows}
    for row in (row for row in rows if _LETTERS_AND_HASHES.fullmatch(row.squares)):
        words, gaps = row.content.split(), set(re.findall(r"\s+", row.content.strip()))
        if GROUND in row.squares:
            is_unclear = not width_is_sure and bool(gaps - {" "})
        else:
            is_unclear = bool(gaps) or (not is_even and len(indents) > 1 and row.text[0].isspace())
        is_spaced_out = len(words) == len(row.squares) and len(gaps) == 1
        if is_unclear and not is_spaced_out:
            raise unreadable("spaces", row.number)


def _has_drawn_hash(line: Line, width: int, is_between_rows: bool) -> bool:
    """A row that was commented out is one longer than the others, and so is no fault."""
    whole = "".join(line.text.split())
    if "#" not in whole or not _LETTERS_AND_HASHES.fullmatch(whole):
        return False
    if line.squares:
        before, _, after = line.text.partition("#")
        return len(whole) == width or (bool(after.strip()) and not before[-1].isspace())
    return len(whole) == width or (is_between_rows and whole.count("#") > 2)


def _usual_width(rows: Sequence[Line]) -> int:
    return Counter(len(row.squares) for row in rows).most_common(1)[0][0]
