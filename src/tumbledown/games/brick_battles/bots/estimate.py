"""Who is ahead: a logistic model of a few plain features, fitted on games between experts."""

import json
import math
from functools import cache
from importlib.resources import files
from typing import Final

from tumbledown.games.brick_battles.battlefield.field import Field
from tumbledown.games.brick_battles.battlefield.pieces import ALLOWANCE, Figure
from tumbledown.games.brick_battles.battlefield.reach import CLIMB, movement_item_of, way_up
from tumbledown.games.brick_battles.house_rules import BrickBattlesRules
from tumbledown.games.brick_battles.view import BrickBattlesView

WEIGHTS_FILE: Final = "estimate.json"


def moves_to_climb(field: Field, figure: Figure) -> float:
    """As the crow flies, with water counted double."""
    tower, river, y = field.camps[1 - figure.side].tower, field.river, figure.at[1]
    water = river.y + river.depth - y if figure.side == 0 else y + 1 - river.y
    bricks = tower.distance(figure.at) - 1 + CLIMB + min(max(water, 0), river.depth)
    return bricks / ALLOWANCE[figure.rank]


def features(rules: BrickBattlesRules, view: BrickBattlesView) -> dict[str, float]:
    """Each is the Knights' value less the Vampires'."""
    knights, vampires = (_side_features(rules, view, side) for side in (0, 1))
    return {name: knights[name] - vampires[name] for name in knights}


def win_chance(rules: BrickBattlesRules, view: BrickBattlesView) -> float:
    """The Knights'. A side that can climb the tower right now has won."""
    if view.side is not None and view.teams[view.side].may_climb:
        movers = (figure for figure in view.board.figures if figure.id in view.yet_to_move)
        if any(
            way_up(view.field, view.board, figure, movement_item_of(figure, view.round)) for figure in movers
        ):
            return float(view.side == 0)
    weights = _weights()
    odds = sum(weights[name] * value for name, value in features(rules, view).items())
    return 0.5 + math.tanh(odds / 2) / 2


def _side_features(rules: BrickBattlesRules, view: BrickBattlesView, side: int) -> dict[str, float]:
    figures = [figure for figure in view.board.figures if figure.side == side]
    in_the_way = view.teams[1 - side].plants_standing if rules.power_plants else 0
    moves = [moves_to_climb(view.field, figure) for figure in figures]
    # The enemy fires between a side's moves, so a run counts for most when the move is still to come.
    moves_next = view.phase == "shop" or (view.phase == "movement" and view.side == view.first != side)
    climbs = any(
        needed <= 1 and (moves_next or figure.id in view.yet_to_move)
        for figure, needed in zip(figures, moves, strict=True)
    )
    run = sum(0.5 ** max(needed - 1, 0) for needed in moves)
    guns = [gun for gun in view.guns if gun.side == side]
    has_fired = view.phase == "attacking" and view.side != side == view.first
    shots = sum(gun.status != "spent" for gun in guns) * (
        view.round > 1 and view.phase != "shop" and not has_fired
    )
    return {
        "figures": len(figures),
        "log_figures": math.log(len(figures) + 0.25),
        "crews": sum(gun.kind == "turret" for gun in guns),
        "power_ups": sum(figure.holds is not None for figure in figures) + len(view.teams[side].stock),
        "plants_down": 2 - in_the_way,
        "run": math.sqrt(run) * 0.4**in_the_way,
        "climbs": climbs and not in_the_way,
        "shots_to_come": shots,
    }


@cache
def _weights() -> dict[str, float]:
    weights: dict[str, float] = json.loads(files(__package__).joinpath(WEIGHTS_FILE).read_bytes())["weights"]
    return weights
