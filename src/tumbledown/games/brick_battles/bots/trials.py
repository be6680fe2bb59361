"""Tries a shot in the real physics. Ballistics knows nothing of loose bricks, and little of walls."""

import math
from functools import lru_cache
from random import Random
from typing import Final

from tumbledown.games.brick_battles.actions import Fire
from tumbledown.games.brick_battles.artillery import ballistics, scene
from tumbledown.games.brick_battles.artillery.aiming import target_of
from tumbledown.games.brick_battles.artillery.line_of_fire import FALLING_REACH, LineOfFire, landing
from tumbledown.games.brick_battles.artillery.physics_result import PhysicsResult
from tumbledown.games.brick_battles.battlefield.field import Field
from tumbledown.games.brick_battles.battlefield.pieces import Brick, Figure
from tumbledown.games.brick_battles.bots.assessment import Assessment
from tumbledown.games.brick_battles.view import Gun
from tumbledown.physics import simulate

FOR_A_SHOT: Final = 8
# A wide miss teaches nothing, so trials go straight, with this share of the scatter in arc and speed.
_STRAY: Final = 0.5
# Ballistics counts for as many trials as would give this many hits: a few misses say little of a long shot.
_PRIOR: Final = 3.0
# Centimetres to either side of the line of fire, and past the target: what is in the scene, and what may get
# in the way.
_SCENE: Final = 7.0
_LANE: Final = 2.5
_SECONDS_TO_FALL: Final = 0.5


def correction(assessment: Assessment, line: LineOfFire, fire: Fire) -> float | None:
    """What to multiply the shot's chance by. None if trials would add nothing to ballistics."""
    gun, figure = line.gun, assessment.figures.get(line.target.id)
    speed = ballistics.speed_of(gun, fire.power)
    before = max(landing(gun, fire.elevation, speed)[1], FALLING_REACH / 2)
    expected = line.along(fire.elevation, speed, _STRAY)
    if not figure or line.crusher or expected < 0.15:
        return None
    offsets = {brick: _offset(line, brick) for brick in assessment.board.bricks}
    near = [b for b, (aside, past) in offsets.items() if abs(aside) < _SCENE and -before < past < _SCENE]
    if not any(abs(offsets[brick][0]) < _LANE and offsets[brick][1] < _LANE for brick in near):
        return None
    # A wall's bricks rest on each other, so it is in the scene whole or not at all.
    walls = {brick.wall for brick in near if brick.kind == "wall"}
    bricks = tuple(b for b in offsets if (b.wall in walls if b.kind == "wall" else b in near))
    hits = _hits(assessment.field, gun, fire, figure, bricks)
    return (hits + _PRIOR) / (FOR_A_SHOT * expected + _PRIOR)


@lru_cache(maxsize=1024)
def _hits(field: Field, gun: Gun, fire: Fire, figure: Figure, bricks: tuple[Brick, ...]) -> int:
    """The trials have dice of their own, so that remembering them changes no choice."""
    line, rng, hits = LineOfFire(gun, target_of(figure), ()), Random(0), 0
    speed = ballistics.speed_of(gun, fire.power)
    seconds = line.distance / (speed * math.cos(math.radians(fire.elevation))) + _SECONDS_TO_FALL
    bodies = [
        *scene.landscape(field),
        scene.figure_body(figure, gun.ball),
        *(scene.brick_body(brick, None, gun.ball) for brick in bricks),
    ]
    for number in range(FOR_A_SHOT):
        aside = line.half_width * ((2 * number + 1) / FOR_A_SHOT - 1)
        velocity = ballistics.velocity_of(
            line.heading + math.degrees(aside / line.distance),
            rng.gauss(fire.elevation, _STRAY * gun.scatter),
            rng.gauss(speed, _STRAY * gun.speed_scatter),
        )
        ball = scene.ball_body(gun.muzzle, velocity, gun.ball)
        result = PhysicsResult.of(simulate([*bodies, ball], most_seconds=seconds, overlapping=True))
        hits += result.has_moved(figure.id) if figure.holds == "shield" else result.is_down(figure.id, field)
    return hits


def _offset(line: LineOfFire, brick: Brick) -> tuple[float, float]:
    """Centimetres to the side of the line of fire, and past the target."""
    x, y = brick.pose.position[0] - line.target.x, brick.pose.position[1] - line.target.y
    cos, sin = math.cos(math.radians(line.heading)), math.sin(math.radians(line.heading))
    return x * sin - y * cos, x * cos + y * sin
