"""What a Bomb would take, from any square and with any roll."""

from functools import cache
from typing import Final

import numpy as np
from numpy.typing import NDArray

from tumbledown.games.brick_battles.battlefield.field import Area
from tumbledown.games.brick_battles.battlefield.pieces import Figure, PowerPlant
from tumbledown.games.brick_battles.bots.assessment import Assessment
from tumbledown.games.brick_battles.bots.routes import Grid
from tumbledown.games.brick_battles.power_ups import BLAST_RADIUS

ROLLS: Final = range(1, 7)


def average_throw(assessment: Assessment, thrower: Figure, places: NDArray[np.intp]) -> Grid:
    """From each place, with the best landing for each roll. Friends who have yet to move will make way."""
    side, margin = assessment.side, max(ROLLS)
    y, x = np.divmod(places, assessment.field.width)
    columns = np.arange(x.min() - margin, x.max() + margin + 1)
    rows = np.arange(y.min() - margin, y.max() + margin + 1)[:, None]
    still = [f for f in assessment.ours if f is not thrower and f.id not in assessment.view.yet_to_move]
    stakes: list[tuple[Area, Figure | PowerPlant]] = []
    stakes += [(Area(*figure.at, 1, 1), figure) for figure in (*assessment.theirs, *still)]
    stakes += [(plant.area, plant) for plant in (*assessment.plants_of(0), *assessment.plants_of(1))]
    taken = np.zeros((len(rows), len(columns)))
    for area, piece in stakes:
        if area.distance(thrower.at) <= 16 + margin + BLAST_RADIUS:
            across = columns - np.clip(columns, area.x, area.x + area.width - 1)
            along = rows - np.clip(rows, area.y, area.y + area.depth - 1)
            worth = assessment.worth(piece) * (-1 if piece.side == side else 1)
            taken += worth * (across * across + along * along <= BLAST_RADIUS**2)
    y, x = y[:, None] - rows[0], x[:, None] - columns[0]
    throws: Grid = np.mean([taken[y + dy, x + dx].max(axis=1) for dx, dy in map(_ring, ROLLS)], axis=0)
    return throws


@cache
def _ring(roll: int) -> NDArray[np.intp]:
    steps = np.array(Area(-roll, -roll, 2 * roll + 1, 2 * roll + 1).squares)
    ring: NDArray[np.intp] = steps[np.round(np.hypot(*steps.T)) == roll].T
    return ring
