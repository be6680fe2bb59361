"""What may be done on a turn, and doing it."""

from msgspec.structs import replace

from tumbledown.core.actions import Event
from tumbledown.core.chance import Chance
from tumbledown.core.errors import Illegal, quoted
from tumbledown.core.offers import Offer
from tumbledown.games.topple_towers.actions import FLICK_RANGES, Build, Built, Flick, Flicked
from tumbledown.games.topple_towers.aiming import aim_at_tallest
from tumbledown.games.topple_towers.building import dice_to_roll, empty_sites, stack
from tumbledown.games.topple_towers.judging import judge
from tumbledown.games.topple_towers.layout import SIDES
from tumbledown.games.topple_towers.scene import FlickQuestion
from tumbledown.games.topple_towers.state import State, Tally, die_id, heights, standing


def offers(state: State) -> list[Offer]:
    seat = state.seat
    return [
        Offer(Build(), choices={"site": _site_choices(state)}),
        Offer(aim_at_tallest(state.rules, seat, state.rows[1 - seat]), {"side": SIDES}, FLICK_RANGES),
    ]


def build(state: State, action: Build, chance: Chance) -> tuple[State, Event]:
    rules, seat = state.rules, state.seat
    if action.site is not None and action.site not in _site_choices(state):
        raise Illegal("empty-site", "A new tower must start on one of your empty sites.")
    row = state.rows[seat]
    faces = tuple(chance.roll(6) for _ in range(dice_to_roll(rules.pool - standing(row))))
    row, pieces = stack(rules, seat, row, faces, action.site)
    rows = (state.rows[0], row) if seat else (row, state.rows[1])
    built = Built(seat, faces, pieces, rules.goal - standing(row))
    return replace(state, rows=rows, turns=state.turns + 1), built


def flick(state: State, action: Flick, chance: Chance) -> tuple[State, Event]:
    rules, seat, before = state.rules, state.seat, state.rows
    if action.side not in SIDES:
        raise Illegal("bomb-side", f"The bomb starts at the left or the right, not {quoted(action.side)}.")
    for name, span in FLICK_RANGES.items():
        span.require(getattr(action, name), name, "flick-range")
    landing = chance.ask(FlickQuestion(rules, before, seat, action))
    rows = judge(rules, 0, before[0], landing.poses), judge(rules, 1, before[1], landing.poses)
    fallen = tuple(
        die_id(owner, site, level)
        for owner, row in enumerate(rows)
        for site, tower in enumerate(row)
        for level in range(len(tower), len(before[owner][site]))
    )
    lost = standing(before[0]) - standing(rows[0]), standing(before[1]) - standing(rows[1])
    so_far = state.tally
    tally = Tally(so_far.flicks + 1, so_far.hits + bool(lost[1 - seat]), so_far.toppled + len(fallen))
    error = round(landing.direction - action.direction, 2)
    flicked = Flicked(seat, action, error, landing.touched, fallen, lost, landing.trajectory)
    return replace(state, rows=rows, turns=state.turns + 1, tally=tally), flicked


def _site_choices(state: State) -> list[int | None]:
    return [None, *empty_sites(heights(state.rows[state.seat]))]
