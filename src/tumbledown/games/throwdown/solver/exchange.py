"""Kernels: where a pair of plays leads, and what that is worth.

`values` is either a table with a row and a column for each hand, or a fitted pair of vectors for each hand.
`mine` and `theirs` are `HAND` records, and a play is an index into a hand's plays. Masking an index, as in
`card & 31`, shows the compiler that it isn't negative, which spares a test on each look-up.
"""

from typing import Any, Final

import numpy as np

from tumbledown.games.throwdown.solver.compiled import inner, kernel, lowest_bit, wide
from tumbledown.games.throwdown.solver.hands import (
    ATTACK,
    BLOCK,
    CARD,
    OWNED,
    RIPOSTE,
    VECTOR_UNIT,
    VECTOR_WIDTH,
    Array,
)

MOST_CHOICES: Final = 64


@inner
def compare(mine: tuple[int, int, int], theirs: tuple[int, int, int]) -> int:
    """1 if my play wins, -1 if theirs does, 0 if neither. Each is a stance, a total and a lowest face."""
    my_stance, my_force, my_lowest = mine
    their_stance, their_force, their_lowest = theirs
    if my_stance == their_stance:
        if my_stance != ATTACK or my_force == their_force:
            return 0
        return 1 if my_force > their_force else -1
    if my_stance == ATTACK:
        return 1 if (my_lowest if their_stance == RIPOSTE else my_force) > their_force else -1
    if their_stance == ATTACK:
        return -1 if (their_lowest if my_stance == RIPOSTE else their_force) > my_force else 1
    return 1 if my_stance == BLOCK else -1


@inner
def forfeited(forfeit: int, card: int, owned: int) -> int:
    """The die that a loser gives up, as a mask."""
    source = card if forfeit == CARD else owned if forfeit == OWNED else 0
    return source & -source


@inner
def _shown(hand: Any, play: int) -> tuple[int, int, int]:
    card = hand.card[play & 63] & 31
    return wide(hand.stance[play & 63]), wide(hand.total[card]), wide(hand.lowest[card])


@inner
def _victor(mine: Any, my_play: int, theirs: Any, their_play: int) -> int:
    return compare(_shown(mine, my_play), _shown(theirs, their_play))


@inner
def _spoils(winner: Any, play: int, their_stance: int, their_total: int, hands: Array) -> int:
    """Write each hand that the winner may choose to be left with, and count them."""
    stance, card = winner.stance[play & 63], winner.card[play & 63] & 31
    rest = winner.owned & ~card & 31
    count = 0
    if stance == BLOCK and their_stance == ATTACK:
        matches = wide(winner.matches[their_total & 31] & winner.within[card])
        while matches:
            match = lowest_bit(matches) & 31
            matches &= matches - 1
            hands[count & 63] = winner.kept[rest] + winner.rolled[match]
            count += 1
            discards = winner.every & ~(rest | match if winner.retrieve_spare else winner.owned)
            while discards:
                hands[count & 63] = winner.kept[rest] + winner.rolled[(match | discards & -discards) & 31]
                count += 1
                discards &= discards - 1
        return count
    hands[0] = winner.kept[rest] + winner.rolled[card]
    count = 1
    others = rest if stance == RIPOSTE else winner.every & ~winner.owned if stance == BLOCK else 0
    while others:
        first = others & -others
        others ^= first
        hands[count & 63] = winner.kept[rest & ~first] + winner.rolled[(card | first) & 31]
        count += 1
        seconds = others if stance == BLOCK else 0
        while seconds:
            hands[count & 63] = winner.kept[rest] + winner.rolled[(card | first | seconds & -seconds) & 31]
            count += 1
            seconds &= seconds - 1
    return count


@inner
def _left_with(hand: Any, play: int, dice: int) -> int:
    """The hand after a play, if it then owns just these dice."""
    card = hand.card[play & 63]
    return int(hand.kept[dice & ~card & 31] + hand.rolled[dice & card & 31])


