"""Finds the squares on which fixed walls keep every shot off a figure."""

import math
from collections.abc import Iterable, Iterator

from tumbledown.games.brick_battles.artillery import ballistics
from tumbledown.games.brick_battles.battlefield.field import Area, Field, Square, centre_of, fixed_walls_of
from tumbledown.games.brick_battles.battlefield.ground import stance_on
from tumbledown.games.brick_battles.battlefield.sizes import SIZES
from tumbledown.games.brick_battles.battlefield.water import stretches_of
from tumbledown.physics import Vector


def out_of_reach(field: Field, squares: Iterable[Square]) -> Iterator[Square]:
    """Those where no gun of one side's can hit a figure, even with its steepest shot."""
    walls, fastest = fixed_walls_of(field), ballistics.speeds_of(field, 1)[1]
    # The steepest shot comes down at more than 45°, so no wall shelters what is further off than it is high.
    reach = math.ceil(field.fixed_wall_height / SIZES.brick)
    near = {
        square
        for x, y, width, depth in ((a.x, a.y, a.width, a.depth) for a in field.fixed_walls)
        for square in Area(x - reach, y - reach, width + 2 * reach, depth + 2 * reach).squares
    }
    guns = [_guns(field, side) for side in (0, 1)]

    def hits(gun: tuple[Square, Vector], square: Square) -> bool:
        (x, y), (at, muzzle) = square, gun
        top = SIZES.torso[2] + (stance_on(field, "soldier", square) != "swimming") * SIZES.one_leg[2]
        distance = math.dist(centre_of(square), muzzle[:2])
        elevations = ballistics.elevations_for(distance, top - muzzle[2], fastest) if distance else []
        if not elevations:
            return False
        # From the figure back toward the gun.
        (stretches, whole), gone = stretches_of((at[0] - x, at[1] - y)), 0
        for (dx, dy), length in stretches[: 2 * reach]:
            if (x + dx, y + dy) in walls:
                height = muzzle[2] + ballistics.rise_at(distance * (1 - gone / whole), elevations[1], fastest)
                return height > field.fixed_wall_height + SIZES.ball_radius
            gone += length
        return True

    for square in near.intersection(squares):
        if not all(any(hits(gun, square) for gun in side) for side in guns):
            yield square


def _guns(field: Field, side: int) -> list[tuple[Square, Vector]]:
    """The launchers, and a turret in the middle of each baseplate that may have one."""
    camp = field.camps[side]
    turrets = [(plate.x + plate.width // 2, plate.y + plate.depth // 2) for plate in camp.plates[:3]]
    return [
        *((at, ballistics.muzzle_of(field, "launcher", at)) for at in camp.launchers),
        *((at, ballistics.muzzle_of(field, "turret", at)) for at in turrets),
    ]
