"""What one viewer knows of a duel, if their memory is perfect."""

from msgspec import Struct

from tumbledown.core.actions import Event
from tumbledown.games.throwdown.actions import Commitment
from tumbledown.games.throwdown.arenas import ARENAS
from tumbledown.games.throwdown.dice import UNKNOWN, Dice, Hand
from tumbledown.games.throwdown.effects import About
from tumbledown.games.throwdown.events import Committed, Rerolled
from tumbledown.games.throwdown.house_rules import MemoryAid
from tumbledown.games.throwdown.schools import SCHOOLS
from tumbledown.games.throwdown.state import Exchange, Phase, State


class View(Struct, frozen=True):
    """A hand has the values of the d4, d6, d8, d10 and d12: 0 for a die not owned, -1 for one unknown.

    `seen` is the viewer's own hand as the opponent knows it, and `committed` the viewer's own secret
    choice. `exchanges` counts this round's reveals. `about` describes any school or arena being asked about.
    """

    seat: int | None
    dice: Dice
    rounds_to_win: int
    memory_aid: MemoryAid
    wins: tuple[int, int]
    exchanges: int
    hands: tuple[Hand, Hand]
    seen: Hand | None
    phase: Phase
    to_act: tuple[int, ...]
    committed: Commitment | None
    exchange: Exchange | None
    schools: tuple[str, str]
    school_spent: tuple[bool, bool]
    about: tuple[About, ...]


def view_of(state: State, viewer: int | None) -> View:
    rules, carryover, hands = state.rules, state.carryover, state.seen
    seen = committed = None
    if viewer is not None:
        seen = hands[viewer]
        if hands is not state.hands:
            hands = (hands[0], state.hands[1]) if viewer else (state.hands[0], hands[1])
        if viewer not in state.to_act:
            committed = state.committed
    return View(
        viewer,
        rules.dice,
        rules.rounds_to_win,
        rules.memory_aid,
        carryover.wins,
        state.exchanges,
        hands,
        seen,
        state.phase,
        state.to_act,
        committed,
        state.exchange,
        carryover.schools,
        carryover.school_spent,
        () if state.phase == "play" else _about(state),
    )


def _about(state: State) -> tuple[About, ...]:
    match state.phase:
        case "choose-school":
            return tuple(school.about for school in SCHOOLS.values())
        case "use-school":
            return (SCHOOLS[state.carryover.schools[state.to_act[0]]].about,)
        case "use-arena":
            return (ARENAS[state.rules.arena].about,)
    return ()


def reveal(event: Event, viewer: int | None) -> Event | None:
    if type(event) is Committed and event.seat == viewer:
        return None
    if type(event) is not Rerolled or not event.secret:
        return event
    first, second = (
        values if owner == viewer else (UNKNOWN,) * len(values) for owner, values in enumerate(event.values)
    )
    return Rerolled(event.dice, (first, second), True)
