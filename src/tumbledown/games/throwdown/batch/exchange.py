"""Kernels: one exchange, from the reveal up to the re-roll. They follow `rules/exchange.py`."""

from typing import Any, Final

import numpy as np

from tumbledown.games.throwdown.arenas.rocky_outcrop import NEEDED_FACE
from tumbledown.games.throwdown.batch.duels import (
    CARD_OF,
    HIGHEST_TOTAL,
    MATCH_ATTACK,
    NOBODY,
    PLAY,
    REROLL,
    RETRIEVE,
    SIDES_OF,
    STANCE_OF,
    STRIKE,
    UP_TO,
    USE_ARENA,
    USE_SCHOOL,
    roll,
)
from tumbledown.games.throwdown.dice import ABSENT, UNKNOWN
from tumbledown.games.throwdown.rules.follow_ups import most_retrieved
from tumbledown.games.throwdown.solver.compiled import inner, lowest_bit, wide
from tumbledown.games.throwdown.solver.exchange import compare, forfeited
from tumbledown.games.throwdown.solver.hands import ATTACK, BLOCK, RIPOSTE, just_reaches

_FOLLOW_UPS: Final = np.array([MATCH_ATTACK, STRIKE, USE_SCHOOL, USE_SCHOOL, RETRIEVE, REROLL, USE_ARENA])
_LOSERS_SCHOOL: Final = 2
_AFTER_ATTACK, _AFTER_RIPOSTE = most_retrieved("block-holds"), most_retrieved("riposte-blocked")
# The choice of no dice.
_DECLINE: Final = 1
_just_reaches = inner(just_reaches)


@inner
def _total_and_lowest(duel: Any, seat: int, dice: int) -> tuple[int, int]:
    total, lowest = 0, 99
    while dice:
        face = wide(duel.faces[seat & 1, lowest_bit(dice) & 7])
        dice &= dice - 1
        total += face
        lowest = face if face < lowest else lowest
    return total, lowest


@inner
def _set_faces(duel: Any, seat: int, dice: int, face: int) -> None:
    while dice:
        duel.faces[seat & 1, lowest_bit(dice) & 7] = face
        dice &= dice - 1


@inner
def _discard(duel: Any, seat: int, dice: int) -> None:
    _set_faces(duel, seat, dice, wide(ABSENT))
    duel.owned[seat] &= ~dice
    duel.unseen[seat] &= ~dice
    duel.rolling[seat] &= ~dice
    duel.lost[seat] |= dice


@inner
def _place(duel: Any, seat: int, play: int) -> tuple[int, int, int]:
    card = CARD_OF[play & 63]
    total, lowest = _total_and_lowest(duel, seat, card)
    duel.stance[seat], duel.total[seat], duel.lost[seat] = STANCE_OF[play & 63], total, 0
    duel.card[seat] = duel.rolling[seat] = card
    duel.unseen[seat] &= ~card
    return STANCE_OF[play & 63], total, lowest


@inner
def _reveal(duel: Any, rules: Any, first: int, second: int) -> None:
    victor = compare(_place(duel, wide(0), first), _place(duel, wide(1), second))
    duel.exchanges += 1
    duel.winner = NOBODY
    if victor:
        loser = wide(victor > 0)
        duel.winner = 1 - loser
        forfeit = rules.forfeit[duel.stance[loser] & 3, duel.stance[1 - loser] & 3]
        _discard(duel, loser, forfeited(forfeit, wide(duel.card[loser]), wide(duel.owned[loser])))


@inner
def _showing_needed_face(duel: Any, seat: int) -> tuple[int, int]:
    """The dice that show the arena's face, and those that might for all that the opponent knows."""
    showing = possible = 0
    for slot in range(len(SIDES_OF)):
        face = duel.faces[seat, slot]
        showing |= wide(face == NEEDED_FACE) << slot
        possible |= wide(face != UNKNOWN and SIDES_OF[slot] >= NEEDED_FACE) << slot
    return showing, showing | (possible & duel.unseen[seat])


@inner
def _arena_choices(duel: Any, seat: int) -> int:
    targets = duel.owned[1 - seat] & ~duel.rolling[1 - seat] & 31
    showing, possible = _showing_needed_face(duel, seat)
    return int(UP_TO[1, targets if showing else 0] if targets and possible else 0)


