"""Actions and events: their base types, and those that every game shares."""

import re
from typing import Final

from msgspec import Struct

# Seats count from 0. These two actors have no seat.
AUDIENCE: Final = -1
CLOCK: Final = -2


def _tag(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "-", class_name.rpartition(".")[2]).lower()


class Action(Struct, frozen=True, tag=_tag, forbid_unknown_fields=True):
    """What an actor means to do. In JSON, `EndTurn()` is `{"type": "end-turn"}`."""


class Event(Struct, frozen=True, tag=_tag):
    """Something that happened, for a page to animate and a sentence to tell."""


class Timeout(Action, frozen=True):
    """The turn's time has run out. Only `CLOCK` does this."""


class Resign(Action, frozen=True):
    """A seat gives up for its side. The match handles it, so no game sees it."""


class Purchase(Action, frozen=True):
    """`AUDIENCE` buys one of the shop's items for a side."""

    side: int
    item: str


class CloseShop(Action, frozen=True):
    """`AUDIENCE` buys nothing more this round."""


class Resigned(Event, frozen=True):
    seat: int


SHARED_ACTIONS: Final = (Timeout, Resign, Purchase, CloseShop)


def kind_of(item: Action | Event) -> str:
    """The `type` that an action or event has in JSON."""
    return str(item.__struct_config__.tag)
