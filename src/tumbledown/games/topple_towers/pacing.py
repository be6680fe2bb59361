"""How long the page takes to show each event. Its animations divide these times among their stages."""

from typing import Final

from tumbledown.core.actions import Event
from tumbledown.games.topple_towers.events import Built, Flicked, RolledOff, TimeRanOut

# A real flick is over in half a second, too fast to follow, so it is shown this many times slower.
_HIT_SLOWDOWN: Final = 2.6
_MISS_SLOWDOWN: Final = 1.6
# Seconds of a miss that are shown. The rest is a slide out of sight.
_LONGEST_MISS: Final = 0.55


def show_seconds(event: Event) -> float:
    match event:
        case RolledOff(pairs):
            return 1.3 + 1.6 * len(pairs)
        case TimeRanOut():
            return 0.7
        case Built(pieces=pieces, to_go=to_go):
            return 2.1 + 0.22 * max(0, len(pieces) - 1) + (0 if to_go else 1.4)
        case Flicked(touched=touched, trajectory=trajectory):
            moving = trajectory.seconds if trajectory else 0
            if touched:
                return 2.9 + _HIT_SLOWDOWN * moving
            return 2.4 + _MISS_SLOWDOWN * min(moving, _LONGEST_MISS)
    return 0
