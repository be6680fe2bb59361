"""Numbers every hand, and lays out what the kernels need to know about one.

A hand's number has a digit for each die: 0 for a discard, its face, or one more than its sides for a die
that is about to be rolled. A set of dice is a mask, whose lowest bit is the lowest-sided die.
"""

from collections.abc import Iterable
from functools import cache
from itertools import compress
from math import prod
from typing import Any, Final, TypeAlias

import numpy as np
from numpy.typing import NDArray

from tumbledown.games.throwdown.actions import STANCES
from tumbledown.games.throwdown.dice import SLOT, UNKNOWN, Hand, hand_of
from tumbledown.games.throwdown.rules.legality import plays_with
from tumbledown.games.throwdown.solver.variant import Variant

Array: TypeAlias = NDArray[Any]

ATTACK, BLOCK, RIPOSTE = map(STANCES.index, ("attack", "block", "riposte"))
# Where a loser's lowest-sided die is taken from.
NOWHERE, CARD, OWNED = range(3)
MOST_PLAYS: Final = 46
MOST_PIVOTS: Final = 1000
VECTOR_WIDTH: Final = 64
# Vectors are whole numbers of this unit, so that a sum is the same in any order.
VECTOR_UNIT: Final = 2.0**-12
_MASKS: Final = 32
_ATTACK_TOTALS: Final = 23

HAND: Final = np.dtype(
    [
        # The rules
        ("every", "i1"),  # the mask of the whole set
        ("forfeit", "i1", (3, 3)),  # by the loser's stance and the winner's
        ("retrieve_spare", "?"),
        # The plays, in the order of `plays_with`
        ("owned", "i1"),
        ("plays", "i1"),
        ("stance", "i1", MOST_PLAYS),
        ("card", "i1", MOST_PLAYS),
        # By mask
        ("total", "i1", _MASKS),
        ("lowest", "i1", _MASKS),
        ("kept", "i4", _MASKS),  # what these dice add to a hand's number as they lie
        ("rolled", "i4", _MASKS),  # and when they are about to be rolled
        # Sets of masks, a bit for each
        ("matches", "u4", _ATTACK_TOTALS),  # those that reach a total with no die to spare
        ("critical", "u4"),
        ("within", "u4", _MASKS),  # by mask: its subsets
    ],
    align=True,
)


class Hands:
    """Every hand of one variant."""

    def __init__(self, variant: Variant) -> None:
        self.dice, self.stances = variant.dice, variant.stances
        self.sides = np.array(self.dice)
        self.size = prod(sides + 2 for sides in self.dice)
        self.strides = np.cumprod([1, *self.sides[:-1] + 2])
        self.every = (1 << len(self.dice)) - 1
        self._bits = 1 << np.arange(len(self.dice))
        self.in_mask = (np.arange(_MASKS)[:, None] & self._bits) > 0
        self._blanks = self._blank_records(variant)

    def number(self, hand: Hand) -> int:
        """A die whose face is unknown counts as one that is about to be rolled."""
        return sum(
            (sides + 1 if hand[SLOT[sides]] == UNKNOWN else hand[SLOT[sides]]) * stride
            for sides, stride in zip(self.dice, self.strides.tolist(), strict=True)
        )

    def hand(self, number: int) -> Hand:
        digits = zip(self.dice, self.digits([number])[0].tolist(), strict=True)
        return hand_of({sides: UNKNOWN if digit > sides else digit for sides, digit in digits})

    def digits(self, numbers: Iterable[int] | Array) -> Array:
        digits: Array = np.asarray(numbers)[:, None] // self.strides % (self.sides + 2)
        return digits

    def holding(self, owned: int, *, rolling: bool = False) -> Array:
        """The numbers, rising, of the hands with just these dice. `rolling` adds those yet to be rolled."""
        numbers = np.zeros(1, np.int64)
        for bit, sides in enumerate(self.dice):
            if owned >> bit & 1:
                numbers = np.add.outer(np.arange(1, sides + 1 + rolling) * self.strides[bit], numbers).ravel()
        return numbers

    def next_roll(self) -> Array:
        """For each hand, the sides and the stride of a die that is yet to be rolled, or zeros."""
        rolling = self.digits(np.arange(self.size)) > self.sides
        first = rolling.argmax(axis=1)
        rolls: Array = np.stack([self.sides[first], self.strides[first]], axis=1) * rolling.any(
            axis=1, keepdims=True
        )
        return rolls

    def describe(self, numbers: Iterable[int] | Array, *, criticals: bool = False) -> Array:
        """A `HAND` record for each of these hands, whose dice have all been rolled."""
        faces = self.digits(numbers)
        records: Array = self._blanks[(faces > 0) @ self._bits]
        records["total"] = faces @ self.in_mask.T
        records["lowest"] = np.where(self.in_mask, faces[:, None].astype(np.int8), np.int8(99)).min(axis=2)
        records["kept"] = (faces * self.strides) @ self.in_mask.T
        total, lowest = records["total"][:, None], records["lowest"][:, None]
        attack = np.arange(_ATTACK_TOTALS, dtype=np.int8)[:, None]
        records["matches"] = _as_bits(just_reaches(total, lowest, attack))
        if criticals:
            records["critical"] = _as_bits(records["total"] == self.in_mask @ self.sides)
        return records

    def _blank_records(self, variant: Variant) -> Array:
        """For each set of owned dice, the fields that don't depend on the faces."""
        blanks = np.zeros(self.every + 1, HAND)
        blanks["every"] = self.every
        blanks["rolled"] = self.in_mask @ ((self.sides + 1) * self.strides)
        masks = np.arange(_MASKS)
        blanks["within"] = _as_bits(masks & ~masks[:, None] == 0)
        blanks["forfeit"] = forfeits(variant)
        blanks["retrieve_spare"] = variant.retrieve_spare
        for owned in range(1, self.every + 1):
            plays = plays_with(tuple(compress(self.dice, self.in_mask[owned])), variant.stances)
            stances = [STANCES.index(play.stance) for play in plays]
            cards = [sum(1 << self.dice.index(sides) for sides in play.dice) for play in plays]
            blank = blanks[owned]
            blank["owned"], blank["plays"] = owned, len(cards)
            blank["stance"][: len(cards)], blank["card"][: len(cards)] = stances, cards
        return blanks


def forfeits(variant: Variant) -> Array:
    """Where a loser's die is taken from, by the loser's stance and the winner's."""
    source = {"none": NOWHERE, "card": CARD, "owned": OWNED}
    forfeit = np.full((3, 3), NOWHERE)
    forfeit[ATTACK, BLOCK] = forfeit[RIPOSTE, BLOCK] = CARD
    forfeit[BLOCK, ATTACK] = forfeit[RIPOSTE, ATTACK] = source[variant.hit]
    forfeit[ATTACK, ATTACK] = source[variant.clash]
    forfeit[ATTACK, RIPOSTE] = CARD if variant.riposte_counters else NOWHERE
    return forfeit


def just_reaches(total: Any, lowest: Any, attack: Any) -> Any:
    """Whether block dice reach an attack's total with no die to spare."""
    return (total >= attack) & (total - lowest < attack)


def _as_bits(by_mask: Array) -> Array:
    return np.packbits(by_mask, axis=-1, bitorder="little").view("<u4")[..., 0]


@cache
def hands_of(variant: Variant) -> Hands:
    return Hands(variant)
