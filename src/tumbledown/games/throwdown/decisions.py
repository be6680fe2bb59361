"""Taking a seat's decision. Where both must choose, the first choice is sealed until the second is made."""

from typing import Any

from msgspec import structs

from tumbledown.core.actions import Action, Event
from tumbledown.core.chance import Chance
from tumbledown.games.throwdown.events import Committed, TimedOut
from tumbledown.games.throwdown.exchange import resume, reveal_plays
from tumbledown.games.throwdown.legality import offers
from tumbledown.games.throwdown.rounds import enrol
from tumbledown.games.throwdown.state import State


def decide(state: State, seat: int, action: Action, chance: Chance, events: list[Event]) -> State:
    """The state after a legal action. What happens is added to `events`."""
    if len(state.to_act) == 2:
        events.append(Committed(seat))
        return structs.replace(state, to_act=(1 - seat,), committed=action)
    # Legality has made both of the kind that the phase awaits.
    made: tuple[Any, Any] = (state.committed, action) if seat else (action, state.committed)
    if state.phase == "play":
        return reveal_plays(state, made[0], made[1], chance, events)
    if state.phase == "choose-school":
        return enrol(state, (made[0].school, made[1].school), chance, events)
    return resume(state, (made[0].dice if made[0] else (), made[1].dice if made[1] else ()), chance, events)


def time_out(state: State, chance: Chance, events: list[Event]) -> State:
    """Decide for each seat that hasn't: a play at random, and otherwise the first choice on offer."""
    late = state.to_act
    events += map(TimedOut, late)
    for seat in late:
        offered = offers(state, seat)
        # The roll is no secret: the play is revealed within this same action.
        chosen = offered[chance.roll(len(offered)) - 1 if state.phase == "play" else 0]
        state = decide(state, seat, chosen.action, chance, events)
    events[:] = [event for event in events if type(event) is not Committed]
    return state
