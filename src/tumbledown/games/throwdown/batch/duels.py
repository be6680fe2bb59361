"""A duel and its house rules as records for the kernels.

A set of dice is a mask, whose lowest bit is the d4. A set of choices has a bit for each play, for each mask
of dice, or for each school.
"""

from typing import Any, Final

import numpy as np

from tumbledown.games.throwdown.actions import STANCES
from tumbledown.games.throwdown.dice import SIDES, SUBSETS, up_to
from tumbledown.games.throwdown.encoding import FIRST_PICK, FIRST_SCHOOL, PHASES, PLAY_NUMBERS
from tumbledown.games.throwdown.house_rules import ThrowdownRules
from tumbledown.games.throwdown.rules.legality import plays_with
from tumbledown.games.throwdown.solver.compiled import inner
from tumbledown.games.throwdown.solver.hands import Array, forfeits
from tumbledown.games.throwdown.solver.variant import variant_of

CHOOSE_SCHOOL, PLAY, MATCH_ATTACK, STRIKE, USE_SCHOOL, RETRIEVE, REROLL, USE_ARENA, OVER = range(len(PHASES))
ENDINGS: Final = (None, "disarmed", "resignation", "exchange-limit")
GOING, DISARMED, RESIGNED, LIMIT = range(len(ENDINGS))
NOBODY: Final = -1

_BY_SEAT: Final = ("owned", "unseen", "stance", "card", "total", "lost", "rolling", "wins", "school", "spent")
DUEL: Final = np.dtype(
    [
        ("generator", "u8"),  # each duel has its own, so that the size of a batch changes nothing
        ("choices", "i8", 2),  # none for a seat that needn't act
        ("faces", "i1", (2, len(SIDES))),
        *((name, "i1", 2) for name in _BY_SEAT),
        ("exchanges", "i2"),
        ("phase", "i1"),
        ("follow_up", "i1"),
        ("winner", "i1"),  # of the exchange, and at last of the match
        ("ending", "i1"),
    ],
    align=True,
)

_SETTINGS: Final = ("rounds_to_win", "exchange_limit", "criticals", "schools", "retrieve_spare")
_RULES: Final = np.dtype(
    [
        *((name, "i8") for name in _SETTINGS),
        *((name, "i8") for name in ("every", "plays", "secret", "outcrop", "school_once", "most_kept")),
        ("forfeit", "i8", (3, 3)),
    ]
)

SIDES_OF: Final = np.array(SIDES)
# By a play's number.
STANCE_OF: Final = np.array([STANCES.index(play.stance) for play in PLAY_NUMBERS])
CARD_OF: Final = np.array([SUBSETS.index(play.dice) for play in PLAY_NUMBERS])
# By mask.
HIGHEST_TOTAL: Final = np.array([sum(dice) for dice in SUBSETS])
PLAYS_WITH: Final = np.array([sum(1 << PLAY_NUMBERS[play] for play in plays_with(dice)) for dice in SUBSETS])
# By a count and a mask: the ways to take at most so many of those dice.
UP_TO: Final = np.array(
    [
        [sum(1 << SUBSETS.index(taken) for taken in up_to(most, dice)) for dice in SUBSETS]
        for most in range(len(SIDES) + 1)
    ]
)
# By phase: the action number of the lowest bit of the choices.
FIRST_NUMBER: Final = np.array(
    [{"choose-school": FIRST_SCHOOL, "play": 0}.get(p, FIRST_PICK) for p in PHASES]
)

# The constants of the SplitMix64 generator.
_STRIDE, _FIRST_MIX, _SECOND_MIX = map(
    np.uint64, (0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB)
)


def rules_record(rules: ThrowdownRules) -> Array:
    record = np.zeros(1, _RULES)
    for name in _SETTINGS:
        record[name] = getattr(rules, name)
    record["every"] = SUBSETS.index(rules.dice)
    record["plays"] = sum(1 << PLAY_NUMBERS[play] for play in plays_with(SIDES, rules.stances))
    record["secret"] = rules.rerolls == "secret"
    record["outcrop"] = rules.arena == "rocky-outcrop"
    record["school_once"] = rules.school_use == "match"
    record["most_kept"] = len(SIDES) if rules.school_use == "always" else 1
    record["forfeit"] = forfeits(variant_of(rules))
    return record


@inner
def roll(duel: Any, sides: int) -> int:
    duel.generator += _STRIDE
    bits = duel.generator
    bits = (bits ^ bits >> np.uint64(30)) * _FIRST_MIX
    bits = (bits ^ bits >> np.uint64(27)) * _SECOND_MIX
    return (int(np.int64(bits >> np.uint64(32))) * sides >> 32) + 1
