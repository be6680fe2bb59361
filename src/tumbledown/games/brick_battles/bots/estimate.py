"""Who is ahead: a logistic model of the race to the towers and of what each side has."""

import json
import math
from functools import cache, lru_cache
from importlib.resources import files
from typing import Final

from tumbledown.games.brick_battles.battlefield.reach import movement_item_of, way_up
from tumbledown.games.brick_battles.bots.race import Army, HitRates, army_of, hit_rates, race
from tumbledown.games.brick_battles.house_rules import BrickBattlesRules
from tumbledown.games.brick_battles.view import BrickBattlesView

WEIGHTS_FILE: Final = "estimate.json"
# The log odds of a side that has left the enemy no figure.
_WON: Final = 6.0


def win_chance(rules: BrickBattlesRules, view: BrickBattlesView) -> float:
    """The Knights'. A side that can climb the tower right now has won."""
    if view.first is None:
        return 0.5
    if view.side is not None and view.teams[view.side].may_climb:
        movers = (figure for figure in view.board.figures if figure.id in view.yet_to_move)
        if any(
            way_up(view.field, view.board, figure, movement_item_of(figure, view.round)) for figure in movers
        ):
            return float(view.side == 0)
    return chance_from(log_odds(army_of(rules, view, 0), army_of(rules, view, 1), hit_rates(view)))


def chance_from(odds: float) -> float:
    return 0.5 + math.tanh(odds / 2) / 2


@lru_cache(maxsize=1024)
def log_odds(army: Army, enemy: Army, rates: HitRates) -> float:
    if not (army.runners and enemy.runners):
        return _WON if army.runners else -_WON
    weights = _weights()
    return sum(weights[name] * value for name, value in features(army, enemy, rates).items())


def features(army: Army, enemy: Army, rates: HitRates) -> dict[str, float]:
    """Each is the army's value less the enemy's. What a side has counts for less once a race is sure."""
    wins, loses = race(army, enemy, rates)
    undecided = 1 - wins - loses
    ours, theirs = _assets(army), _assets(enemy)
    return {
        "race": math.log((wins + undecided / 2 + 0.01) / (loses + undecided / 2 + 0.01)),
        **{name: (ours[name] - theirs[name]) * (0.4 + 0.6 * undecided) for name in ours},
    }


@lru_cache(maxsize=256)
def _assets(army: Army) -> dict[str, float]:
    """Crews, weapons and power plants count only in the race. A plant would else be worth a shot at once."""
    held = [*army.stock, *(runner.holds for runner in army.runners if runner.holds)]
    return {
        "figures": len(army.runners),
        "log_figures": math.log(len(army.runners)),
        "shields": held.count("shield"),
        "power_ups": min(len(held), 6),
        "shots_to_come": army.launchers + sum(runner.fires for runner in army.runners),
        "advance": sum(0.75**runner.rounds for runner in army.runners),
    }


@cache
def _weights() -> dict[str, float]:
    weights: dict[str, float] = json.loads(files(__package__).joinpath(WEIGHTS_FILE).read_bytes())["weights"]
    return weights
