"""Everything that can be said of a map's text: its drawing, its field and its faults."""

from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from tumbledown.games.brick_battles.battlefield.field import Field
from tumbledown.games.brick_battles.maps.drawing import Drawing
from tumbledown.games.brick_battles.maps.faults import Fault, Unreadable, unreadable
from tumbledown.games.brick_battles.maps.layout import lay_out
from tumbledown.games.brick_battles.maps.playability import unreachable_towers, warnings
from tumbledown.games.brick_battles.maps.reading import Reading, lines_of, read_map
from tumbledown.games.brick_battles.maps.spreadsheet import from_spreadsheet

MOST_CHARACTERS: Final = 8000
# A spreadsheet's cells take more room than the squares that they become.
MOST_TYPED: Final = 4 * MOST_CHARACTERS


class CheckedMap(Struct, frozen=True):
    """`faults` has those that refuse the map first. With none of those, `rule` is the `map` house rule that
    plays it. A refused map may still have a `drawing`, and even a `field`.
    """

    faults: tuple[Fault, ...]
    drawing: Drawing | None = None
    field: Field | None = None
    rule: str | None = None


def check_map(text: str, *, warn: bool = True) -> CheckedMap:
    """Of a whole map as a person typed it. Without `warn` it is quicker, and may leave out warnings."""
    try:
        if len(text) > MOST_TYPED:
            raise unreadable("too-long", None, most=MOST_CHARACTERS)
        lines = lines_of(text)
        if (plain := from_spreadsheet(lines)) != lines:
            text = "\n".join(plain)
        if len(text) > MOST_CHARACTERS:
            raise unreadable("too-long", None, most=MOST_CHARACTERS)
        reading = read_map(text)
    except Unreadable as error:
        return CheckedMap((error.fault,))
    field, faults = _judge(reading, warn)
    placed = sorted((_on_its_line(each, reading) for each in faults), key=lambda each: not each.refuses)
    rule = None if placed and placed[0].refuses else text
    return CheckedMap(tuple(placed), reading.drawing, field, rule)


def _judge(reading: Reading, warn: bool) -> tuple[Field | None, list[Fault]]:
    field = lay_out(reading.drawing, reading.yard_rows)
    if not isinstance(field, Field):
        return None, field
    # Format 1 has always taken a map whose power plants bar the way, so there it is only a warning.
    faults = list(unreachable_towers(field, refuses=not reading.yard_rows))
    return field, [*faults, *warnings(field, reading.drawing)] if warn else faults


def _on_its_line(fault: Fault, reading: Reading) -> Fault:
    if not fault.squares:
        return replace(fault, line=reading.heading)
    row = fault.squares[0][1]
    if reading.yard_rows:
        row = min(row, len(reading.drawing.rows) - 1 - row)
    return replace(fault, line=reading.lines[row] if row < len(reading.lines) else reading.heading)
