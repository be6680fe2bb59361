"""What happens in a duel."""

from typing import Final, Literal, TypeAlias

from msgspec import Struct

from tumbledown.core.actions import Event
from tumbledown.games.throwdown.actions import Play
from tumbledown.games.throwdown.dice import Dice, Hand

Outcome: TypeAlias = Literal[
    "clash-won",
    "clash-tied",
    "block-holds",
    "block-fails",
    "riposte-holds",
    "riposte-fails",
    "riposte-blocked",
    "standoff",
]
# Why a die is lost: by the exchange's outcome, as a block's spare die, or to a critical hit.
Cause: TypeAlias = Literal[Outcome, "spare", "critical"]
# The faces that some dice show, in the order of those dice.
Values: TypeAlias = tuple[int, ...]
# What a school or an arena from outside the rulebook does with some dice.
Change: TypeAlias = Literal["rolled", "turned", "kept", "rerolling", "taken-back", "discarded"]


class Declined(Struct, frozen=True):
    """A seat answered "no" to a question. `choice` is the `type` of that action.

    The event that ends the exchange lists these, so that old records keep the events that they had.
    """

    seat: int
    choice: str


class SchoolChosen(Event, frozen=True):
    seat: int
    school: str


class RoundStarted(Event, frozen=True):
    round: int
    hands: tuple[Hand, Hand]


class Committed(Event, frozen=True):
    """A seat has chosen in secret, and waits for the other."""

    seat: int


class TimedOut(Event, frozen=True):
    seat: int


class Revealed(Event, frozen=True, gc=False):
    plays: tuple[Play, Play]
    values: tuple[Values, Values]
    outcome: Outcome
    winner: int | None


class Discarded(Event, frozen=True, gc=False):
    """`values` are the faces on both cards. With `anywhere`, the die was the smallest that the seat owned."""

    seat: int
    die: int
    cause: Cause
    values: tuple[Values, Values]
    anywhere: bool = False


class CriticalHit(Event, frozen=True):
    seat: int


class Retrieved(Event, frozen=True):
    seat: int
    dice: Dice


class RerollAdded(Event, frozen=True):
    seat: int
    die: int


class Rerolled(Event, frozen=True, gc=False, omit_defaults=True):
    """If `secret`, a viewer gets -1 for each value that isn't their own."""

    dice: tuple[Dice, Dice]
    values: tuple[Values, Values]
    secret: bool
    declined: tuple[Declined, ...] = ()


class RoundWon(Event, frozen=True, omit_defaults=True):
    seat: int
    wins: tuple[int, int]
    declined: tuple[Declined, ...] = ()


class LimitReached(Event, frozen=True):
    exchanges: int


class RerollForced(Event, frozen=True):
    """On the Rocky Outcrop, `seat` shows `value` on its `showing`, and names the opponent's `die`."""

    seat: int
    showing: int
    die: int
    value: int = 7


class KnockRolled(Event, frozen=True):
    seat: int
    die: int
    value: int


class KnockKept(Event, frozen=True):
    seat: int
    dice: Dice


class EffectUsed(Event, frozen=True):
    """`dice` are `seat`'s. Any `values` are their faces, with -1 for a viewer from whom they are `hidden`."""

    effect: str
    seat: int
    change: Change
    dice: Dice
    values: Values
    hidden: Dice


EVENTS: Final = (
    SchoolChosen,
    RoundStarted,
    Committed,
    TimedOut,
    Revealed,
    Discarded,
    CriticalHit,
    Retrieved,
    RerollAdded,
    Rerolled,
    RoundWon,
    LimitReached,
    RerollForced,
    KnockRolled,
    KnockKept,
    EffectUsed,
)
