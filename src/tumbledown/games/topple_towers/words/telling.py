"""Each event as a sentence."""

from collections.abc import Sequence

from tumbledown.core.actions import Event
from tumbledown.core.messages import Message, Text, message
from tumbledown.games.topple_towers.events import Built, Flicked, RolledOff, TimeRanOut


def event_text(event: Event, names: Sequence[Text]) -> Text:
    match event:
        case RolledOff(pairs, first, head_starts):
            text = message(
                "topple-towers-rolled-off",
                ties=len(pairs) - 1,
                red=names[0],
                red_roll=pairs[-1][0],
                blue=names[1],
                blue_roll=pairs[-1][1],
                first=names[first],
            )
            if not (count := max(head_starts)):
                return text
            return message(
                "topple-towers-head-start", name=names[head_starts.index(count)], count=count, rolls=text
            )
        case TimeRanOut(seat):
            return message("topple-towers-time-ran-out", name=names[seat])
        case Built(seat, faces, pieces, to_go):
            if not pieces:
                return message("topple-towers-built-nothing", name=names[seat], faces=faces)
            return message(
                "topple-towers-built", name=names[seat], faces=faces, count=len(pieces), to_go=to_go
            )
        case Flicked():
            return _flick_text(event, names)
    return ""


def _flick_text(event: Flicked, names: Sequence[Text]) -> Message:
    name, rival = names[event.seat], names[1 - event.seat]
    own, taken = event.lost[event.seat], event.lost[1 - event.seat]
    if taken:
        return message("topple-towers-toppled", name=name, rival=rival, count=taken, own=own)
    if own:
        return message("topple-towers-toppled-own", name=name, count=own)
    if event.touched:
        return message("topple-towers-nothing-fell", name=name)
    return message("topple-towers-missed", name=name)
