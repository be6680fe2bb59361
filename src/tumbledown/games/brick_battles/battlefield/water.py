"""How much of a straight line is in water, and where a Boat lands."""

from functools import lru_cache
from itertools import pairwise

from tumbledown.games.brick_battles.battlefield.field import BESIDE, Field, Square, forward, water_of


def wet_share(field: Field, start: Square, step: Square) -> float:
    """Of the line from a square's centre."""
    (x, y), (_, dy), river = start, step, field.river
    if field.has_river_alone:
        near, far = river.y - y - 0.5, river.y - y + river.depth - 0.5
        return max(0, min(max(dy, 0), far) - max(min(dy, 0), near)) / abs(dy) if dy else float(near < 0 < far)
    water, (stretches, whole) = water_of(field), stretches_of(step)
    return sum(length for (i, j), length in stretches if (x + i, y + j) in water) / whole


@lru_cache(maxsize=1024)
def stretches_of(step: Square) -> tuple[tuple[tuple[Square, int], ...], int]:
    """How much of a line from the centre of (0, 0) is in each square, and all of it, in whole units."""
    dx, dy = step
    across, along = max(abs(dx), 1), max(abs(dy), 1)
    whole = 2 * across * along
    edges = {0, whole, *range(along, 2 * abs(dx) * along, 2 * along)}
    edges.update(range(across, 2 * abs(dy) * across, 2 * across))
    return tuple(
        ((round(dx * (a + b) / 2 / whole), round(dy * (a + b) / 2 / whole)), b - a)
        for a, b in pairwise(sorted(edges))
    ), whole


def far_banks(field: Field, start: Square, side: int) -> list[Square]:
    """A Boat goes straight over the water beside it, and lands as far to either side as that water is wide.

    From in the water, it makes for the enemy.
    """
    (x, y), banks = start, []
    swims = field.is_water(start)
    for dx, dy in ((0, forward(side)),) if swims else BESIDE:
        ahead = _water_ahead(field, start, dx, dy)
        if wide := ahead + (1 + _water_ahead(field, start, -dx, -dy) if swims else 0):
            for aside in range(-wide, wide + 1):
                i, j = x + dx * (ahead + 1) + aside * abs(dy), y + dy * (ahead + 1) + aside * abs(dx)
                if (i, j) in field and not field.is_water((i, j)) and field.is_water((i - dx, j - dy)):
                    banks.append((i, j))
    return list(dict.fromkeys(banks))


def _water_ahead(field: Field, start: Square, dx: int, dy: int) -> int:
    count = 1
    while (square := (start[0] + dx * count, start[1] + dy * count)) in field and field.is_water(square):
        count += 1
    return count - 1
