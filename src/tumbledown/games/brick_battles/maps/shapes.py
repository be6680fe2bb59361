"""The shapes that a drawing's squares make."""

from collections.abc import Iterable
from typing import Final

from tumbledown.games.brick_battles.battlefield.field import BESIDE, Area, Square

# A figure may pass between two things that touch only at a corner.
AROUND: Final = (*BESIDE, (1, 1), (1, -1), (-1, 1), (-1, -1))


def in_reading_order(squares: Iterable[Square]) -> list[Square]:
    return sorted(squares, key=lambda square: square[::-1])


def spread(starts: Iterable[Square], left: set[Square], steps: tuple[Square, ...]) -> list[Square]:
    """The starts, and all of `left` that is joined to them. It takes them out of `left`."""
    patch = list(starts)
    left.difference_update(patch)
    for x, y in patch:
        for dx, dy in steps:
            if (square := (x + dx, y + dy)) in left:
                left.remove(square)
                patch.append(square)
    return patch


def patches(squares: list[Square]) -> list[list[Square]]:
    """Each group that is joined by its edges."""
    left = set(squares)
    return [spread([square], left, BESIDE) for square in squares if square in left]


def bounds(squares: Iterable[Square]) -> Area:
    xs, ys = zip(*squares, strict=True)
    return Area(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)


def rectangles(squares: list[Square]) -> tuple[Area, ...]:
    """A few that cover squares in reading order, each once."""
    left, areas = set(squares), []
    for x, y in squares:
        if (x, y) in left:
            width = depth = 1
            while (x + width, y) in left:
                width += 1
            while left.issuperset(Area(x, y + depth, width, 1).squares):
                depth += 1
            areas.append(Area(x, y, width, depth))
            left.difference_update(areas[-1].squares)
    return tuple(areas)
