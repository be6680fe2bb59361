"""Kernels: one exchange between a policy and its best response. `mine` are the policy's `HAND` records."""

from typing import Final

import numpy as np

from tumbledown.games.throwdown.batch.duels import SIDES_OF
from tumbledown.games.throwdown.batch.exchange import resolve
from tumbledown.games.throwdown.solver.compiled import inner, kernel, lowest_bit, wide
from tumbledown.games.throwdown.solver.exchange import outcome, worth
from tumbledown.games.throwdown.solver.hands import Array

# The hands, by number, that an exchange ends in once the policy has answered its questions.
END: Final = np.dtype([("hands", "u2", 2), ("chance", "f4")])


@inner
def _is_asked(victor: int, choices: int, left: int) -> bool:
    return victor > 0 and choices > 1 and left != 0


@kernel
def list_questions(mine: Array, theirs: Array, mixes: Array, choices: Array, questions: Array) -> int:
    """Write each position, reply and play after which the policy must pick, and count them."""
    found = 0
    for a in range(len(mine)):
        for b in range(len(theirs)):
            for reply in range(wide(theirs[b].plays)):
                for play in range(mixes.shape[2]):
                    if mixes[a, b, play] and _is_asked(*outcome(mine[a], play, theirs[b], reply, choices)):
                        questions[found, 0] = a * len(theirs) + b
                        questions[found, 1], questions[found, 2] = reply, play
                        found += 1
    return found


@kernel
def carry_on(
    duels: Array, settings: Array, firsts: Array, seconds: Array, strides: Array, ends: Array
) -> None:
    """Take these choices where seat 0 is asked, and number the hands that would then be re-rolled."""
    for k in range(len(duels)):
        duel = duels[k]
        if duel.choices[0]:
            resolve(duel, settings[0], firsts[k], seconds[k])
        for seat in range(2):
            number = 0
            for slot in range(len(SIDES_OF)):
                is_rolling = duel.rolling[seat] >> slot & 1
                number += strides[slot] * (SIDES_OF[slot] + 1 if is_rolling else duel.faces[seat, slot])
            ends[k].hands[seat] = number


@kernel
def respond(
    table: Array,
    mine: Array,
    theirs: Array,
    mixes: Array,
    counts: Array,
    ends: Array,
    choices: Array,
    solved: Array,
) -> None:
    """Each position's value to the policy, against the reply and the picks that are worst for it."""
    at = 0
    for a in range(len(mine)):
        for b in range(len(theirs)):
            least, support = 1.0, 0
            for play in range(mixes.shape[2]):
                support |= wide(mixes[a, b, play] != 0) << play
            for reply in range(wide(theirs[b].plays)):
                value = 0.0
                for _ in range(wide(counts[a, b, reply])):
                    value += ends[at].chance * table[ends[at].hands[0], ends[at].hands[1]]
                    at += 1
                plays = support
                while plays:
                    play = lowest_bit(plays)
                    plays &= plays - 1
                    victor, count, left = outcome(mine[a], play, theirs[b], reply, choices)
                    if _is_asked(victor, count, left):
                        continue
                    worst = 1.0
                    for k in range(count):
                        hand = wide(choices[k])
                        after = worth(table, 1.0, hand if victor > 0 else left, left if victor > 0 else hand)
                        worst = after if after < worst else worst
                    value += mixes[a, b, play] * worst
                least = value if value < least else least
            solved[a, b] = least
