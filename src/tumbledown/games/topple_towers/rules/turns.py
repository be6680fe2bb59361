"""The course of a match: its start, what may be done on a turn, doing it, and its end."""

from typing import Final

from msgspec.structs import replace

from tumbledown.core.actions import Action, Event
from tumbledown.core.chance import Chance, roll_off
from tumbledown.core.errors import Illegal, quoted
from tumbledown.core.game import Result
from tumbledown.core.messages import message
from tumbledown.core.offers import IgnoredRange, Offer
from tumbledown.games.topple_towers.actions import FLICK_RANGES, Build, Flick
from tumbledown.games.topple_towers.events import Built, Flicked, NamedDie, RolledOff, TimeRanOut
from tumbledown.games.topple_towers.house_rules import Rules
from tumbledown.games.topple_towers.layout import SIDES
from tumbledown.games.topple_towers.rules.aiming import aim_at_tallest
from tumbledown.games.topple_towers.rules.building import dice_to_roll, empty_sites, stack
from tumbledown.games.topple_towers.rules.flick_physics import FlickQuestion, Landing
from tumbledown.games.topple_towers.rules.judging import judge
from tumbledown.games.topple_towers.rules.wobble import counted_steadiness
from tumbledown.games.topple_towers.state import FlickCounts, Row, State, die_name, heights, standing

_RANGE_NAMES: Final = {name: message(f"topple-towers-range-{name}") for name in FLICK_RANGES}
_UNTIMED_RANGES: Final = FLICK_RANGES | {"steadiness": IgnoredRange(0, 1)}


def start(rules: Rules, chance: Chance) -> tuple[State, list[Event]]:
    first, pairs = roll_off(chance)
    empty, dice = ((),) * rules.towers, (rules.head_start(0), rules.head_start(1))
    red, blue = (stack(rules, seat, empty, (6,) * dice[seat], None)[0] for seat in (0, 1))
    return State(rules, (red, blue), first), [RolledOff(pairs, first, dice)]


def result(state: State) -> Result | None:
    mover = 1 - state.seat
    if standing(state.rows[mover]) == state.rules.goal:
        return Result(mover, "towers")
    return Result(None, "turn-limit", finished=False) if state.turns >= state.rules.turn_limit else None


def offers(state: State) -> list[Offer]:
    seat = state.seat
    flick = aim_at_tallest(state.rules, seat, state.rows[1 - seat])
    ranges = _UNTIMED_RANGES if state.rules.timing == "even" else FLICK_RANGES
    return [
        Offer(Build(), choices={"site": _site_choices(state)}),
        Offer(flick, {"side": SIDES}, ranges),
    ]


def apply(state: State, action: Action, chance: Chance) -> tuple[State, list[Event]]:
    if isinstance(action, Flick):
        return _flick(state, action, chance)
    if isinstance(action, Build):
        return _build(state, action, chance)
    after, events = _build(state, Build(), chance)
    return after, [TimeRanOut(state.seat), *events]


def _build(state: State, action: Build, chance: Chance) -> tuple[State, list[Event]]:
    rules, seat = state.rules, state.seat
    if action.site is not None and action.site not in _site_choices(state):
        raise Illegal("empty-site", message("topple-towers-illegal-site"))
    row = state.rows[seat]
    faces = tuple(chance.roll(6) for _ in range(dice_to_roll(rules.pool - standing(row))))
    row, pieces = stack(rules, seat, row, faces, action.site)
    rows = (state.rows[0], row) if seat else (row, state.rows[1])
    built = Built(seat, faces, pieces, rules.goal - standing(row))
    return replace(state, rows=rows, turns=state.turns + 1), [built]


def _flick(state: State, action: Flick, chance: Chance) -> tuple[State, list[Event]]:
    rules, seat, before = state.rules, state.seat, state.rows
    if action.side not in SIDES:
        raise Illegal("bomb-side", message("topple-towers-illegal-side", side=quoted(action.side)))
    for name, span in FLICK_RANGES.items():
        span.require(getattr(action, name), _RANGE_NAMES[name], "flick-range")
    action = replace(action, steadiness=counted_steadiness(rules, action.steadiness))
    landing = chance.ask(FlickQuestion(rules, before, seat, action))
    rows = judge(rules, 0, before[0], landing.poses), judge(rules, 1, before[1], landing.poses)
    fallen = tuple(
        die_name(owner, site, level)
        for owner, row in enumerate(rows)
        for site, tower in enumerate(row)
        for level in range(len(tower), len(before[owner][site]))
    )
    lost = standing(before[0]) - standing(rows[0]), standing(before[1]) - standing(rows[1])
    so_far = state.counts
    counts = FlickCounts(so_far.flicks + 1, so_far.hits + bool(lost[1 - seat]), so_far.toppled + len(fallen))
    error = round(landing.direction - action.direction, 2)
    dice = _named_dice(before, fallen, landing)
    flicked = Flicked(seat, action, error, landing.touched, fallen, lost, landing.trajectory, dice)
    return replace(state, rows=rows, turns=state.turns + 1, counts=counts), [flicked]


def _named_dice(rows: tuple[Row, Row], fallen: tuple[str, ...], landing: Landing) -> tuple[NamedDie, ...]:
    tracks = landing.trajectory.tracks if landing.trajectory else ()
    wanted = {*fallen, *(track.body for track in tracks)}
    return tuple(
        NamedDie(name, seat, site, level)
        for seat, row in enumerate(rows)
        for site, tower in enumerate(row)
        for level in range(len(tower))
        if (name := die_name(seat, site, level)) in wanted
    )


def _site_choices(state: State) -> list[int | None]:
    return [None, *empty_sites(heights(state.rows[state.seat]))]
