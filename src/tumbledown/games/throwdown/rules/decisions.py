"""Taking a seat's decision. Where both must choose, the first choice is sealed until the second is made."""

from collections.abc import Sequence
from typing import Any, Final

from tumbledown.core.actions import CLOCK, Action, Event, Timeout
from tumbledown.core.chance import Chance
from tumbledown.games.throwdown.events import Committed, TimedOut
from tumbledown.games.throwdown.rules.exchange import resume, reveal_plays
from tumbledown.games.throwdown.rules.legality import check, offers
from tumbledown.games.throwdown.rules.rounds import join_schools
from tumbledown.games.throwdown.state import State

_COMMITTED: Final = ((Committed(0),), (Committed(1),))


def apply(state: State, actor: int, action: Action, chance: Chance) -> tuple[State, Sequence[Event]]:
    if actor == CLOCK:
        assert isinstance(action, Timeout)
        return _time_out(state, state.to_act if action.seat is None else (action.seat,), chance)
    check(state, actor, action)
    chosen: Any = action  # of the kind that the phase awaits
    if len(state.to_act) == 2:
        # Field by field, which takes a third of the time of `structs.replace`.
        sealed = State(
            state.rules,
            state.carryover,
            state.hands,
            state.seen,
            state.exchanges,
            state.question,
            state.phase,
            (1 - actor,),
            state.exchange,
            state.choices,
            chosen,
        )
        return sealed, _COMMITTED[actor]
    earlier: Any = state.committed
    first, second = (earlier, chosen) if actor else (chosen, earlier)
    events: list[Event] = []
    if state.phase == "play":
        return reveal_plays(state, first, second, chance, events), events
    if state.phase == "choose-school":
        return join_schools(state, (first.school, second.school), chance, events), events
    return resume(state, (first.dice if first else (), second.dice if second else ()), chance, events), events


def _time_out(state: State, late: Sequence[int], chance: Chance) -> tuple[State, Sequence[Event]]:
    """Decide for these seats: a play at random, and otherwise the first choice on offer."""
    # The roll is no secret if the play is revealed within this same action.
    secret_to = late[0] if len(late) < len(state.to_act) else None
    for seat in late:
        offered = offers(state, seat)
        chosen = offered[chance.roll(len(offered), secret_to) - 1 if state.phase == "play" else 0]
        state, events = apply(state, seat, chosen.action, chance)
    return state, [*map(TimedOut, late), *events]
