"""How many moves each square is from a goal, by the real rules of movement.

The field is one big integer with a bit for each square, so the search takes a step from all squares at once.
"""

import math
from functools import lru_cache, reduce
from operator import or_
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from tumbledown.games.brick_battles.battlefield import reach
from tumbledown.games.brick_battles.battlefield.field import Area, Field, Square, water_of
from tumbledown.games.brick_battles.battlefield.water import stretches_of
from tumbledown.games.brick_battles.battlefield.ways import bricks_to_foot

# A number for each square of the field, at `y * width + x`.
Grid: TypeAlias = NDArray[np.float64]


@lru_cache(maxsize=32)
def moves_to(
    field: Field, barred: frozenset[Square], pace: int, goals: tuple[Square, ...], climbing: bool
) -> Grid:
    """With `climbing`, the last move must leave enough for the climb. A square that is shut off from the
    goals is further than any other.
    """
    stride = field.width + pace  # the spare columns keep the rows apart
    steps = _clear_steps(field, barred, pace)
    reached = edge = sum(1 << y * stride + x for x, y in goals if (x, y) not in barred)
    rings = [0 if climbing else reached]
    while edge:
        last = climbing and len(rings) == 1
        starts = edge
        for shift, with_whole_move, before_a_climb in steps:
            starts |= _shifted(edge, shift) & (before_a_climb if last else with_whole_move)
        edge = starts & ~rings[-1]
        reached |= starts
        rings.append(reached)
    size = (stride * field.length + 7) // 8
    packed = np.frombuffer(b"".join(ring.to_bytes(size, "little") for ring in rings), np.uint8)
    inside = np.unpackbits(packed.reshape(len(rings), size), axis=1, bitorder="little").sum(0, dtype=np.int16)
    grid = inside[: stride * field.length].reshape(field.length, stride)[:, : field.width]
    moves: Grid = len(rings) - grid.ravel().astype(np.float64)
    return moves


@lru_cache(maxsize=64)
def bricks_to(field: Field, area: Area) -> Grid:
    """As the crow flies, with the river counted double. A drawn field's towers are by the shortest way."""
    towers = [camp.tower for camp in field.camps]
    if area in towers and not field.has_river_alone:
        return np.array([bricks + 1 for bricks in bricks_to_foot(field, towers.index(area))])
    y, x = np.divmod(np.arange(field.width * field.length), field.width)
    near_x = np.clip(x, area.x, area.x + area.width - 1)
    near_y = np.clip(y, area.y, area.y + area.depth - 1)
    low, high = field.river.y - 0.5, field.river.y + field.river.depth - 0.5
    grid: Grid = np.hypot(x - near_x, y - near_y) + abs(np.clip(y, low, high) - np.clip(near_y, low, high))
    return grid


def wet_squares(field: Field) -> NDArray[np.bool_]:
    """At the places of a `Grid`."""
    wet = np.zeros(field.width * field.length, np.bool_)
    wet[[y * field.width + x for x, y in water_of(field)]] = True
    return wet


def _shifted(squares: int, shift: int) -> int:
    return squares >> shift if shift >= 0 else squares << -shift


@lru_cache(maxsize=8)
def _clear_steps(field: Field, barred: frozenset[Square], pace: int) -> list[tuple[int, int, int]]:
    """As `_steps`, less the squares from which something is in the way."""
    stride, steps = field.width + pace, _steps(field, pace)
    blocked = sum(1 << y * stride + x for x, y in barred if (x, y) in field)
    behind = {shift: _shifted(blocked, shift) for shift, *_ in steps}
    found = []
    for shift, crossed, with_whole_move, before_a_climb in steps:
        clear = ~reduce(or_, map(behind.__getitem__, crossed), blocked)
        found.append((shift, with_whole_move & clear, before_a_climb and before_a_climb & clear))
    return found


@lru_cache(maxsize=8)
def _steps(field: Field, pace: int) -> list[tuple[int, list[int], int, int]]:
    """Each step as a shift of bits, the shifts that it crosses, and the squares from which it can be taken
    with a whole move, and with what a climb leaves of one.
    """
    stride, width, length = field.width + pace, field.width, field.length
    wet = np.pad(wet_squares(field).reshape(length, width), pace, "edge")
    found = []
    for step in Area(-pace, -pace, 2 * pace + 1, 2 * pace + 1).squares:
        if 0 < math.hypot(*step) <= pace:
            stretches, units = stretches_of(step)
            swum = sum(wet[pace + y :, pace + x :][:length, :width] * part for (x, y), part in stretches)
            efforts = np.full((length, stride), np.inf)
            efforts[:, :width] = math.hypot(*step) * (1 + swum / units) / pace
            whole, part = (
                int.from_bytes(np.packbits(efforts <= share + 1e-9, bitorder="little").tobytes(), "little")
                for share in (1, 1 - reach.CLIMB / pace)
            )
            crossed = [y * stride + x for x, y in reach.crossed(step)]
            found.append((step[1] * stride + step[0], crossed, whole, part))
    return found
