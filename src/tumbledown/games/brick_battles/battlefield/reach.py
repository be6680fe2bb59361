"""Where a figure can get to in one straight line.

A set of steps from a square is a bit mask, so that each obstacle rules out all that lies behind it at once.
"""

import math
from functools import cache, lru_cache
from itertools import compress
from typing import Final

from tumbledown.games.brick_battles.battlefield.field import Field, Square
from tumbledown.games.brick_battles.battlefield.ground import obstacles
from tumbledown.games.brick_battles.battlefield.pieces import Board, Figure
from tumbledown.games.brick_battles.battlefield.water import far_banks, wet_share
from tumbledown.games.brick_battles.battlefield.ways import bricks_to_foot
from tumbledown.games.brick_battles.power_ups import MOVEMENT_ITEMS, TRIDENT_SWIM, PowerUp

CLIMB: Final = 4  # bricks of movement
_WHOLE_MOVE: Final = 1 + 1e-9
_BITS: Final = bytes.maketrans(b"01", b"\0\1")


def movement_item_of(figure: Figure, round_number: int) -> PowerUp | None:
    """The Trident, Boots or Boat that works for a figure in this round."""
    return figure.holds if figure.holds in MOVEMENT_ITEMS and figure.due <= round_number else None


def destinations(field: Field, board: Board, figure: Figure, movement_item: PowerUp | None) -> list[Square]:
    x, y = figure.at
    land, water = paces(figure, movement_item)
    radius = math.floor(max(land, water))
    barred = barriers(field, board, figure.side)
    steps, shadows = _steps(radius), _shadows(radius)
    hidden = 0
    for bx, by in barred:
        if -radius <= by - y <= radius:
            hidden |= shadows.get((bx - x, by - y), 0)
    mask = _affordable(field, _like(field, figure.at), land, water) & ~hidden
    friends = {other.at for other in board.figures}
    width, length = field.width, field.length
    squares = [
        square
        for dx, dy in compress(steps, f"{mask:b}"[::-1].encode().translate(_BITS))
        if 0 <= x + dx < width and 0 <= y + dy < length and (square := (x + dx, y + dy)) not in friends
    ]
    if movement_item == "boat":
        squares += [
            square
            for square in far_banks(field, figure.at, figure.side)
            if square not in friends and square not in squares and is_clear(barred, figure.at, square)
        ]
    return squares


def way_up(field: Field, board: Board, figure: Figure, movement_item: PowerUp | None) -> Square | None:
    """The square at the enemy tower's foot from which the figure has enough movement left to climb."""
    land, water = paces(figure, movement_item)
    camp = field.camps[1 - figure.side]
    if camp.tower.distance(figure.at) > land:
        return None
    barred = barriers(field, board, figure.side)
    friends = {other.at for other in board.figures if other.id != figure.id}
    x, y = figure.at
    for foot in sorted(camp.foot, key=lambda square: math.dist(square, figure.at)):
        spent = effort(field, figure.at, (foot[0] - x, foot[1] - y), land, water)
        if spent + CLIMB / land <= _WHOLE_MOVE and foot not in friends and is_clear(barred, figure.at, foot):
            return foot
    return None


def is_helped(field: Field, board: Board, figure: Figure, item: PowerUp) -> bool:
    """Whether a Trident, Boots or a Boat would take a figure to any square that it can't reach without."""
    x, y = figure.at
    if item == "boat":
        on_foot = paces(figure, None)
        squares = [
            (column, row)
            for column, row in far_banks(field, figure.at, figure.side)
            if effort(field, figure.at, (column - x, row - y), *on_foot) > _WHOLE_MOVE
        ]
        steps = tuple((column - x, row - y) for column, row in squares)
    else:
        steps = _further(field, _like(field, figure.at), paces(figure, item), paces(figure, None))
    if not steps:
        return False
    barred, stood_on = barriers(field, board, figure.side), {other.at for other in board.figures}
    return any(
        (square := (x + dx, y + dy)) in field and square not in stood_on and is_clear(barred, (x, y), square)
        for dx, dy in steps
    )


@lru_cache(maxsize=4096)
def bricks_to_top(field: Field, side: int, at: Square) -> float:
    """The movement that takes a figure up the enemy's tower, past no piece. Water counts double."""
    x, y = at
    if not field.has_river_alone:
        return CLIMB + bricks_to_foot(field, 1 - side)[y * field.width + x]
    feet = field.camps[1 - side].foot
    return CLIMB + min(effort(field, at, (fx - x, fy - y), 1, 0.5) for fx, fy in feet)


def paces(figure: Figure, movement_item: PowerUp | None) -> tuple[float, float]:
    """How many bricks a whole move covers on land, and in water."""
    land = figure.allowance * (2 if movement_item == "boots" else 1)
    return land, TRIDENT_SWIM if movement_item == "trident" else land / 2


def effort(field: Field, start: Square, step: Square, land: float, water: float) -> float:
    """The share of a move that a step takes."""
    wet = wet_share(field, start, step)
    return math.hypot(*step) * (wet / water + (1 - wet) / land)


def barriers(field: Field, board: Board, side: int) -> frozenset[Square]:
    """What blocks a side's lines. Its own figures don't."""
    return obstacles(field, board).union([figure.at for figure in board.figures if figure.side != side])


def is_clear(barred: frozenset[Square], start: Square, end: Square) -> bool:
    x, y = start
    return not any((x + dx, y + dy) in barred for dx, dy in crossed((end[0] - x, end[1] - y)))


@lru_cache(maxsize=4096)
def crossed(step: Square) -> tuple[Square, ...]:
    """The squares that a line from the centre of (0, 0) enters. Touching a corner isn't entering."""
    dx, dy = step
    return tuple(
        (x, y)
        for x in range(min(dx, 0), max(dx, 0) + 1)
        for y in range(min(dy, 0), max(dy, 0) + 1)
        if (x or y) and 2 * abs(x * dy - y * dx) < abs(dx) + abs(dy)
    )


def _like(field: Field, square: Square) -> Square:
    """A square with the same water round it, so that a cache is shared."""
    return (0, square[1]) if field.has_river_alone else square


@cache
def _steps(radius: int) -> tuple[Square, ...]:
    span = range(-radius, radius + 1)
    return tuple((dx, dy) for dy in span for dx in span if 0 < math.hypot(dx, dy) <= radius)


@cache
def _shadows(radius: int) -> dict[Square, int]:
    shadows: dict[Square, int] = {}
    for bit, step in enumerate(_steps(radius)):
        for square in crossed(step):
            shadows[square] = shadows.get(square, 0) | 1 << bit
    return shadows


@lru_cache(maxsize=512)
def _further(
    field: Field, start: Square, aided: tuple[float, float], unaided: tuple[float, float]
) -> tuple[Square, ...]:
    """The steps that only the aided paces afford."""
    return tuple(
        step
        for step in _steps(math.floor(max(aided)))
        if effort(field, start, step, *aided) <= _WHOLE_MOVE < effort(field, start, step, *unaided)
    )


@lru_cache(maxsize=4096)
def _affordable(field: Field, start: Square, land: float, water: float) -> int:
    steps = _steps(math.floor(max(land, water)))
    return sum(
        1 << bit for bit, step in enumerate(steps) if effort(field, start, step, land, water) <= _WHOLE_MOVE
    )