@inner
def outcome(mine: Any, my_play: int, theirs: Any, their_play: int, choices: Array) -> tuple[int, int, int]:
    """Who wins (1 for me or for nobody, -1 for them), their count of `choices`, and the loser's hand.

    It writes the hands that the winner picks among into `choices`. A loser has nothing to pick.
    """
    victor = _victor(mine, my_play, theirs, their_play)
    if victor == 0:
        choices[0] = _left_with(mine, my_play, mine.owned)
        return 1, 1, _left_with(theirs, their_play, theirs.owned)
    winner, winning = (mine, my_play) if victor > 0 else (theirs, their_play)
    loser, losing = (theirs, their_play) if victor > 0 else (mine, my_play)
    stance, card = loser.stance[losing & 63], loser.card[losing & 63] & 31
    forfeit = loser.forfeit[stance & 3, winner.stance[winning & 63] & 3]
    left = _left_with(loser, losing, loser.owned & ~forfeited(wide(forfeit), card, wide(loser.owned)))
    return victor, _spoils(winner, winning, stance, loser.total[card], choices), left


@inner
def worth(values: Array, ceiling: float, mine: int, theirs: int) -> float:
    """The value of a pair of hands, by number. Only a round that is over goes beyond `ceiling`."""
    if mine == 0:
        return -1.0
    if theirs == 0:
        return 1.0
    if values.ndim == 2:
        value = float(values[np.uint32(mine), np.uint32(theirs)])
    else:
        a, b = np.uint32(mine), np.uint32(theirs)
        ahead = behind = np.int32(0)  # two sums, which compile to multiply-and-add instructions
        for k in range(VECTOR_WIDTH):
            ahead = np.int32(ahead + np.int32(values[a, 0, k]) * np.int32(values[b, 1, k]))
            behind = np.int32(behind + np.int32(values[a, 1, k]) * np.int32(values[b, 0, k]))
        value = (float(ahead) - float(behind)) * VECTOR_UNIT * VECTOR_UNIT
    return ceiling if value > ceiling else -ceiling if value < -ceiling else value


@inner
def payoff(
    values: Array, ceiling: float, mine: Any, my_play: int, theirs: Any, their_play: int, choices: Array
) -> float:
    """The value of a pair of plays, once the winner has picked what is best for them."""
    victor, count, left = outcome(mine, my_play, theirs, their_play, choices)
    best = -1.0
    for k in range(count):
        my_hand, their_hand = (wide(choices[k]), left) if victor > 0 else (left, wide(choices[k]))
        value = victor * worth(values, ceiling, my_hand, their_hand)
        best = value if value > best else best
    return victor * best


@kernel
def fill_matrix(
    values: Array, ceiling: float, mine: Array, theirs: Array, strides: Array, choices: Array, matrix: Array
) -> None:
    """Every payoff between `mine[0]` and `theirs[0]`. Unlike `payoff`, it allows for critical hits.

    `strides` has what one more in each die's digit adds to a hand's number, and then the count of numbers.
    """
    for row in range(mine[0].plays):
        for column in range(theirs[0].plays):
            victor, count, left = outcome(mine[0], row, theirs[0], column, choices)
            winner, winning = (mine[0], row) if victor > 0 else (theirs[0], column)
            critical = wide(winner.critical) >> winner.card[winning] & 1
            strikes = critical and left and _victor(mine[0], row, theirs[0], column)
            best = -1.0
            for die in range(len(strides) - 1 if strikes else 1):
                struck = left % strides[die + 1] - left % strides[die] if strikes else 0
                for k in range(count if struck or not strikes else 0):
                    value = worth(values, ceiling, wide(choices[k]), left - struck)
                    best = value if value > best else best
            matrix[row, column] = victor * best


@kernel
def look_up(values: Array, ceiling: float, mine: int, theirs: int) -> float:
    return worth(values, ceiling, mine, theirs)
