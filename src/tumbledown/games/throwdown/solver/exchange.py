"""Kernels: where a pair of plays leads, and what that is worth.

`values` is either a table with a row and a column for each hand, or a fitted pair of vectors for each hand.
`mine` and `theirs` are `HAND` records, and a play is an index into a hand's plays.
"""

from typing import Any, Final

import numpy as np

from tumbledown.games.throwdown.solver.compiled import inner, kernel, lowest_bit
from tumbledown.games.throwdown.solver.hands import ATTACK, BLOCK, CARD, OWNED, RIPOSTE, Array

MOST_OUTCOMES: Final = 256
VECTOR_WIDTH: Final = 64
# Vectors are whole numbers of this unit, so that a sum is the same in any order.
VECTOR_UNIT: Final = 2.0**-12


@inner
def _victor(mine: Any, my_play: int, theirs: Any, their_play: int) -> int:
    """1 if my play wins, -1 if theirs does, 0 if neither."""
    my_stance, their_stance = mine.stance[my_play], theirs.stance[their_play]
    my_card, their_card = mine.card[my_play] & 31, theirs.card[their_play] & 31
    my_force, their_force = mine.total[my_card], theirs.total[their_card]
    if my_stance == their_stance:
        if my_stance != ATTACK or my_force == their_force:
            return 0
        return 1 if my_force > their_force else -1
    if my_stance == ATTACK:
        return 1 if (mine.lowest[my_card] if their_stance == RIPOSTE else my_force) > their_force else -1
    if their_stance == ATTACK:
        return -1 if (theirs.lowest[their_card] if my_stance == RIPOSTE else their_force) > my_force else 1
    return 1 if my_stance == BLOCK else -1


@inner
def _spoils(winner: Any, play: int, their_stance: int, their_total: int, hands: Array) -> int:
    """Write each hand that the winner may choose to be left with, and count them."""
    stance, card = winner.stance[play], winner.card[play] & 31
    rest = winner.owned & ~card & 31
    count = 0
    if stance == BLOCK and their_stance == ATTACK:
        matches = np.int64(winner.matches[their_total])
        while matches:
            match = lowest_bit(matches) & 31
            matches &= matches - 1
            if match & ~card:
                continue
            hands[count] = winner.kept[rest] + winner.rolled[match]
            count += 1
            discards = winner.every & ~(rest | match)
            while discards:
                hands[count] = winner.kept[rest] + winner.rolled[(match | discards & -discards) & 31]
                count += 1
                discards &= discards - 1
        return count
    hands[0] = winner.kept[rest] + winner.rolled[card]
    count = 1
    others = rest if stance == RIPOSTE else winner.every & ~winner.owned if stance == BLOCK else 0
    while others:
        first = others & -others
        others ^= first
        hands[count] = winner.kept[rest & ~first] + winner.rolled[(card | first) & 31]
        count += 1
        seconds = others if stance == BLOCK else 0
        while seconds:
            hands[count] = winner.kept[rest] + winner.rolled[(card | first | seconds & -seconds) & 31]
            count += 1
            seconds &= seconds - 1
    return count


@inner
def outcomes(mine: Any, my_play: int, theirs: Any, their_play: int, after: Array) -> tuple[int, int]:
    """Write each pair of hands that the exchange can end in: mine in `after[0]`, theirs in `after[1]`.

    Gives their count, and who picks among them: 1 for me, -1 for them. Only a winner has anything to pick.
    """
    victor = _victor(mine, my_play, theirs, their_play)
    if victor >= 0:
        winner, winning, loser, losing, side = mine, my_play, theirs, their_play, 0
    else:
        winner, winning, loser, losing, side = theirs, their_play, mine, my_play, 1
    card, winning_card = loser.card[losing] & 31, winner.card[winning] & 31
    if victor == 0:
        after[0, 0] = winner.kept[winner.owned & ~winning_card & 31] + winner.rolled[winning_card]
        after[1, 0] = loser.kept[loser.owned & ~card & 31] + loser.rolled[card]
        return 1, 1

    forfeit = loser.forfeit[loser.stance[losing] & 3, winner.stance[winning] & 3]
    source = card if forfeit == CARD else loser.owned if forfeit == OWNED else 0
    left = loser.owned & ~(source & -source) & 31
    choices = _spoils(winner, winning, loser.stance[losing], loser.total[card], after[side])
    targets = left if np.int64(winner.critical) >> winning_card & 1 else 0
    count = 0
    while count == 0 or targets:
        spared = left & ~(targets & -targets)
        targets &= targets - 1
        for choice in range(choices):
            after[side, count] = after[side, choice]
            after[1 - side, count] = loser.kept[spared & ~card] + loser.rolled[spared & card]
            count += 1
    return count, victor


@inner
def worth(values: Array, ceiling: float, mine: int, theirs: int) -> float:
    """The value of a pair of hands, by number. Only a round that is over goes beyond `ceiling`."""
    if mine == 0:
        return -1.0
    if theirs == 0:
        return 1.0
    if values.ndim == 2:
        value = float(values[mine, theirs])
    else:
        total = np.int32(0)
        for k in range(VECTOR_WIDTH):
            ahead = np.int32(values[mine, 0, k]) * np.int32(values[theirs, 1, k])
            behind = np.int32(values[mine, 1, k]) * np.int32(values[theirs, 0, k])
            total = np.int32(total + ahead - behind)
        value = float(total) * VECTOR_UNIT * VECTOR_UNIT
    return ceiling if value > ceiling else -ceiling if value < -ceiling else value


@inner
def payoff(
    values: Array, ceiling: float, mine: Any, my_play: int, theirs: Any, their_play: int, after: Array
) -> float:
    """The value of a pair of plays, once the winner has picked what is best for them."""
    count, picker = outcomes(mine, my_play, theirs, their_play, after)
    best = -1.0
    for k in range(count):
        value = picker * worth(values, ceiling, after[0, k], after[1, k])
        if value > best:
            best = value
    return picker * best


@kernel
def fill_matrix(
    values: Array, ceiling: float, mine: Array, theirs: Array, after: Array, matrix: Array
) -> None:
    """Every payoff between `mine[0]` and `theirs[0]`."""
    for row in range(mine[0].plays):
        for column in range(theirs[0].plays):
            matrix[row, column] = payoff(values, ceiling, mine[0], row, theirs[0], column, after)


@kernel
def look_up(values: Array, ceiling: float, mine: int, theirs: int) -> float:
    return worth(values, ceiling, mine, theirs)
