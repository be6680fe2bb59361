"""The battlefield's fixed geography.

Figures stand on a grid of squares, each one brick wide. `x` runs across the field, and `y` from the Knights'
back edge to the Vampires'. In the world, Z is up, the ground and the river's bed are at z = 0, and the centre
of square (x, y) is at ((x + ½) · BRICK, (y + ½) · BRICK) centimetres.
"""

import math
from functools import lru_cache
from typing import Final, TypeAlias

from msgspec import Struct

Square: TypeAlias = tuple[int, int]

BRICK: Final = 1.6
COURSE: Final = 0.96  # a brick's height, without its studs
BESIDE: Final = ((0, 1), (1, 0), (0, -1), (-1, 0))


class Area(Struct, frozen=True):
    """A rectangle of squares, from its lowest corner."""

    x: int
    y: int
    width: int
    depth: int

    def __contains__(self, square: Square) -> bool:
        return self.x <= square[0] < self.x + self.width and self.y <= square[1] < self.y + self.depth

    @property
    def squares(self) -> list[Square]:
        return [
            (x, y) for y in range(self.y, self.y + self.depth) for x in range(self.x, self.x + self.width)
        ]

    @property
    def centre(self) -> tuple[float, float]:
        """In centimetres."""
        return (self.x + self.width / 2) * BRICK, (self.y + self.depth / 2) * BRICK

    def distance(self, square: Square) -> float:
        """In bricks, to the nearest of its squares."""
        x, y = square
        return math.hypot(
            max(self.x - x, 0, x - self.x - self.width + 1), max(self.y - y, 0, y - self.y - self.depth + 1)
        )


class Camp(Struct, frozen=True):
    """One side's half. `plates` are the baseplates 1 to 6, and `foot` is where its tower is climbed from."""

    tower: Area
    foot: tuple[Square, ...]
    launchers: tuple[Square, ...]
    power_plants: tuple[Area, ...]
    starting_blocks: tuple[Square, ...]
    plates: tuple[Area, ...]


class Field(Struct, frozen=True, cache_hash=True):
    """`width` and `length` are in squares, and heights in centimetres. `walls` is for each side.

    The `river` is the middle rows, if they have nothing but water and bridges, and `ponds` are all other
    water. `bridges` are dry ground. Nothing moves, damages or removes `fixed_walls`.
    """

    name: str
    width: int
    length: int
    river: Area
    tower_height: float
    walls: int
    camps: tuple[Camp, Camp]
    ponds: tuple[Area, ...] = ()
    bridges: tuple[Area, ...] = ()
    fixed_walls: tuple[Area, ...] = ()
    fixed_wall_height: float = 0.0

    def __contains__(self, square: Square) -> bool:
        return 0 <= square[0] < self.width and 0 <= square[1] < self.length

    @property
    def has_river_alone(self) -> bool:
        """Whether every column of it is like every other, between the yards."""
        return not (self.ponds or self.bridges or self.fixed_walls)

    def is_water(self, square: Square) -> bool:
        if self.ponds or self.bridges:
            return square in water_of(self)
        return self.river.y <= square[1] < self.river.y + self.river.depth


@lru_cache(maxsize=64)
def water_of(field: Field) -> frozenset[Square]:
    return squares_of((field.river, *field.ponds)) - squares_of(field.bridges)


@lru_cache(maxsize=64)
def fixed_walls_of(field: Field) -> frozenset[Square]:
    return squares_of(field.fixed_walls)


def squares_of(areas: tuple[Area, ...]) -> frozenset[Square]:
    return frozenset(square for area in areas for square in area.squares)


def centre_of(square: Square) -> tuple[float, float]:
    return (square[0] + 0.5) * BRICK, (square[1] + 0.5) * BRICK


def square_at(x: float, y: float) -> Square:
    return math.floor(x / BRICK), math.floor(y / BRICK)


def forward(side: int) -> int:
    """The direction of the enemy, along y."""
    return 1 - 2 * side
