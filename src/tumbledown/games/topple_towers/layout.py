"""Where things are on the table, in centimetres. Seat 0 looks along +Y, and seat 1 faces it."""

import math
from typing import Final, Literal, TypeAlias

from tumbledown.games.topple_towers.house_rules import Rules

INCH: Final = 2.54
DIE: Final = 1.6
# The space between two towers, and from the row's end to the middle of the bomb.
GAP: Final = 2 * INCH
SPACING: Final = DIE + GAP

Point: TypeAlias = tuple[float, float]
Side: TypeAlias = Literal["left", "right"]
SIDES: Final[tuple[Side, ...]] = ("left", "right")


def facing(seat: int) -> int:
    """The seat's "ahead" along Y, and its "right" along X."""
    return -1 if seat else 1


def site_point(rules: Rules, seat: int, site: int) -> Point:
    """Sites count from 0, from their owner's left."""
    ahead = facing(seat)
    return ahead * (site - (rules.towers - 1) / 2) * SPACING, -ahead * rules.distance * INCH / 2


def bomb_point(rules: Rules, seat: int, side: Side) -> Point:
    x, y = site_point(rules, seat, 0 if side == "left" else rules.towers - 1)
    outwards = facing(seat) * (-1 if side == "left" else 1)
    return x + outwards * (DIE / 2 + GAP), y


def level_z(level: int) -> float:
    """The height of a stacked die's centre."""
    return DIE * (level + 0.5)


def heading(seat: int, direction: float) -> float:
    """A seat's direction (degrees right of straight ahead) as degrees anticlockwise from +X."""
    return (-90 if seat else 90) - direction


def direction_to(seat: int, start: Point, target: Point) -> float:
    ahead = facing(seat)
    return math.degrees(math.atan2(ahead * (target[0] - start[0]), ahead * (target[1] - start[1])))
