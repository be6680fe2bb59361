"""How a wall is laid: four courses in running bond."""

from functools import lru_cache
from typing import Final

from tumbledown.games.brick_battles.battlefield.field import BRICK, COURSE, Area, Square
from tumbledown.games.brick_battles.battlefield.ids import brick_id
from tumbledown.games.brick_battles.battlefield.pieces import Along, Board, Brick, Wall
from tumbledown.games.brick_battles.battlefield.sizes import WALL_LENGTH
from tumbledown.physics import Pose

_COURSES: Final = ((2, 2), (1, 2, 1), (2, 2), (1, 2, 1))
# Each brick's course, first square and length.
_BOND: Final = tuple(
    (course, sum(lengths[:place]), length)
    for course, lengths in enumerate(_COURSES)
    for place, length in enumerate(lengths)
)
WALL_HEIGHT: Final = len(_COURSES) * COURSE


def wall_area(at: Square, along: Along) -> Area:
    return Area(*at, WALL_LENGTH, 1) if along == "x" else Area(*at, 1, WALL_LENGTH)


def bricks_of(wall: Wall) -> tuple[Brick, ...]:
    area, bricks = wall.area, []
    for number, (course, start, length) in enumerate(_BOND):
        middle = start + length / 2
        dx, dy = (middle, 0.5) if area.depth == 1 else (0.5, middle)
        x, y, z = (
            round(cm, 3) for cm in ((area.x + dx) * BRICK, (area.y + dy) * BRICK, (course + 0.5) * COURSE)
        )
        rotation = (0.0, 0.0, 0.0, 1.0) if area.depth == 1 else (0.0, 0.0, 0.70711, 0.70711)
        bricks.append(
            Brick(brick_id(wall.id, number), length, Pose((x, y, z), rotation), "wall", wall.id, wall.side)
        )
    return tuple(bricks)


@lru_cache(maxsize=64)
def mended(wall: Wall) -> tuple[Brick, ...]:
    """The bricks that a Wrench can lay: all but the lost ones, and those that would then rest on nothing."""
    laid: dict[str, Brick] = {}
    for brick in bricks_of(wall):
        below = supports(brick)
        if brick.id not in wall.lost and (not below or not laid.keys().isdisjoint(below)):
            laid[brick.id] = brick
    return tuple(laid.values())


def supports(brick: Brick) -> tuple[str, ...]:
    """The bricks whose studs hold this one."""
    assert brick.wall
    places = _places(brick.wall)
    course, start, length = places[brick.id]
    return tuple(
        lower
        for lower, (its_course, its_start, its_length) in places.items()
        if its_course == course - 1 and its_start < start + length and start < its_start + its_length
    )


@lru_cache(maxsize=64)
def _places(wall: str) -> dict[str, tuple[int, int, int]]:
    return {brick_id(wall, number): place for number, place in enumerate(_BOND)}


def standing_walls(board: Board) -> dict[str, tuple[Brick, ...]]:
    """What is left of each wall that has anything left."""
    return _standing(board.bricks)


@lru_cache(maxsize=64)
def _standing(bricks: tuple[Brick, ...]) -> dict[str, tuple[Brick, ...]]:
    walls: dict[str, tuple[Brick, ...]] = {}
    for brick in bricks:
        if brick.kind == "wall" and brick.wall:
            walls[brick.wall] = (*walls.get(brick.wall, ()), brick)
    return walls
