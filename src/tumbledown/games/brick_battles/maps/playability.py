"""What would spoil a battle on a field that can be laid out."""

from collections.abc import Iterator
from typing import Final

from tumbledown.games.brick_battles.battlefield.field import (
    COURSE,
    Area,
    Field,
    Square,
    fixed_walls_of,
    forward,
)
from tumbledown.games.brick_battles.maps.drawing import Drawing
from tumbledown.games.brick_battles.maps.faults import Fault, fault
from tumbledown.games.brick_battles.maps.layout import STARTING_BLOCKS
from tumbledown.games.brick_battles.maps.shapes import AROUND, in_reading_order, spread
from tumbledown.games.brick_battles.maps.shelter import out_of_reach
from tumbledown.games.brick_battles.power_ups import STARTING
from tumbledown.games.brick_battles.words.names import side_name

# Squares. A fixed wall holds a power plant up from a square behind it for each of its courses, up to this.
_ROOM_TO_FALL: Final = 4


def unreachable_towers(field: Field, refuses: bool) -> Iterator[Fault]:
    """The towers that no figure of the enemy's can get to, and the figures that can't get to one."""
    for side, camp in enumerate(field.camps):
        enemy, army = field.camps[1 - side], camp.starting_blocks[:STARTING_BLOCKS]
        reached = set(spread(enemy.foot, _open_squares(field), AROUND))
        if reached.isdisjoint(army):
            yield fault("unreachable-tower", enemy.tower.squares, refuses, team=side_name(side))
        elif shut_in := [square for square in army if square not in reached]:
            yield fault("block-shut-in", shut_in, False, team=side_name(side))


def warnings(field: Field, drawing: Drawing) -> Iterator[Fault]:
    unreached = _open_squares(field)
    reached = spread([at for camp in field.camps for at in camp.starting_blocks], unreached, AROUND)
    found = {
        "cannot-be-hit": out_of_reach(field, reached),
        "plant-cannot-fall": _propped_plants(field),
        "shut-off": unreached if field.fixed_walls else (),
        "corner-gap": _corner_gaps(field),
        "full-plate": _full_plates(field),
        "sides-differ": _differences(drawing),
    }
    for kind, squares in found.items():
        if ordered := in_reading_order(set(squares)):
            yield fault(kind, ordered, False)


def _open_squares(field: Field) -> set[Square]:
    built = [area for camp in field.camps for area in (camp.tower, *camp.power_plants)]
    whole = set(Area(0, 0, field.width, field.length).squares)
    return whole.difference(fixed_walls_of(field), *(area.squares for area in built))


def _propped_plants(field: Field) -> Iterator[Square]:
    room = min(round(field.fixed_wall_height / COURSE), _ROOM_TO_FALL)
    for side, camp in enumerate(field.camps):
        for plant in camp.power_plants:
            rows = [rows * forward(side) for rows in range(1, room + 1)]
            if any((x, y - back) in fixed_walls_of(field) for x, y in plant.squares for back in rows):
                yield from plant.squares


def _corner_gaps(field: Field) -> Iterator[Square]:
    walls = fixed_walls_of(field)
    for x, y in walls:
        for dx in (-1, 1):
            if (x + dx, y + 1) in walls and walls.isdisjoint(gap := ((x + dx, y), (x, y + 1))):
                yield from gap


def _full_plates(field: Field) -> Iterator[Square]:
    """Those without room for all the power-ups that the dice might put there."""
    free = {square for square in _open_squares(field) if not field.is_water(square)}
    for camp in field.camps:
        for plate in camp.plates:
            if len(free.intersection(plate.squares)) < len(STARTING):
                yield from plate.squares


def _differences(drawing: Drawing) -> list[Square]:
    """From the other side's mirror image, or from it turned half round, whichever it is more like."""
    rows = drawing.rows
    images = rows[::-1], [row[::-1] for row in rows[::-1]]
    squares = Area(0, 0, len(rows[0]), len(rows)).squares
    return min(([(x, y) for x, y in squares if rows[y][x] != image[y][x]] for image in images), key=len)
