"""Which squares are blocked, and which are free."""

import math
from collections.abc import Container, Iterable
from functools import lru_cache

from tumbledown.games.brick_battles.battlefield.field import (
    BRICK,
    Area,
    Field,
    Square,
    centre_of,
    fixed_walls_of,
    square_at,
)
from tumbledown.games.brick_battles.battlefield.pieces import (
    Board,
    Brick,
    DefensiveWall,
    PowerPlant,
    Rank,
    Stance,
)
from tumbledown.games.brick_battles.battlefield.sizes import brick_size


@lru_cache(maxsize=4096)
def covers(brick: Brick) -> tuple[Square, ...]:
    """The squares that a brick blocks, however it lies."""
    x, y, _ = brick.pose.position
    halves = [edge / 2 for edge in brick_size(brick.length)]
    axes = [brick.pose.turn(axis) for axis in ((1, 0, 0), (0, 1, 0), (0, 0, 1))]
    # Seen from above, a box is the overlap of three strips, each parallel to one of its edges.
    normals = [(-ay, ax) for ax, ay, _ in axes if math.hypot(ax, ay) > 1e-3]
    margin, around = 0.0, 1
    if not brick.touchable:
        # A whole square is tested in place of its centre, so the square's own edges make two more strips.
        normals += [(1, 0), (0, 1)]
        margin, around = BRICK / 2, 2
    strips = [
        (
            nx,
            ny,
            sum(half * abs(bx * nx + by * ny) for half, (bx, by, _) in zip(halves, axes, strict=True))
            + margin * (abs(nx) + abs(ny)),
        )
        for nx, ny in normals
    ]
    column, row = square_at(x, y)
    covered = []
    for square in Area(column - around, row - around, 2 * around + 1, 2 * around + 1).squares:
        cx, cy = centre_of(square)
        if all(abs((cx - x) * nx + (cy - y) * ny) <= half for nx, ny, half in strips):
            covered.append(square)
    return tuple(covered)


def under(brick: Brick) -> Square:
    return square_at(*brick.pose.position[:2])


def lies_on(brick: Brick) -> tuple[Square, ...]:
    """As `covers`, but never empty."""
    return covers(brick) or (under(brick),)


def by_square(bricks: Iterable[Brick]) -> dict[Square, list[Brick]]:
    lying: dict[Square, list[Brick]] = {}
    for brick in bricks:
        for square in lies_on(brick):
            lying.setdefault(square, []).append(brick)
    return lying


def is_within(bricks_away: float, square: Square, bricks: Iterable[Brick]) -> bool:
    return any(math.dist(square, other) <= bricks_away for brick in bricks for other in lies_on(brick))


def places_of(board: Board) -> dict[str, Square]:
    """A square for each piece that an action may name. A structure's is its lowest."""
    places = {brick.id: under(brick) for brick in board.bricks if brick.kind == "debris"}
    places |= {figure.id: figure.at for figure in board.figures}
    places |= {turret.id: turret.at for turret in board.turrets}
    for pieces in (board.walls, board.defensive_walls, board.power_plants):
        places |= {piece.id: (piece.area.x, piece.area.y) for piece in pieces}
    return places


def obstacles(field: Field, board: Board) -> frozenset[Square]:
    """Where nobody may stand or pass: buildings, walls and loose bricks."""
    return _obstacles(field, board.bricks, board.defensive_walls, board.power_plants)


@lru_cache(maxsize=256)  # room for each of a server's battles
def _obstacles(
    field: Field, bricks: tuple[Brick, ...], panels: tuple[DefensiveWall, ...], plants: tuple[PowerPlant, ...]
) -> frozenset[Square]:
    areas = [camp.tower for camp in field.camps]
    areas += [plant.area for plant in plants if not plant.gone]
    areas += [panel.area for panel in panels]
    return fixed_walls_of(field).union(*(area.squares for area in areas), *map(covers, bricks))


def taken(field: Field, board: Board) -> frozenset[Square]:
    """Where nothing new may be put."""
    return obstacles(field, board).union(
        [figure.at for figure in board.figures],
        [turret.at for turret in board.turrets if not turret.out],
        [pickup.at for pickup in board.pickups],
    )


def is_free_ground(field: Field, unfree: Container[Square], area: Area) -> bool:
    return all(
        square in field and square not in unfree and not field.is_water(square) for square in area.squares
    )


def nearest_free(field: Field, unfree: Container[Square], square: Square) -> Square:
    """Ties go toward the square's own back edge, so that both sides fare alike."""
    x, y = square
    back = 1 if 2 * y < field.length else -1
    for reach in (2, 6, max(field.width, field.length)):
        near = Area(x - reach, y - reach, 2 * reach + 1, 2 * reach + 1).squares
        if free := [s for s in near if s in field and s not in unfree and math.dist(s, square) <= reach]:
            return min(free, key=lambda s: (math.dist(s, square), back * s[1], s[0]))
    return square


def stance_on(field: Field, rank: Rank, square: Square) -> Stance:
    if field.is_water(square):
        return "swimming"
    return "one-leg" if rank == "soldier" else "two-legs"
