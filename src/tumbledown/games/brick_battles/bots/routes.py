"""How far each square is from a goal, going round obstacles.

The field is one big integer with a bit for each square, so the search widens by a whole ring at a time.
"""

import math
from bisect import bisect_left
from functools import lru_cache

from tumbledown.games.brick_battles.battlefield.field import Field, Square


class Routes:
    def __init__(self, field: Field, blocked: frozenset[Square], goals: tuple[Square, ...]) -> None:
        self._stride = stride = field.width + 1  # a spare column keeps the rows apart
        self._goal = sum(x for x, _ in goals) / len(goals), sum(y for _, y in goals) / len(goals)
        self._known: dict[Square, float] = {}
        rows = [((1 << field.width) - 1) << y * stride for y in range(field.length)]
        water = sum(rows[field.river.y : field.river.y + field.river.depth])
        free = sum(rows) & ~sum(1 << y * stride + x for x, y in blocked if (x, y) in field)
        reached, wading = sum(1 << y * stride + x for x, y in goals) & free, 0
        self._rings = [reached]
        while len(self._rings) < 4 or reached != self._rings[-4]:
            across = reached | reached << 1 | reached >> 1
            # Every third ring takes in diagonals, which brings the rings close to circles.
            upright = across if len(self._rings) % 3 == 0 else reached
            ring = (across | upright << stride | upright >> stride) & free
            reached |= ring & ~water | wading
            wading = ring & water
            self._rings.append(reached)

    def bricks_from(self, square: Square) -> float:
        """Water counts double. A square that is shut off from the goal is further than any other."""
        if (known := self._known.get(square)) is None:
            bit = square[1] * self._stride + square[0]
            ring = bisect_left(self._rings, 1, key=lambda reached: reached >> bit & 1)
            known = self._known[square] = 0.9 * ring + 0.1 * math.dist(square, self._goal)
        return known


routes = lru_cache(maxsize=16)(Routes)
