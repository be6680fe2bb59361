"""What the rules ask of the physics engine: a shot, a heap of bricks dropped, and bricks left to settle."""

import math
from collections.abc import Sequence
from random import Random
from typing import Final

import msgspec
from msgspec import Struct

from tumbledown.core.chance import Question
from tumbledown.core.errors import Invalid
from tumbledown.core.messages import message
from tumbledown.games.brick_battles.actions import Fire
from tumbledown.games.brick_battles.artillery import scene
from tumbledown.games.brick_battles.artillery.ballistics import speed_of, velocity_of
from tumbledown.games.brick_battles.artillery.physics_result import PhysicsResult
from tumbledown.games.brick_battles.battlefield.field import Area, Field
from tumbledown.games.brick_battles.battlefield.ids import radioactive_id
from tumbledown.games.brick_battles.battlefield.pieces import Board, Brick
from tumbledown.games.brick_battles.view import Gun
from tumbledown.physics import Body, Pose, Vector, simulate

MOST_SECONDS: Final = 4
HEAP: Final = 40
MOST_IN_HEAP: Final = 200
# Centimetres. Bricks start this far apart, so that they can't overlap however they are turned.
_HEAP_SPACING: Final = 3.8
_HEAP_HEIGHT: Final = 14.0
_SETTLING_ROOM: Final = 12.0


def _run(bodies: Sequence[Body], film: bool) -> PhysicsResult:
    return PhysicsResult.of(simulate(bodies, film=film, most_seconds=MOST_SECONDS, overlapping=True))


def _check(result: PhysicsResult, bodies: Sequence[Body]) -> None:
    result.check({body.id for body in bodies}, {body.id for body in bodies if body.motion != "fixed"})


class Shot(Question[PhysicsResult]):
    def __init__(self, field: Field, board: Board, gun: Gun, aim: Fire) -> None:
        self._field, self._board, self._gun, self._aim = field, board, gun, aim

    @property
    def answer_type(self) -> type[PhysicsResult]:
        return PhysicsResult

    def bodies(self, rng: Random) -> list[Body]:
        gun, aim = self._gun, self._aim
        velocity = velocity_of(
            rng.gauss(aim.heading, gun.scatter),
            rng.gauss(aim.elevation, gun.scatter),
            max(gun.slowest / 2, rng.gauss(speed_of(gun, aim.power), gun.speed_scatter)),
        )
        return self._scene(velocity)

    def answer(self, rng: Random, film: bool) -> PhysicsResult:
        return _run(self.bodies(rng), film)

    def check(self, answer: PhysicsResult) -> None:
        _check(answer, self._scene((0, 0, 0)))

    def _scene(self, velocity: Vector) -> list[Body]:
        gun = self._gun
        return [
            *scene.scene(self._field, self._board, gun.ball),
            scene.ball_body(gun.muzzle, velocity, gun.ball),
        ]


class Settling(Question[PhysicsResult]):
    """The `loose` bricks may have lost what held them up. Figures are out of the way meanwhile."""

    def __init__(self, field: Field, board: Board, loose: Sequence[Brick]) -> None:
        self._bodies = [
            *scene.landscape(field),
            *(scene.plant_body(plant, "fixed") for plant in board.power_plants if not plant.out),
            *(scene.brick_body(brick, "moving") for brick in loose),
            *(
                scene.brick_body(brick, None if brick.kind == "debris" else "fixed")
                for brick in board.bricks
                if brick not in loose
                and any(
                    math.dist(brick.pose.position, other.pose.position) < _SETTLING_ROOM for other in loose
                )
            ),
        ]

    @property
    def answer_type(self) -> type[PhysicsResult]:
        return PhysicsResult

    def answer(self, rng: Random, film: bool) -> PhysicsResult:
        found = _run(self._bodies, film)
        return PhysicsResult(found.poses, found.gone, film=found.film)

    def check(self, answer: PhysicsResult) -> None:
        _check(answer, self._bodies)


class DropResult(Struct, frozen=True):
    """Where each radioactive brick began, and what came of it."""

    heap: tuple[Pose, ...]
    result: PhysicsResult = msgspec.field(name="aftermath")  # its name in records

    @property
    def bricks(self) -> tuple[Brick, ...]:
        return tuple(
            Brick(radioactive_id(number), 2, pose, "radioactive") for number, pose in enumerate(self.heap)
        )


class Drop(Question[DropResult]):
    def __init__(self, field: Field, board: Board) -> None:
        self._field, self._board = field, board

    @property
    def answer_type(self) -> type[DropResult]:
        return DropResult

    def answer(self, rng: Random, film: bool) -> DropResult:
        x, y = Area(0, 0, self._field.width, self._field.length).centre
        cells = [
            (i - 1.5, j - 1.5, layer) for layer in range(HEAP // 12 + 1) for i in range(4) for j in range(4)
        ]
        heap = tuple(
            _tumbled(x + i * _HEAP_SPACING, y + j * _HEAP_SPACING, _HEAP_HEIGHT + layer * _HEAP_SPACING, rng)
            for i, j, layer in rng.sample(cells, HEAP)
        )
        return DropResult(heap, _run(self._bodies(DropResult(heap, PhysicsResult())), film))

    def check(self, answer: DropResult) -> None:
        if not 0 < len(answer.heap) <= MOST_IN_HEAP or not all(pose.is_sound() for pose in answer.heap):
            raise Invalid(message("brick-battles-record-malformed-heap"))
        _check(answer.result, self._bodies(answer))
        if not all(answer.result.has_moved(brick.id) for brick in answer.bricks):
            raise Invalid(message("brick-battles-record-never-fell"))

    def _bodies(self, drop: DropResult) -> list[Body]:
        return [
            *scene.scene(self._field, self._board),
            *(scene.pickup_body(pickup) for pickup in self._board.pickups if pickup.item != "cannon"),
            *(scene.brick_body(brick, "moving") for brick in drop.bricks),
        ]


def _tumbled(x: float, y: float, z: float, rng: Random) -> Pose:
    parts = [rng.gauss(0, 1) for _ in range(4)]
    i, j, k, w = (round(part / math.hypot(*parts), 5) for part in parts)
    return Pose((round(x, 3), round(y, 3), round(z, 3)), (i, j, k, w))
