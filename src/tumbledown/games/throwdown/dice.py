"""A player's dice. Each is named by its number of sides, since nobody owns two of a size."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import combinations, compress
from operator import itemgetter
from typing import Final, TypeAlias

from tumbledown.core.messages import Message, message

# Some dice, smallest first: (4, 10) is the d4 and the d10.
Dice: TypeAlias = tuple[int, ...]
# One value for each of SIDES, whichever dice the match uses.
Hand: TypeAlias = tuple[int, ...]

SIDES: Final[Dice] = (4, 6, 8, 10, 12)
SLOT: Final = {sides: slot for slot, sides in enumerate(SIDES)}

# In a hand: a discard, or a die that the match doesn't use.
ABSENT: Final = 0
# In a hand: a die whose value the viewer hasn't seen, or that has yet to be rolled.
UNKNOWN: Final = -1


# Every set of dice, at the number whose bits are its slots.
SUBSETS: Final = tuple(tuple(compress(SIDES, (mask >> slot & 1 for slot in range(5)))) for mask in range(32))


def picker(places: Sequence[int]) -> Callable[[tuple[int, ...]], tuple[int, ...]]:
    """A fast function that takes the items at these places from a tuple."""
    return itemgetter(*places) if places[1:] else itemgetter(slice(places[0], places[0] + 1))


# `VALUES_OF[dice](hand)` gives the faces that those dice show.
VALUES_OF: Final = {dice: picker([SLOT[die] for die in dice]) for dice in SUBSETS[1:]}


def owned(hand: Sequence[int]) -> Dice:
    d4, d6, d8, d10, d12 = hand
    return SUBSETS[(d4 and 1) + (d6 and 2) + (d8 and 4) + (d10 and 8) + (d12 and 16)]


def discards(hand: Sequence[int], dice: Dice) -> Dice:
    """Those of the match's `dice` that the hand lacks."""
    return without(dice, owned(hand))


@cache
def joined(dice: Dice, more: Dice) -> Dice:
    return tuple(sorted({*dice, *more}))


@cache
def without(dice: Dice, taken: Dice) -> Dice:
    return tuple(die for die in dice if die not in taken)


def guess(hand: Hand) -> Hand:
    """The hand with a middling face on each die that hasn't been seen."""
    return tuple(sides // 2 + 1 if face == UNKNOWN else face for sides, face in zip(SIDES, hand, strict=True))


def hand_of(values: dict[int, int]) -> Hand:
    """`hand_of({4: 2, 8: 7})` has a d4 showing 2 and a d8 showing 7."""
    return tuple(values.get(die, ABSENT) for die in SIDES)


@cache
def up_to(most: int, dice: Dice) -> tuple[Dice, ...]:
    """Every way to take at most `most` of the dice: the most and the largest first, and none last."""
    return tuple(
        taken[::-1]
        for size in range(min(most, len(dice)), -1, -1)
        for taken in combinations(dice[::-1], size)
    )


@cache
def dice_text(*dice: int) -> Message:
    """As in "d4, d6 and d8"."""
    return message(f"throwdown-dice-{len(dice)}", **dict(zip("abcde", dice, strict=False)))
