"""What the physics engine found, as a record keeps it."""

import math
from collections.abc import Collection, Iterable
from typing import Final

from msgspec import Struct

from tumbledown.core.errors import Invalid, quoted
from tumbledown.core.messages import message
from tumbledown.games.brick_battles.artillery.scene import GROUND
from tumbledown.games.brick_battles.battlefield.field import Field, square_at
from tumbledown.games.brick_battles.battlefield.ids import FIXED_WALLS_ID, TOWER_IDS
from tumbledown.physics import Outcome, Pose, Trajectory

TOPPLED: Final = 60  # degrees from upright
_SCENERY: Final = (GROUND, *TOWER_IDS, FIXED_WALLS_ID)


class PhysicsResult(Struct, frozen=True, omit_defaults=True):
    """`poses` is what moved and is still there, `gone` what fell off, `strikes` what hit what, in order."""

    poses: dict[str, Pose] = {}
    gone: tuple[str, ...] = ()
    strikes: tuple[tuple[str, str], ...] = ()
    film: Trajectory | None = None

    @classmethod
    def of(cls, outcome: Outcome) -> "PhysicsResult":
        strikes = tuple((strike.first, strike.second) for strike in outcome.strikes)
        return cls(outcome.poses, outcome.gone, strikes, outcome.trajectory)

    def check(self, bodies: Collection[str], movable: Collection[str]) -> None:
        for body in (*self.poses, *self.gone):
            if body not in movable:
                raise Invalid(message("brick-battles-record-cannot-move", piece=quoted(body)))
        for body, pose in self.poses.items():
            if not pose.is_sound() or not math.isfinite(sum(pose.position)) or body in self.gone:
                raise Invalid(message("brick-battles-record-impossible-pose", piece=quoted(body)))
        for pair in self.strikes:
            if pair[0] not in bodies or pair[1] not in bodies:
                raise Invalid(message("brick-battles-record-strike-on-nothing", strike=quoted(pair)))
        if self.film:
            self.film.check(bodies)

    def has_moved(self, body: str) -> bool:
        return body in self.poses or body in self.gone

    def is_off(self, body: str, field: Field) -> bool:
        """Fallen from the field, or still falling when the simulation's time ran out."""
        if body not in self.poses:
            return body in self.gone
        x, y, z = self.poses[body].position
        return z < -1 or (z < 0 and square_at(x, y) not in field)

    def is_down(self, body: str, field: Field) -> bool:
        return self.is_off(body, field) or (body in self.poses and self.poses[body].tilt() > TOPPLED)

    def touched_by(self, bodies: Collection[str]) -> set[str]:
        return {b for pair in self.strikes for a, b in (pair, pair[::-1]) if a in bodies}

    def chain(self, sources: Iterable[str]) -> dict[str, str]:
        """Each piece that the sources struck, directly or through others, with what reached it first."""
        reached, causes = set(sources), {}
        while True:
            before = len(reached)
            for pair in self.strikes:
                for striker, struck in (pair, pair[::-1]):
                    if striker in reached and struck not in reached and struck not in _SCENERY:
                        reached.add(struck)
                        causes[struck] = striker
            if len(reached) == before:
                return causes
