"""What one viewer knows of a duel, if their memory is perfect."""

from msgspec import Struct

from tumbledown.core.actions import Event
from tumbledown.games.throwdown.actions import Commitment
from tumbledown.games.throwdown.arenas import ARENAS
from tumbledown.games.throwdown.dice import UNKNOWN, Dice, Hand
from tumbledown.games.throwdown.effects import About
from tumbledown.games.throwdown.events import Committed, Rerolled
from tumbledown.games.throwdown.forecast import FORECASTS, Forecast
from tumbledown.games.throwdown.memory_aid import COVERED, Covered, MemoryAid
from tumbledown.games.throwdown.rules.follow_ups import most_retrieved
from tumbledown.games.throwdown.schools import SCHOOLS
from tumbledown.games.throwdown.state import Exchange, Phase, State


class Picking(Struct, frozen=True):
    """Whose dice a decision after the reveal is about. `most_retrieved` is 0 unless it is a `retrieve`."""

    targets_opponent: bool = False
    most_retrieved: int = 0


class View(Struct, frozen=True, gc=False):
    """A hand has the values of the d4, d6, d8, d10 and d12: 0 for a die not owned, -1 for one unknown.

    `seen` is the viewer's own hand as the opponent knows it, and `committed` the viewer's own secret
    choice. `exchanges` counts this round's reveals. `about` describes any school or arena being asked about.
    `forecast` is empty unless the viewer is choosing a play.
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
    covered: Covered
    forecast: Forecast
    picking: Picking | None


def view_of(state: State, viewer: int | None) -> View:
    rules, carryover, hands = state.rules, state.carryover, state.seen
    seen = committed = None
    playing = state.phase == "play"
    forecast: Forecast = ()
    if viewer is not None:
        seen = hands[viewer]
        if hands is not state.hands:
            hands = (hands[0], state.hands[1]) if viewer else (state.hands[0], hands[1])
        if viewer not in state.to_act:
            committed = state.committed
        elif playing:
            forecast = FORECASTS[rules.hit][rules.riposte_counters]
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
        () if playing else _about(state),
        COVERED[rules.memory_aid],
        forecast,
        _picking(state, state.exchange) if state.exchange else None,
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


def _picking(state: State, exchange: Exchange) -> Picking:
    if state.phase == "retrieve":
        return Picking(False, most_retrieved(exchange.outcome))
    if state.phase in ("use-school", "use-arena"):
        return Picking(_about(state)[0].targets_opponent)
    return Picking(state.phase == "strike")


def reveal(event: Event, viewer: int | None) -> Event | None:
    if type(event) is Committed and event.seat == viewer:
        return None
    if type(event) is not Rerolled or not event.secret:
        return event
    first, second = (
        values if owner == viewer else (UNKNOWN,) * len(values) for owner, values in enumerate(event.values)
    )
    return Rerolled(event.dice, (first, second), True)
