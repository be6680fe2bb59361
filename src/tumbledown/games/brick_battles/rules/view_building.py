"""Builds the view of a state."""

import math
from collections.abc import Iterator

from tumbledown.games.brick_battles.battlefield import reach
from tumbledown.games.brick_battles.battlefield.pieces import Figure
from tumbledown.games.brick_battles.battlefield.sizes import SIZES
from tumbledown.games.brick_battles.power_ups import (
    MOVEMENT_ITEMS,
    POWER_UP_DETAILS,
    REBUILDING_POWER_UP_DETAILS,
    WRENCH_JOBS,
)
from tumbledown.games.brick_battles.released_english import SIDE_NAMES
from tumbledown.games.brick_battles.rules import bomb, equipping, firing, pickaxe, set_up, wrench
from tumbledown.games.brick_battles.state import State
from tumbledown.games.brick_battles.view import BrickBattlesView, Expiring, Preview, Run, Team
from tumbledown.physics import GRAVITY

# Each viewer, and then the bot, asks for the same state's. It is known by identity, which needs no hash.
_latest: tuple[State, BrickBattlesView] | None = None


def view_of(state: State) -> BrickBattlesView:
    global _latest
    if not (latest := _latest) or latest[0] is not state:
        latest = _latest = state, _build(state)
    return latest[1]


def _build(state: State) -> BrickBattlesView:
    in_turn = state.phase in ("movement", "attacking")
    yet_to_move = tuple(f.id for seat in state.seats_of(state.side) for f in state.yet_to_move(seat))
    seats_placing = range(state.seats if state.to_place else 0)
    return BrickBattlesView(
        field=state.field,
        board=state.board,
        round=state.round,
        phase=state.phase,
        side=state.side if in_turn else None,
        first=state.first if state.round else None,
        to_place=state.to_place,
        yet_to_move=yet_to_move,
        guns=tuple(firing.guns(state)),
        lit_bomb=state.turn.lit_bomb,
        teams=(_team(state, 0), _team(state, 1)),
        drinks=state.drinks if state.rules.drinking else None,
        previews=_previews(state),
        power_ups=POWER_UP_DETAILS if state.differences.removal_is_final else REBUILDING_POWER_UP_DETAILS,
        sizes=SIZES,
        gravity=GRAVITY,
        opening_round=state.round == 1,
        version=state.version,
        may_undo=tuple(filter(state.has_undo_left, yet_to_move)),
        expiring=tuple(_expiring(state)) if state.phase == "movement" else (),
        helps=_helps(state) if state.phase == "movement" else {},
        quick_set_up=tuple(set_up.quick_placements(state, seat) for seat in seats_placing),
    )


def _team(state: State, side: int) -> Team:
    figures = [figure for figure in state.board.figures if figure.side == side]
    tower = state.field.camps[1 - side].tower
    raiders = state.raiders(side)
    return Team(
        name=SIDE_NAMES[side],
        figures=len(figures),
        figures_lost=state.issued_count("figure", side) - len(figures),
        plants_standing=sum(plant.side == side and not plant.out for plant in state.board.power_plants),
        may_climb=state.may_climb(side),
        steps_to_tower=math.ceil(min(tower.distance(figure.at) for figure in figures)) - 1
        if figures
        else None,
        stock=tuple(item for owner, item in state.stock if owner == side),
        raider=raiders[0].id if raiders else None,
        run=_run(state, figures),
        climbers=tuple(f.id for f in figures if _could_climb(state, f)) if state.may_climb(side) else (),
    )


def _run(state: State, figures: list[Figure]) -> Run | None:
    if not figures:
        return None
    ways = [(reach.bricks_to_top(state.field, figure.side, figure.at), figure) for figure in figures]
    bricks, figure = min(ways, key=lambda way: way[0] / way[1].allowance)
    whole = math.ceil(round(bricks, 6))
    return Run(figure.id, whole, math.ceil(whole / figure.allowance))


def _could_climb(state: State, figure: Figure) -> bool:
    # Whatever a figure holds is due by its next move.
    item = reach.movement_item_of(figure, figure.due)
    return reach.way_up(state.field, state.board, figure, item) is not None


def _expiring(state: State) -> Iterator[Expiring]:
    for figure in state.board.figures:
        if figure.jobs_done:
            yield Expiring(figure.id, "wrench", WRENCH_JOBS - figure.jobs_done)
        elif figure.holds and figure.side == state.side and equipping.is_expiring(state, figure):
            yield Expiring(figure.id, figure.holds)


def _helps(state: State) -> dict[str, tuple[str, ...]]:
    field, board, side = state.field, state.board, state.side
    found: dict[str, tuple[str, ...]] = {}
    for item in MOVEMENT_ITEMS:
        holding = (item, None) if state.has(side, item) else (item,)
        takers = [figure for figure in board.figures if figure.holds in holding and figure.side == side]
        takers += [
            Figure(p.id, side, side, "soldier", p.at, "one-leg", house_move=state.rules.soldier_move)
            for p in board.pickups
            if p.item == item
        ]
        if helped := tuple(figure.id for figure in takers if reach.is_helped(field, board, figure, item)):
            found[item] = helped
    return found


def _previews(state: State) -> tuple[Preview, ...]:
    if not state.may_use_power_ups:
        return ()
    if state.turn.lit_bomb:
        return tuple(bomb.previews(state))
    return (*pickaxe.previews(state), *wrench.previews(state))
