"""Kernels: what a seat sees of each duel, laid out as in `encoding.py`."""

from typing import Any, Final

import numpy as np

from tumbledown.games.throwdown import encoding as layout
from tumbledown.games.throwdown.batch.duels import FIRST_NUMBER, OVER, PLAY, PLAYS_WITH
from tumbledown.games.throwdown.solver.compiled import inner, kernel, lowest_bit, wide
from tumbledown.games.throwdown.solver.hands import Array

_ENTRIES: Final = layout.ThrowdownEncoding.observation_size
_WAIT: Final = layout.ThrowdownEncoding.action_count
_DIE_AT: Final = np.array(layout.DIE_AT)
# Copying a row is quicker than setting a bit at a time.
_PLAY_MASKS: Final = np.array(
    [[plays >> n & 1 for n in range(_WAIT + 1)] for plays in PLAYS_WITH.tolist()], bool
)


def observe(duels: Array, rules: Array, seat: int) -> tuple[Array, Array]:
    """Observations and masks."""
    observations, masks = (
        np.empty((len(duels), _ENTRIES), np.float32),
        np.empty((len(duels), _WAIT + 1), bool),
    )
    _observe(duels, rules, seat, observations, masks)
    return observations, masks


@inner
def _mark(entries: Array, start: int, bits: int) -> None:
    while bits:
        entries[np.uint32(start + lowest_bit(bits))] = 1
        bits &= bits - 1


@inner
def _describe(entries: Array, start: int, duel: Any, rules: Any, seat: int, hidden: int) -> None:
    for slot in range(len(_DIE_AT)):
        face = wide(duel.faces[seat, slot])
        place = 0 if hidden >> slot & 1 or face < 0 else face
        entries[np.uint32(start + _DIE_AT[slot] + place)] = face != 0
    entries[start + layout.WINS_AT] = duel.wins[seat] / rules.rounds_to_win
    entries[start + layout.SCHOOL_AT] = duel.school[seat]
    entries[start + layout.SPENT_AT] = duel.spent[seat]
    if PLAY < duel.phase < OVER:
        entries[start + layout.STANCE_AT + duel.stance[seat]] = 1
        _mark(entries, start + layout.PLACED_AT, wide(duel.card[seat]))
        _mark(entries, start + layout.LOST_AT, wide(duel.lost[seat]))
        _mark(entries, start + layout.ROLLING_AT, wide(duel.rolling[seat]))


@kernel
def _observe(duels: Array, settings: Array, seat: int, observations: Array, masks: Array) -> None:
    rules, seat = settings[0], seat & 1
    for k in range(len(duels)):
        duel, entries, mask = duels[k], observations[k], masks[k]
        for place in range(_ENTRIES):
            entries[place] = 0
        _describe(entries, wide(0), duel, rules, seat, wide(0))
        _describe(entries, wide(layout.SEAT_SIZE), duel, rules, 1 - seat, wide(duel.unseen[1 - seat]))
        _mark(entries, wide(layout.UNSEEN_AT), wide(duel.unseen[seat]))
        entries[layout.PHASE_AT + duel.phase] = 1
        entries[layout.EXCHANGES_AT] = duel.exchanges / rules.exchange_limit

        choices = duel.choices[seat]
        owned = duel.owned[seat] & 31
        if duel.phase != PLAY or choices != PLAYS_WITH[owned]:
            owned = 0
        for number in range(_WAIT + 1):
            mask[number] = _PLAY_MASKS[owned, number]
        if not choices:
            mask[_WAIT] = True
        elif not owned:
            while choices:
                mask[FIRST_NUMBER[duel.phase] + lowest_bit(choices)] = True
                choices &= choices - 1