@inner
def _choices(duel: Any, rules: Any, seat: int, phase: int) -> int:
    """For a follow-up that is one seat's alone."""
    stance, theirs = duel.stance[seat], duel.stance[1 - seat]
    card, found = duel.card[seat] & 31, 0
    if phase == MATCH_ATTACK and stance == BLOCK and theirs == ATTACK:
        part = card
        while part:
            total, lowest = _total_and_lowest(duel, seat, part)
            found |= wide(_just_reaches(total, lowest, wide(duel.total[1 - seat]))) << part
            part = (part - 1) & card
    elif phase == STRIKE and rules.criticals and duel.total[seat] == HIGHEST_TOTAL[card]:
        found = UP_TO[1, duel.owned[1 - seat] & 31] & ~_DECLINE
    elif phase == USE_SCHOOL and duel.school[seat] and not duel.spent[seat]:
        lucky = 0
        for slot in range(len(SIDES_OF)):
            if duel.lost[seat] >> slot & 1 and roll(duel, SIDES_OF[slot]) == SIDES_OF[slot]:
                lucky |= 1 << slot
        found = UP_TO[rules.most_kept, lucky]
    elif phase == RETRIEVE and stance == BLOCK:
        most = _AFTER_RIPOSTE if theirs == RIPOSTE else _AFTER_ATTACK
        barred = duel.owned[seat] if rules.retrieve_spare else duel.owned[seat] | duel.lost[seat]
        found = UP_TO[most, rules.every & ~barred & 31]
    elif phase == REROLL and stance == RIPOSTE:
        found = UP_TO[1, duel.owned[seat] & ~duel.rolling[seat] & 31]
    return found


@inner
def _perform(duel: Any, rules: Any, seat: int, phase: int, dice: int) -> None:
    if phase == MATCH_ATTACK:
        _discard(duel, seat, duel.card[seat] & ~dice)
    elif phase == STRIKE:
        _discard(duel, 1 - seat, dice)
    elif phase == REROLL:
        duel.rolling[seat] |= dice
    elif phase == USE_ARENA:
        showing, _ = _showing_needed_face(duel, seat)
        if not showing & ~duel.unseen[seat]:
            duel.unseen[seat] &= ~(showing & -showing)
        duel.rolling[1 - seat] |= dice
    else:
        _set_faces(duel, seat, dice, wide(UNKNOWN))
        duel.owned[seat] |= dice
        duel.unseen[seat] |= dice
        duel.rolling[seat] |= dice
        if phase == USE_SCHOOL:
            duel.spent[seat] = rules.school_once


@inner
def resolve(duel: Any, rules: Any, first: int, second: int) -> bool:
    """Take each seat's choice, as the place of its bit, and go on. True if somebody must then decide."""
    start = 0
    if duel.phase == PLAY:
        _reveal(duel, rules, first, second)
    else:
        start = duel.follow_up + 1
        for seat in range(2):
            dice = second if seat else first
            if duel.choices[seat] and dice:
                _perform(duel, rules, seat, wide(duel.phase), dice)
    duel.choices[0] = duel.choices[1] = 0
    winner = wide(duel.winner)
    for follow_up in range(start, len(_FOLLOW_UPS)):
        phase = _FOLLOW_UPS[follow_up]
        if winner != NOBODY and not duel.owned[1 - winner]:
            may_recover = duel.school[1 - winner] and not duel.spent[1 - winner]
            if follow_up > _LOSERS_SCHOOL or not may_recover:
                break
        if phase == USE_ARENA:
            for seat in range(2 * rules.outcrop):
                duel.choices[seat] = _arena_choices(duel, seat)
        elif winner != NOBODY:
            seat = 1 - winner if follow_up == _LOSERS_SCHOOL else winner
            choices = _choices(duel, rules, seat, phase)
            if choices & (choices - 1):
                duel.choices[seat] = choices
            elif choices > _DECLINE:
                _perform(duel, rules, seat, phase, lowest_bit(choices))
        if duel.choices[0] or duel.choices[1]:
            duel.phase, duel.follow_up = phase, follow_up
            return True
    return False
