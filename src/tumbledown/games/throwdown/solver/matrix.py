"""Kernel: the equilibrium of a small zero-sum matrix game, by the simplex method."""

from typing import Any, Final

import numpy as np

from tumbledown.games.throwdown.solver.compiled import inner, kernel
from tumbledown.games.throwdown.solver.hands import MOST_PIVOTS, MOST_PLAYS, Array

# Room for one game. `mix[0]` is the row player's, who maximises, and `mix[1]` the column player's.
SIMPLEX: Final = np.dtype(
    [
        ("tableau", "f8", (MOST_PLAYS + 1, MOST_PLAYS + 1)),
        ("mix", "f8", (2, MOST_PLAYS)),
        ("basic", "i8", MOST_PLAYS),
        ("free", "i8", MOST_PLAYS),
    ]
)


@inner
def simplex(room: Any, rows: int, columns: int) -> float:
    """Solve the game in the corner of `room.tableau`, whose payoffs are from -1 to 1. Gives its value."""
    tableau = room.tableau
    # With every payoff made positive: maximise the sum of y, where no row of Ay exceeds 1.
    for i in range(rows):
        for j in range(columns):
            tableau[i, j] += 2.0
        tableau[i, columns] = 1.0 + 1e-13 * i  # no ties, so no cycles
        room.basic[i] = -1 - i
        room.mix[0, i] = 0.0
    for j in range(columns):
        tableau[rows, j] = -1.0
        room.free[j] = j
        room.mix[1, j] = 0.0
    tableau[rows, columns] = 0.0

    for _ in range(MOST_PIVOTS):
        column, steepest = -1, -1e-11
        for j in range(columns):
            if tableau[rows, j] < steepest:
                column, steepest = j, tableau[rows, j]
        if column < 0:
            break
        row, slack, step = -1, 1.0, 0.0
        for i in range(rows):
            # The 1e-14 favours a large pivot among rows that rounding has left about equal.
            if (
                tableau[i, column] > 1e-10
                and (tableau[i, columns] + 1e-14) * step < slack * tableau[i, column]
            ):
                row, slack, step = i, tableau[i, columns] + 1e-14, tableau[i, column]
        if row < 0:
            break
        row, column, scale = row & 63, column & 63, 1.0 / step
        tableau[row, column] = 1.0
        for j in range(columns + 1):
            tableau[row, j] *= scale
        for i in range(rows + 1):
            if i != row:
                factor, tableau[i, column] = tableau[i, column], 0.0
                for j in range(columns + 1):
                    tableau[i, j] -= factor * tableau[row, j]
        room.basic[row], room.free[column] = room.free[column], room.basic[row]

    value = 1.0 / tableau[rows, columns]
    for j in range(columns):
        if room.free[j] < 0 and tableau[rows, j] > 0:
            room.mix[0, -1 - room.free[j]] = tableau[rows, j] * value
    for i in range(rows):
        if room.basic[i] >= 0 and tableau[i, columns] > 0:
            room.mix[1, room.basic[i]] = tableau[i, columns] * value
    return float(value - 2.0)


@kernel
def _solve(room: Array, rows: int, columns: int) -> float:
    return simplex(room[0], rows, columns)


def equilibrium(matrix: Array) -> tuple[float, Array, Array]:
    """The value of a game, the row player's mix and the column player's."""
    rows, columns = matrix.shape
    room = np.empty(1, SIMPLEX)
    room["tableau"][0, :rows, :columns] = matrix
    value = _solve(room, rows, columns)
    mine, theirs = room["mix"][0, 0, :rows], room["mix"][0, 1, :columns]
    return value, mine / mine.sum(), theirs / theirs.sum()
