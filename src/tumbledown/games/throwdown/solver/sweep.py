"""Kernels: solving many positions, and averaging their values over the dice still to be rolled."""

from typing import Any, Final

import numpy as np

from tumbledown.games.throwdown.solver.compiled import inner, kernel, lowest_bit, wide
from tumbledown.games.throwdown.solver.exchange import MOST_CHOICES, payoff
from tumbledown.games.throwdown.solver.hands import MOST_PLAYS, Array
from tumbledown.games.throwdown.solver.matrix import SIMPLEX, simplex

# Room for one position. The first index of the last three is the side: 0 for rows, 1 for columns.
_SEARCH: Final = np.dtype(
    [
        ("choices", "i4", MOST_CHOICES),
        ("lines", "f8", (2, MOST_PLAYS, MOST_PLAYS)),  # each tried play's payoffs against every reply
        ("tried", "i8", (2, MOST_PLAYS)),
        ("count", "i8", 2),
    ]
)
_GAP: Final = 1e-9


@inner
def _settle(
    values: Array,
    ceiling: float,
    mine: Any,
    theirs: Any,
    support: Array,
    explore: bool,
    search: Any,
    room: Any,
) -> float:
    """The value of a position. `support` holds a guess at each side's plays, as bits, and gets the answer.

    Few plays matter. So solve the game among the guessed ones, add each side's best reply to that, and repeat
    until neither has one. Most of the matrix is never worked out. Without `explore`, trust the guess.
    """
    search.count[0] = search.count[1] = 0
    rows, columns = wide(support[0] or 1), wide(support[1] or 1)
    every_row, every_column = ((1 << mine.plays) - 1, (1 << theirs.plays) - 1) if explore else (0, columns)
    tried_rows = tried_columns = wide(0)
    value = 0.0
    while rows != tried_rows or columns != tried_columns:
        for side in range(2):
            fresh = columns ^ tried_columns if side else rows ^ tried_rows
            while fresh:
                play, k = lowest_bit(fresh), search.count[side]
                fresh &= fresh - 1
                search.count[side], search.tried[side, k] = k + 1, play
                replies = every_row if side else every_column
                while replies:
                    reply = lowest_bit(replies)
                    replies &= replies - 1
                    row, column = (reply, play) if side else (play, reply)
                    search.lines[side, k, reply] = payoff(
                        values, ceiling, mine, row, theirs, column, search.choices
                    )
        tried_rows, tried_columns = rows, columns

        for i in range(search.count[0]):
            for j in range(search.count[1]):
                room.tableau[i, j] = search.lines[0, i, search.tried[1, j]]
        value = simplex(room, search.count[0], search.count[1])
        if not explore:
            return value

        for side in range(2):
            best, most = 0, _GAP
            for reply in range(mine.plays if side else theirs.plays):
                gain = -value
                for k in range(search.count[side]):
                    gain += room.mix[side, k] * search.lines[side, k, reply]
                gain = gain if side else -gain
                if gain > most:
                    best, most = 1 << reply, gain
            rows, columns = (rows | best, columns) if side else (rows, columns | best)

    for side in range(2):
        support[side] = 0
        for k in range(search.count[side]):
            if room.mix[side, k] > 0:
                support[side] |= 1 << search.tried[side, k]
    return value


@kernel
def _solve_pairs(
    values: Array,
    ceiling: float,
    mine: Array,
    theirs: Array,
    first_columns: Array,
    supports: Array,
    solved: Array,
    explore: bool,
    search: Array,
    room: Array,
) -> None:
    for i in range(len(mine)):
        for j in range(first_columns[i], len(theirs)):
            if not explore and abs(solved[i, j]) == 1:
                continue
            support = supports[i, j]
            if support[0] == 0 and j > first_columns[i] and theirs[j].owned == theirs[j - 1].owned:
                support[0], support[1] = supports[i, j - 1, 0], supports[i, j - 1, 1]
            solved[i, j] = _settle(values, ceiling, mine[i], theirs[j], support, explore, search[0], room[0])


def solve_pairs(
    values: Array,
    ceiling: float,
    mine: Array,
    theirs: Array,
    first_columns: Array,
    supports: Array,
    solved: Array,
    *,
    explore: bool = True,
) -> None:
    """Put in `solved[i, j]` the value of `mine[i]` against `theirs[j]`, for `j` from `first_columns[i]` on.

    Each search starts from `supports[i, j]`, or from its neighbour's where that is zero, and leaves the new
    support there. Without `explore` it keeps to that support, and skips a position that is won or lost.
    """
    search, room = np.empty(1, _SEARCH), np.empty(1, SIMPLEX)
    _solve_pairs(values, ceiling, mine, theirs, first_columns, supports, solved, explore, search, room)


@kernel
def average(table: Array, rows: Array, columns: Array, next_roll: Array) -> None:
    """Fill the entries among these rising hand numbers in which a die is yet to be rolled."""
    for row in rows:
        for column in columns:
            sides, down, across = next_roll[row, 0], next_roll[row, 1], 0
            if sides == 0:
                sides, across = next_roll[column, 0], next_roll[column, 1]
            if sides:
                total = 0.0
                for k in range(1, sides + 1):
                    total += table[row - k * down, column - k * across]
                table[row, column] = total / sides
