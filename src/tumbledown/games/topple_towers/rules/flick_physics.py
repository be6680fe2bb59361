"""A flick as a question for the physics engine."""

import math
from dataclasses import dataclass
from random import Random
from typing import Final

from msgspec import Struct

from tumbledown.core.chance import Question
from tumbledown.core.errors import Invalid, quoted
from tumbledown.core.messages import message
from tumbledown.games.topple_towers.actions import Flick
from tumbledown.games.topple_towers.house_rules import Rules
from tumbledown.games.topple_towers.layout import DIE, Side, bomb_point, heading, level_z
from tumbledown.games.topple_towers.rules.wobble import release
from tumbledown.games.topple_towers.state import Row, die_name
from tumbledown.physics import GRAVITY, Body, Box, Material, Pose, Trajectory, simulate

BOMB: Final = "bomb"

_CUBE: Final = Box((DIE, DIE, DIE))
_DIE_MASS: Final = 0.0045
_DICE: Final = Material(friction=0.3, restitution=0.5)
# Too wide for the hardest flick to leave.
_TABLE: Final = Body("table", Box((1200, 1200, 10)), Pose((0, 0, -5)), "fixed", material=Material(0.4, 0.5))

# How fast a sliding die slows, in cm/s².
BRAKING: Final = GRAVITY * (_DICE.friction + _TABLE.material.friction) / 2


class Landing(Struct, frozen=True):
    """How the bomb really left, whether it touched a die, and where each die that moved came to rest."""

    direction: float
    speed: float
    touched: bool
    poses: dict[str, Pose]
    trajectory: Trajectory | None = None


def flick_scene(
    rules: Rules, rows: tuple[Row, Row], seat: int, side: Side, direction: float, speed: float
) -> list[Body]:
    bodies = [_TABLE]
    bodies += (
        Body(name, _CUBE, pose, "resting", _DIE_MASS, _DICE) for name, pose in _standing_poses(rows).items()
    )
    yaw = heading(seat, direction)
    pose = Pose.upright(*bomb_point(rules, seat, side), level_z(0), yaw)
    velocity = speed * math.cos(math.radians(yaw)), speed * math.sin(math.radians(yaw)), 0.0
    return [*bodies, Body(BOMB, _CUBE, pose, "projectile", _DIE_MASS, _DICE, velocity)]


@dataclass(frozen=True)
class FlickQuestion(Question[Landing]):
    rules: Rules
    rows: tuple[Row, Row]
    seat: int
    flick: Flick

    @property
    def answer_type(self) -> type[Landing]:
        return Landing

    def answer(self, rng: Random, film: bool) -> Landing:
        direction, speed = release(self.flick, self.rules.wobble, rng)
        scene = flick_scene(self.rules, self.rows, self.seat, self.flick.side, direction, speed)
        outcome = simulate(scene, film=film)
        touched = len(outcome.poses) > 1 or any(name != _TABLE.id for name in outcome.struck_by(BOMB))
        return Landing(direction, speed, touched, outcome.poses, outcome.trajectory)

    def check(self, answer: Landing) -> None:
        dice = {BOMB, *_standing_poses(self.rows)}
        for name, pose in answer.poses.items():
            if name not in dice:
                raise Invalid(message("topple-towers-unknown-die", name=quoted(name)))
            if not pose.is_sound():
                raise Invalid(message("topple-towers-impossible-pose", name=quoted(name)))
        if not math.isfinite(answer.direction) or not 0 < answer.speed < math.inf:
            raise Invalid(message("topple-towers-impossible-release"))
        if answer.trajectory:
            answer.trajectory.check(dice)


def _standing_poses(rows: tuple[Row, Row]) -> dict[str, Pose]:
    return {
        die_name(seat, site, level): die.pose
        for seat, row in enumerate(rows)
        for site, tower in enumerate(row)
        for level, die in enumerate(tower)
    }
