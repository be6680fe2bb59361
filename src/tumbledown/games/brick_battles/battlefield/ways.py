"""The shortest way to a tower over a drawn field: round its fixed walls, and with water counted double."""

import math
from array import array
from collections.abc import Sequence
from functools import lru_cache
from heapq import heappop, heappush
from typing import Final

from tumbledown.games.brick_battles.battlefield.field import Area, Field, fixed_walls_of, water_of
from tumbledown.games.brick_battles.battlefield.water import stretches_of

# A way made of these is at most 3% longer than a straight line.
_STEPS: Final = [step for step in Area(-2, -2, 5, 5).squares if math.gcd(*step) == 1]
_BORDER: Final = 2


@lru_cache(maxsize=128)
def bricks_to_foot(field: Field, side: int) -> Sequence[float]:
    """From each square, at `y * width + x`, to that side's tower. One with no way is further than any."""
    stride = field.width + _BORDER  # the spare columns keep the rows apart
    costs = [math.inf] * (stride * (field.length + _BORDER))
    water, walls = water_of(field), fixed_walls_of(field)
    squares = Area(0, 0, field.width, field.length).squares
    for x, y in squares:
        if (x, y) not in walls:
            costs[y * stride + x] = 2 if (x, y) in water else 1
    steps = []
    for dx, dy in _STEPS:
        stretches, whole = stretches_of((dx, dy))
        parts = [(j * stride + i, math.hypot(dx, dy) * length / whole) for (i, j), length in stretches]
        steps.append((dy * stride + dx, parts))
    found = [math.inf] * len(costs)
    queue = sorted((0.0, y * stride + x) for x, y in field.camps[side].foot)
    for _, place in queue:
        found[place] = 0
    while queue:
        bricks, place = heappop(queue)
        if bricks > found[place]:
            continue
        for shift, parts in steps:
            if found[place + shift] > bricks + 1:
                total = bricks
                for part, length in parts:
                    total += costs[place + part] * length
                if total < found[place + shift]:
                    found[place + shift] = total
                    heappush(queue, (total, place + shift))
    beyond = max(bricks for bricks in found if bricks < math.inf) + 1
    return array("d", (min(found[y * stride + x], beyond) for x, y in squares))
