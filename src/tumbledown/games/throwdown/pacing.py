"""How long the page takes to show each event."""

from typing import Final

from tumbledown.core.actions import Event
from tumbledown.games.throwdown import events

_USUAL_SECONDS: Final = 1.4
_TURNING_SECONDS: Final = 1.1
_SECONDS: Final[dict[type[Event], float]] = {
    events.SchoolChosen: 0.9,
    events.Committed: 0,
    events.Revealed: 2.95,
    events.Discarded: 2.2,
    events.CriticalHit: 1.5,
    events.RoundWon: 2.2,
    # These include a look at the new numbers. The page leaves that out where the dice won't be covered.
    events.RoundStarted: 3.2,
    events.Rerolled: 2.7,
}


def show_seconds(event: Event) -> float:
    if type(event) is events.Discarded and event.cause == "spare":
        return _USUAL_SECONDS
    # An arena may turn dice after every exchange.
    if type(event) is events.EffectUsed and event.change == "turned":
        return _TURNING_SECONDS
    return _SECONDS.get(type(event), _USUAL_SECONDS)
