"""Finds the squares on which fixed walls keep every gun's shots off a figure."""

import math
from collections.abc import Iterable, Iterator
from typing import Final

from tumbledown.games.brick_battles.battlefield.field import BRICK, Area, Field, Square, fixed_walls_of
from tumbledown.games.brick_battles.battlefield.sizes import SIZES

# A shot that has a fair chance comes down no more steeply. A high lob scatters too far, and seldom topples.
_DESCENT: Final = math.tan(math.radians(35))
_PROBE: Final = 0.25  # bricks


def out_of_reach(field: Field, squares: Iterable[Square]) -> Iterator[Square]:
    """Those where a fixed wall hides even a figure's head from all the guns of one side."""
    walls, guns = fixed_walls_of(field), [_guns(field, side) for side in (0, 1)]
    # How many bricks behind a wall a shot comes down to the head of a standing figure, and of a swimmer.
    shadows = [
        (field.fixed_wall_height + SIZES.ball_radius - SIZES.torso[2] - legs) / _DESCENT / BRICK
        for legs in (SIZES.one_leg[2], 0)
    ]
    reach = math.ceil(shadows[1])
    near = {
        square
        for wall in field.fixed_walls
        for square in Area(
            wall.x - reach, wall.y - reach, wall.width + 2 * reach, wall.depth + 2 * reach
        ).squares
    }

    def is_hidden(square: Square, gun: Square) -> bool:
        (x, y), distance = square, math.dist(square, gun) or 1
        dx, dy = (gun[0] - x) / distance * _PROBE, (gun[1] - y) / distance * _PROBE
        probes = range(1, int(min(shadows[field.is_water(square)], distance) / _PROBE) + 2)
        return any((round(x + n * dx), round(y + n * dy)) in walls for n in probes)

    for square in near.intersection(squares):
        if any(all(is_hidden(square, gun) for gun in side) for side in guns):
            yield square


def _guns(field: Field, side: int) -> list[Square]:
    """The launchers, and a turret in the middle of each baseplate that may have one."""
    camp = field.camps[side]
    return [*camp.launchers, *((p.x + p.width // 2, p.y + p.depth // 2) for p in camp.plates[:3])]
