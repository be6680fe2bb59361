"""How long the page takes to show each event. Its animations divide these times among their parts."""

from typing import Final

from tumbledown.core.actions import Event
from tumbledown.games.topple_towers.events import Built, Flicked, RolledOff, TimeRanOut

# A real hit is over in half a second, too fast to follow, so it is shown this many times slower.
_SLOWDOWN: Final = 2.6


def show_seconds(event: Event) -> float:
    match event:
        case RolledOff(pairs):
            return 1.25 + 1.65 * len(pairs)
        case TimeRanOut():
            return 0.7
        case Built(pieces=pieces, to_go=to_go):
            return 2.1 + 0.2 * max(0, len(pieces) - 1) + (0 if to_go else 1.4)
        case Flicked(touched=False):
            return 3.3
        case Flicked(trajectory=trajectory):
            return 2.9 + (_SLOWDOWN * trajectory.seconds if trajectory else 0)
    return 0
