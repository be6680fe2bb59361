"""What one viewer knows of a duel, if their memory is perfect."""

from typing import Final, get_args

from msgspec import Struct, structs

from tumbledown.core.actions import Event
from tumbledown.games.throwdown.actions import Commitment
from tumbledown.games.throwdown.dice import UNKNOWN, Dice, Hand
from tumbledown.games.throwdown.effects import About
from tumbledown.games.throwdown.events import Committed, EffectUsed, Outcome, Rerolled
from tumbledown.games.throwdown.forecast import Forecast, forecast_of
from tumbledown.games.throwdown.known_effects import EFFECTS
from tumbledown.games.throwdown.memory_aid import COVERED, Covered, MemoryAid
from tumbledown.games.throwdown.rules.follow_ups import most_retrieved
from tumbledown.games.throwdown.state import Exchange, Phase, State


class Picking(Struct, frozen=True):
    """Whose dice a decision after the reveal is about. `most_retrieved` is 0 unless it is a `retrieve`."""

    targets_opponent: bool = False
    most_retrieved: int = 0


class View(Struct, frozen=True, gc=False):
    """A hand has the values of the d4, d6, d8, d10 and d12: 0 for a die not owned, -1 for one unknown.

    `seen` is the viewer's own hand as the opponent knows it, and `committed` the viewer's own secret
    choice. `exchanges` counts this round's reveals. `about` describes any school or arena being asked about.
    `forecast` is empty unless the viewer is choosing a play. `block_lead` is how many more Blocks than other
    plays each seat has made in the match.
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
    block_lead: tuple[int, int]


_OWN_DICE: Final = Picking()
_OPPONENTS_DICE: Final = Picking(targets_opponent=True)
_RETRIEVING: Final = {outcome: Picking(False, most_retrieved(outcome)) for outcome in get_args(Outcome)}


def view_of(state: State, viewer: int | None) -> View:
    rules, carryover, hands, phase = state.rules, state.carryover, state.seen, state.phase
    seen = committed = picking = None
    forecast: Forecast = ()
    about: tuple[About, ...] = ()
    if viewer is not None:
        seen = hands[viewer]
        if hands is not state.hands:
            hands = (hands[0], state.hands[1]) if viewer else (state.hands[0], hands[1])
        if viewer not in state.to_act:
            committed = state.committed
        elif phase == "play":
            forecast = forecast_of(rules.hit, rules.riposte_counters, rules.stances)
    if phase != "play":
        about, picking = _asked(state)
    return View(
        viewer,
        rules.dice,
        rules.rounds_to_win,
        rules.memory_aid,
        carryover.wins,
        state.exchanges,
        hands,
        seen,
        phase,
        state.to_act,
        committed,
        state.exchange,
        carryover.schools,
        carryover.school_spent,
        about,
        COVERED[rules.memory_aid],
        forecast,
        picking,
        carryover.block_lead,
    )


def _asked(state: State) -> tuple[tuple[About, ...], Picking | None]:
    match state.phase:
        case "retrieve" if state.exchange:
            return (), _RETRIEVING[state.exchange.outcome]
        case "match-attack" | "reroll":
            return (), _OWN_DICE
        case "strike":
            return (), _OPPONENTS_DICE
        case "use-school":
            about = EFFECTS[state.carryover.schools[state.to_act[0]]].about
        case "use-arena":
            about = EFFECTS[state.rules.arena_in_use].about
        case "choose-school":
            return tuple(EFFECTS[school].about for school in state.rules.schools_offered), None
        case _:
            return (), None
    return (about,), _OPPONENTS_DICE if about.targets_opponent else _OWN_DICE


def reveal(event: Event, viewer: int | None) -> Event | None:
    if type(event) is Committed and event.seat == viewer:
        return None
    if type(event) is EffectUsed and event.hidden and event.seat != viewer:
        faces = zip(event.dice, event.values, strict=True)
        return structs.replace(
            event, values=tuple(UNKNOWN if die in event.hidden else face for die, face in faces)
        )
    if type(event) is not Rerolled or not event.secret:
        return event
    first, second = (
        values if owner == viewer else (UNKNOWN,) * len(values) for owner, values in enumerate(event.values)
    )
    return Rerolled(event.dice, (first, second), True, event.declined)
