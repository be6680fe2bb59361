"""The kernels that play needs, in NumPy, to the same bits.

They are a few times slower, but spare a process the seconds and the 120 MB that Numba takes to load.
"""

from typing import Any, Final

import numpy as np

from tumbledown.games.throwdown.solver.hands import (
    ATTACK,
    BLOCK,
    CARD,
    MOST_PIVOTS,
    OWNED,
    RIPOSTE,
    VECTOR_UNIT,
    Array,
)

_MASKS: Final = np.arange(32)
_COUNTS: Final = np.array([mask.bit_count() for mask in range(32)])
# By two masks: whether the second is the first with at most one more die.
_GROWS_TO: Final = (_MASKS[:, None] & ~_MASKS == 0) & (_COUNTS[_MASKS[:, None] ^ _MASKS] <= 1)


def worths(values: Array, ceiling: float, mine: Array, theirs: Array) -> Array:
    """As `exchange.worth`, with a row for each of my hands and a column for each of theirs."""
    if values.ndim == 2:
        found = values[mine[:, None], theirs].astype(float)
    else:
        # Doubles hold these whole numbers exactly, and multiply faster.
        rows, columns = values[mine].astype(float), values[theirs][:, ::-1] * np.array([[1.0], [-1.0]])
        found = rows.reshape(-1, values[0].size) @ columns.reshape(-1, values[0].size).T * VECTOR_UNIT**2
    found = found.clip(-ceiling, ceiling)
    found[:, theirs == 0] = 1
    found[mine == 0] = -1
    return found


def payoffs(values: Array, ceiling: float, mine: Any, theirs: Any, strides: Array) -> Array:
    """As `exchange.fill_matrix`, for two `HAND` records."""
    matrix = worths(values, ceiling, _after_a_tie(mine), _after_a_tie(theirs))
    rows, columns = wins(mine, theirs)
    matrix[rows, columns] = _best_spoils(values, ceiling, mine, rows, theirs, columns, strides)
    columns, rows = wins(theirs, mine)
    matrix[rows, columns] = -_best_spoils(values, ceiling, theirs, columns, mine, rows, strides)
    return matrix


def equilibrium(matrix: Array) -> tuple[float, Array, Array]:
    """As `matrix.equilibrium`."""
    rows, columns = matrix.shape
    tableau = np.zeros((rows + 1, columns + 1))
    tableau[:rows, :columns], tableau[rows, :columns] = matrix + 2, -1
    tableau[:rows, columns] = 1 + 1e-13 * np.arange(rows)
    basic, free = -1 - np.arange(rows), np.arange(columns)
    for _ in range(MOST_PIVOTS):
        column = tableau[rows, :columns].argmin()
        factors = tableau[:, column].copy()
        row, slack, step = -1, 1.0, 0.0
        limits = (tableau[:rows, columns] + 1e-14).tolist()
        for i, (factor, limit) in enumerate(zip(factors.tolist(), limits, strict=False)):
            if factor > 1e-10 and limit * step < slack * factor:
                row, slack, step = i, limit, factor
        if factors[rows] >= -1e-11 or row < 0:
            break
        tableau[:, column], factors[row], tableau[row, column] = 0, 0, 1
        tableau[row] *= 1 / step
        tableau -= factors[:, None] * tableau[row]
        basic[row], free[column] = free[column], basic[row]
    value, mine, theirs = 1 / tableau[rows, columns], np.zeros(rows), np.zeros(columns)
    mine[-1 - free[free < 0]] = tableau[rows, :columns][free < 0].clip(0) * value
    theirs[basic[basic >= 0]] = tableau[:rows, columns][basic >= 0].clip(0) * value
    return float(value - 2), mine / mine.sum(), theirs / theirs.sum()


def _left_with(hand: Any, cards: Array, dice: Any) -> Array:
    numbers: Array = hand["kept"][dice & ~cards] + hand["rolled"][dice & cards]
    return numbers


def _after_a_tie(hand: Any) -> Array:
    return _left_with(hand, hand["card"][: hand["plays"]], hand["owned"])


def wins(mine: Any, theirs: Any) -> tuple[Array, ...]:
    """The pairs of plays in which mine wins."""
    stance, card = mine["stance"][: mine["plays"], None], mine["card"][: mine["plays"], None]
    their_stance, their_card = theirs["stance"][: theirs["plays"]], theirs["card"][: theirs["plays"]]
    attack = np.where(their_stance == RIPOSTE, mine["lowest"][card], mine["total"][card])
    their_attack = np.where(stance == RIPOSTE, theirs["lowest"][their_card], theirs["total"][their_card])
    defends = np.where(
        their_stance == ATTACK,
        their_attack <= mine["total"][card],
        (stance == BLOCK) & (their_stance == RIPOSTE),
    )
    return np.nonzero(np.where(stance == ATTACK, attack > theirs["total"][their_card], defends))


def _best_spoils(
    values: Array, ceiling: float, winner: Any, winning: Array, loser: Any, losing: Array, strides: Array
) -> Array:
    """For each pair of plays, the worth to the winner of the best that they may choose."""
    stance, card = winner["stance"][winning], winner["card"][winning]
    their_stance, their_card = loser["stance"][losing], loser["card"][losing]
    forfeit = loser["forfeit"][their_stance, stance]
    source = (forfeit == CARD) * their_card + (forfeit == OWNED) * loser["owned"]
    left = _left_with(loser, their_card, loser["owned"] & ~(source & -source))[:, None]
    if winner["critical"]:
        struck = np.diff(left % strides) * (winner["critical"] >> card & 1)[:, None]
        left = left - np.where(struck, struck, struck.max(axis=1, keepdims=True))

    # A winner chooses which dice to roll. By play and that choice, the hand that it leaves:
    cards = winner["card"][: winner["plays"], None]
    hands = winner["kept"][winner["owned"] & ~cards & ~_MASKS] + winner["rolled"]
    may_roll = _may_roll(winner)[winning]
    held = (stance == BLOCK) & (their_stance == ATTACK)
    matches = winner["matches"][loser["total"][their_card[held]]] & winner["within"][card[held]]
    spare = (winner["owned"] & ~card[held] | ~winner["every"])[:, None]
    may_roll[held] = ((matches[:, None] >> _MASKS & 1) @ _GROWS_TO.astype(float) > 0) & (_MASKS & spare == 0)
    if not winner["retrieve_spare"]:
        may_roll[held] &= matches[:, None] >> (_MASKS & card[held, None]) & 1 > 0

    pairs, rolled = may_roll.nonzero()
    mine, rows = np.unique(hands, return_inverse=True)
    theirs, columns = np.unique(left, return_inverse=True)
    found = worths(values, ceiling, mine, theirs)[rows[winning[pairs], rolled, None], columns[pairs]]
    best = np.full(len(winning), -1.0)
    np.maximum.at(best, pairs, found.max(axis=1))
    return best


def _may_roll(hand: Any) -> Array:
    """By play and mask, whether winning lets those dice be rolled. A block that holds an attack differs."""
    stance, card = hand["stance"][: hand["plays"], None], hand["card"][: hand["plays"], None]
    others = np.where(stance == BLOCK, hand["every"] & ~hand["owned"], hand["owned"])
    extra, most = _MASKS & ~card, 2 * (stance == BLOCK) + (stance == RIPOSTE)
    allowed: Array = (card & ~_MASKS == 0) & (extra & ~others == 0) & (_COUNTS[extra] <= most)
    return allowed
