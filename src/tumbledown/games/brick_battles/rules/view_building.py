"""Builds the view of a state."""

import math

from tumbledown.games.brick_battles.battlefield.sizes import SIZES
from tumbledown.games.brick_battles.power_ups import POWER_UP_DETAILS
from tumbledown.games.brick_battles.released_english import SIDE_NAMES
from tumbledown.games.brick_battles.rules import bomb, firing, pickaxe, wrench
from tumbledown.games.brick_battles.state import State
from tumbledown.games.brick_battles.view import BrickBattlesView, Preview, Team
from tumbledown.physics import GRAVITY


def view_of(state: State) -> BrickBattlesView:
    in_turn = state.phase in ("movement", "attacking")
    return BrickBattlesView(
        field=state.field,
        board=state.board,
        round=state.round,
        phase=state.phase,
        side=state.side if in_turn else None,
        first=state.first if state.round else None,
        to_place=state.to_place,
        yet_to_move=tuple(f.id for seat in state.seats_of(state.side) for f in state.yet_to_move(seat)),
        guns=tuple(firing.guns(state)),
        lit_bomb=state.turn.lit_bomb,
        teams=(_team(state, 0), _team(state, 1)),
        drinks=state.drinks if state.rules.drinking else None,
        previews=_previews(state),
        power_ups=POWER_UP_DETAILS,
        sizes=SIZES,
        gravity=GRAVITY,
        opening_round=state.round == 1,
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
    )


def _previews(state: State) -> tuple[Preview, ...]:
    if not state.may_use_power_ups:
        return ()
    if state.turn.lit_bomb:
        return tuple(bomb.previews(state))
    return (*pickaxe.previews(state), *wrench.previews(state))
