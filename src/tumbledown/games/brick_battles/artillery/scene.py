"""The pieces as rigid bodies. Masses are in kilograms."""

from functools import lru_cache
from typing import Final, NamedTuple

from tumbledown.games.brick_battles.battlefield.field import BRICK, COURSE, Field, centre_of
from tumbledown.games.brick_battles.battlefield.ids import FIXED_WALLS_ID, TOWER_IDS
from tumbledown.games.brick_battles.battlefield.pieces import (
    Board,
    Brick,
    DefensiveWall,
    Figure,
    Pickup,
    PowerPlant,
    Stance,
)
from tumbledown.games.brick_battles.battlefield.sizes import SIZES, brick_size
from tumbledown.games.brick_battles.battlefield.walls import supports
from tumbledown.games.brick_battles.view import BallKind
from tumbledown.physics import Ball, Body, Box, Material, Pose, Vector
from tumbledown.physics.bodies import Motion

BALL: Final = "ball"
GROUND: Final = "ground"

FIGURE_MASS: Final[dict[Stance, float]] = {"one-leg": 0.003, "two-legs": 0.005, "swimming": 0.003}
PLANT_MASS: Final = 0.008
DEFENSIVE_WALL_MASS: Final = 0.012
# A ball doesn't roll far over studs. Damping only its spin leaves its flight a true parabola.
_BALL_MATERIAL: Final = Material(friction=1.4, restitution=0.25, angular_damping=80)
_BASEPLATE: Final = Material(friction=1.0, restitution=0.15)
_GROUND_DEPTH: Final = 4.0


class Impacts(NamedTuple):
    """`clutch` is the impulse, in kg·cm/s, that pulls a brick off its studs, for each course from the ground
    up. If the lower ones gave way as easily as the top, a wall would be thrown at whoever hid there.

    `leverage` is a struck figure's on a wall. Without it, and light bricks, a wall props the figure up
    shot after shot.

    A wrecking ball finds bricks light, and takes a wall's top half off at once. The rest still stops a roll.
    """

    ball_mass: float
    half_brick_mass: float
    clutch: tuple[float, ...]
    leverage: float


IMPACTS: Final[dict[BallKind, Impacts]] = {
    "light": Impacts(0.0015, 0.0011, (0.6, 0.55, 0.4, 0.12), 1),
    "heavy": Impacts(0.003, 0.0007, (0.9, 0.8, 0.7, 0.6), 60),
    "wrecking": Impacts(0.003, 0.0002, (1.5, 1.2, 0.2, 0.1), 200),
}


def scene(field: Field, board: Board, ball: BallKind = "light") -> list[Body]:
    """All that a shot can hit."""
    return [
        *landscape(field),
        *(figure_body(figure, ball) for figure in board.figures),
        *(brick_body(brick, None, ball) for brick in board.bricks),
        *map(defensive_wall_body, board.defensive_walls),
        *(plant_body(plant) for plant in board.power_plants if not plant.out),
    ]


@lru_cache(maxsize=16)
def landscape(field: Field) -> tuple[Body, ...]:
    width, length = field.width * BRICK, field.length * BRICK
    slab = Box((width, length, _GROUND_DEPTH))
    bodies = [
        Body(GROUND, slab, Pose((width / 2, length / 2, -_GROUND_DEPTH / 2)), "fixed", material=_BASEPLATE)
    ]
    for name, camp in zip(TOWER_IDS, field.camps, strict=True):
        size = camp.tower.width * BRICK, camp.tower.depth * BRICK, field.tower_height
        bodies.append(Body(name, _standing(size), Pose.upright(*camp.tower.centre, 0), "fixed"))
    height = field.fixed_wall_height
    if boxes := tuple(
        Box((area.width * BRICK, area.depth * BRICK, height), (*area.centre, height / 2))
        for area in field.fixed_walls
    ):
        bodies.append(Body(FIXED_WALLS_ID, boxes, Pose((0.0, 0.0, 0.0)), "fixed"))
    return tuple(bodies)


def figure_body(figure: Figure, ball: BallKind = "light") -> Body:
    pose = Pose.upright(*centre_of(figure.at), 0, 180 * figure.side)
    mass = FIGURE_MASS[figure.stance]
    return Body(figure.id, _FIGURES[figure.stance], pose, mass=mass, leverage=IMPACTS[ball].leverage)


@lru_cache(maxsize=4096)
def brick_body(brick: Brick, motion: Motion | None = None, ball: BallKind = "light") -> Body:
    shape, mass = Box(brick_size(brick.length)), IMPACTS[ball].half_brick_mass * brick.length
    if brick.kind == "wall" and not motion:
        hold = IMPACTS[ball].clutch[int(brick.pose.position[2] / COURSE)]
        return Body(brick.id, shape, brick.pose, "held", mass, hold=hold, rests_on=supports(brick))
    return Body(
        brick.id, shape, brick.pose, motion or ("resting" if brick.kind == "debris" else "fixed"), mass
    )


def defensive_wall_body(wall: DefensiveWall) -> Body:
    pose = Pose.upright(*wall.area.centre, 0, 0 if wall.area.depth == 1 else 90)
    return Body(wall.id, _standing(SIZES.defensive_wall), pose, mass=DEFENSIVE_WALL_MASS)


def plant_body(plant: PowerPlant, motion: Motion = "resting") -> Body:
    width, depth = (
        squares * BRICK - 2 * SIZES.plant_inset for squares in (plant.area.width, plant.area.depth)
    )
    shape = _standing((width, depth, SIZES.plant_height))
    return Body(plant.id, shape, Pose.upright(*plant.area.centre, 0), motion, PLANT_MASS)


def pickup_body(pickup: Pickup) -> Body:
    return Body(pickup.id, _standing((1.4, 1.4, 0.8)), Pose.upright(*centre_of(pickup.at), 0), "fixed")


def ball_body(muzzle: Vector, velocity: Vector, ball: BallKind = "light") -> Body:
    mass = IMPACTS[ball].ball_mass
    return Body(BALL, Ball(SIZES.ball_radius), Pose(muzzle), "projectile", mass, _BALL_MATERIAL, velocity)


def _standing(size: Vector, on: float = 0, aside: float = 0) -> Box:
    return Box(size, (aside, 0.0, on + size[2] / 2))


# A soldier's one leg is to one side, as a toy figure's is, which leaves his weight near its edge.
_FIGURES: Final[dict[Stance, tuple[Box, ...]]] = {
    "one-leg": (_standing(SIZES.one_leg, aside=0.3), _standing(SIZES.torso, on=SIZES.one_leg[2])),
    "two-legs": (_standing(SIZES.two_legs), _standing(SIZES.torso, on=SIZES.two_legs[2])),
    "swimming": (_standing(SIZES.torso),),
}
