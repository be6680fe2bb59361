"""Actions and events: their base types, and those that every game shares."""

import re
from typing import Any, Final, Literal, TypeAlias

from msgspec import Struct

from tumbledown.core.messages import Text

# Seats count from 0. These actors have no seat.
AUDIENCE: Final = -1
CLOCK: Final = -2
TABLE: Final = -3


def _tag(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "-", class_name.rpartition(".")[2]).lower()


class Action(Struct, frozen=True, tag=_tag, forbid_unknown_fields=True):
    """What an actor means to do. In JSON, `EndTurn()` is `{"type": "end-turn"}`."""


class Event(Struct, frozen=True, tag=_tag):
    """Something that happened, for a page to animate and a sentence to tell."""


class Undo(Action, frozen=True):
    """The base of an action with which a player takes back one of their own.

    It is never the only offer, and reaches no position that play without it couldn't. So bots and encodings
    leave it out, and the lab doesn't report it as unused.
    """

    def withdraws(self, action: Action) -> bool:
        """It takes back the latest of its seat's actions for which this is true."""
        return True


class Timeout(Action, frozen=True, omit_defaults=True):
    """The turn's time has run out. Only `CLOCK` does this.

    With a `seat`, only that seat is late, though others may be to act too. A game may ignore `seat`.
    """

    seat: int | None = None


class Resign(Action, frozen=True):
    """A seat gives up for its side. The match handles it, so no game sees it."""


class Purchase(Action, frozen=True):
    """`AUDIENCE` buys one of the shop's items for a side."""

    side: int
    item: str


class CloseShop(Action, frozen=True):
    """`AUDIENCE` buys nothing more this round."""


# Their tags are long, so that a game may have actions of these names.
class TakeOver(Action, frozen=True, tag="take-over-seat"):
    """`TABLE` gives a person's seat to a bot. The match handles this and the next, so no game sees them."""

    seat: int
    bot: str


class TakeBack(Action, frozen=True, tag="take-back-seat"):
    """`TABLE` gives a seat back to its person."""

    seat: int


class AbandonMatch(Action, frozen=True):
    """`TABLE` ends a match, unfinished, that everyone has left. No game sees this."""


class CallTime(Action, frozen=True):
    """`TABLE` ends a match, unfinished, whose tournament's round is out of time. No game sees this."""


ForfeitCause: TypeAlias = Literal["no-show", "left", "late"]


class Forfeit(Action, frozen=True, tag="forfeit-match"):
    """`TABLE` ends a match as a loss for this seat's side. No game sees this."""

    seat: int
    cause: ForfeitCause


ScenarioRequest: TypeAlias = Literal["again", "show", "next"]


class ScenarioCommand(Action, frozen=True):
    """A learner asks for another try, the solution or the next step. No game sees this, or a verdict."""

    request: ScenarioRequest


class ScenarioVerdict(Action, frozen=True):
    """`TABLE` gives the coach's opinion of the learner's move. `best` has the action to show, if any."""

    good: bool
    text: Text
    best: tuple[dict[str, Any], ...] = ()


class SharedEvent(Event, frozen=True):
    """An event of the match itself, which no game sees."""

    seat: int


class Resigned(SharedEvent, frozen=True):
    pass


class TakenOver(SharedEvent, frozen=True):
    bot: str


class TakenBack(SharedEvent, frozen=True):
    pass


class MatchAbandoned(SharedEvent, frozen=True):
    """`seat` was the first of those to act."""


class TimeCalled(SharedEvent, frozen=True):
    """`seat` was the first of those to act."""


class Forfeited(SharedEvent, frozen=True):
    cause: ForfeitCause


class PositionSet(SharedEvent, frozen=True):
    """A scenario has put the table in another position, for this learner."""


SHARED_ACTIONS: Final = (
    Timeout,
    Resign,
    Purchase,
    CloseShop,
    TakeOver,
    TakeBack,
    AbandonMatch,
    CallTime,
    Forfeit,
    ScenarioCommand,
    ScenarioVerdict,
)


def kind_of(item: Action | Event) -> str:
    """The `type` that an action or event has in JSON."""
    return str(item.__struct_config__.tag)
