"""Kernels: whole matches, in which seat 0 is the learner's. The game treats both seats alike."""

from typing import Any, Final

from tumbledown.games.throwdown.batch.duels import (
    CHOOSE_SCHOOL,
    DISARMED,
    FIRST_NUMBER,
    GOING,
    LIMIT,
    NOBODY,
    OVER,
    PLAY,
    PLAYS_WITH,
    RESIGNED,
    SIDES_OF,
    roll,
)
from tumbledown.games.throwdown.batch.exchange import resolve
from tumbledown.games.throwdown.dice import ABSENT, UNKNOWN
from tumbledown.games.throwdown.solver.compiled import count_bits, inner, kernel, lowest_bit, wide
from tumbledown.games.throwdown.solver.hands import Array

# In place of the opponent's number.
AT_RANDOM: Final = -1
_EITHER_SCHOOL: Final = 0b11


@inner
def _roll_and_ask(duel: Any, rules: Any, secret: int) -> None:
    for seat in range(2):
        dice = wide(duel.rolling[seat])
        duel.unseen[seat] = duel.unseen[seat] | dice if secret else 0
        while dice:
            slot = lowest_bit(dice) & 7
            dice &= dice - 1
            duel.faces[seat, slot] = roll(duel, SIDES_OF[slot])
        duel.choices[seat] = PLAYS_WITH[duel.owned[seat] & 31] & rules.plays
    duel.phase = PLAY


@inner
def _start_round(duel: Any, rules: Any) -> None:
    duel.exchanges = 0
    for seat in range(2):
        duel.owned[seat] = duel.rolling[seat] = rules.every
    _roll_and_ask(duel, rules, wide(0))


@inner
def _start_match(duel: Any, rules: Any) -> None:
    duel.ending, duel.phase, duel.exchanges = GOING, CHOOSE_SCHOOL, 0
    for seat in range(2):
        duel.wins[seat] = duel.school[seat] = duel.spent[seat] = 0
        duel.owned[seat] = duel.unseen[seat] = rules.every
        duel.choices[seat] = _EITHER_SCHOOL
        for slot in range(len(SIDES_OF)):
            duel.faces[seat, slot] = UNKNOWN if rules.every >> slot & 1 else ABSENT
    if not rules.schools:
        _start_round(duel, rules)


@inner
def _end_match(duel: Any, ending: int, winner: int) -> None:
    duel.ending, duel.winner = ending, winner
    duel.choices[0] = duel.choices[1] = 0
    if ending != RESIGNED:
        duel.phase = OVER


@inner
def _decide(duel: Any, rules: Any, first: int, second: int) -> None:
    if duel.phase == CHOOSE_SCHOOL:
        duel.school[0], duel.school[1] = first, second
    elif resolve(duel, rules, first, second):
        return
    elif duel.owned[0] and duel.owned[1]:
        _roll_and_ask(duel, rules, rules.secret)
        if duel.exchanges >= rules.exchange_limit:
            _end_match(duel, wide(LIMIT), wide(NOBODY))
        return
    else:
        winner = wide(duel.winner)
        duel.wins[winner] += 1
        if duel.wins[winner] == rules.rounds_to_win:
            _end_match(duel, wide(DISARMED), winner)
            return
    _start_round(duel, rules)


@inner
def _any_choice(duel: Any, choices: int) -> int:
    for _ in range(roll(duel, count_bits(choices)) - 1):
        choices &= choices - 1
    return int(lowest_bit(choices))


@kernel
def play(duels: Array, settings: Array, numbers: Array, replies: Array) -> None:
    """One decision in each duel, or a new match where it is over. A forbidden number loses.

    Replies must be legal. One `AT_RANDOM` plays on until the learner must decide.
    """
    rules = settings[0]
    for k in range(len(duels)):
        duel = duels[k]
        if duel.ending != GOING:
            _start_match(duel, rules)
            continue
        first, second = numbers[k] - FIRST_NUMBER[duel.phase], replies[k] - FIRST_NUMBER[duel.phase]
        if duel.choices[0] and not (0 <= first < 64 and duel.choices[0] >> first & 1):
            _end_match(duel, wide(RESIGNED), wide(1))
            continue
        while True:
            if replies[k] == AT_RANDOM and duel.choices[1]:
                second = _any_choice(duel, duel.choices[1])
            _decide(duel, rules, first, second)
            if replies[k] != AT_RANDOM or duel.choices[0] or duel.ending != GOING:
                break
