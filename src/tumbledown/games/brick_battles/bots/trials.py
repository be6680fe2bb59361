"""Tries a shot in the real physics. Ballistics knows nothing of loose bricks, and little of walls."""

import math
from typing import Final

from tumbledown.games.brick_battles.actions import Fire
from tumbledown.games.brick_battles.artillery import ballistics, scene
from tumbledown.games.brick_battles.artillery.line_of_fire import LineOfFire, landing
from tumbledown.games.brick_battles.artillery.physics_result import PhysicsResult
from tumbledown.games.brick_battles.bots.assessment import Assessment
from tumbledown.physics import Body, simulate

MOST_FOR_A_SHOT: Final = 4
# A wide miss teaches nothing, so trials go straight, with this share of the scatter in arc and speed.
_STRAY: Final = 0.5
# Ballistics counts for this many trials.
_PRIOR: Final = 2.5
# Centimetres to either side of the line of fire: what is in the scene, and what may get in the way.
_SCENE: Final = 9.0
_LANE: Final = 2.5
_SECONDS_TO_FALL: Final = 0.5


def correction(assessment: Assessment, line: LineOfFire, fire: Fire, most: int) -> tuple[float, int]:
    """What to multiply the shot's chance by, and the trials spent. They stop once they agree with it."""
    gun, target, rng, field = line.gun, line.target, assessment.rng, assessment.field
    speed = ballistics.speed_of(gun, fire.power)
    roll = landing(gun, fire.elevation, speed)[1]
    in_the_way = (_offset(line, brick.pose.position) for brick in assessment.board.bricks)
    is_cluttered = line.hurdles or any(abs(aside) < _LANE and -roll < past < 3 for aside, past in in_the_way)
    expected = line.along(fire.elevation, speed, _STRAY)
    if line.crusher or not is_cluttered or expected < 0.1:
        return 1, 0
    bodies = [body for body in scene.scene(field, assessment.board, gun.ball) if _matters(line, body)]
    seconds = line.distance / (speed * math.cos(math.radians(fire.elevation))) + _SECONDS_TO_FALL
    hits = tries = 0
    while tries < most and (tries < 1 or hits < tries * expected):
        velocity = ballistics.velocity_of(
            line.heading + math.degrees(rng.uniform(-1, 1) * target.half_width / line.distance),
            rng.gauss(fire.elevation, _STRAY * gun.scatter),
            rng.gauss(speed, _STRAY * gun.speed_scatter),
        )
        ball = scene.ball_body(gun.muzzle, velocity, gun.ball)
        result = PhysicsResult.of(simulate([*bodies, ball], most_seconds=seconds, overlapping=True))
        has_shield = getattr(assessment.figures.get(target.id), "holds", None) == "shield"
        hits += result.has_moved(target.id) if has_shield else result.is_down(target.id, field)
        tries += 1
    return (hits / expected + _PRIOR) / (tries + _PRIOR), tries


def _offset(line: LineOfFire, position: tuple[float, float, float]) -> tuple[float, float]:
    """Centimetres to the side of the line of fire, and past the target."""
    x, y = position[0] - line.target.x, position[1] - line.target.y
    cos, sin = math.cos(math.radians(line.heading)), math.sin(math.radians(line.heading))
    return x * sin - y * cos, x * cos + y * sin


def _matters(line: LineOfFire, body: Body) -> bool:
    aside, past = _offset(line, body.pose.position)
    return body.motion == "fixed" or (abs(aside) < _SCENE and past < _SCENE)
