"""Turns of Brick Battles in which a newcomer could go wrong, each as the Knights' view and offers."""

from random import Random
from typing import Any

from msgspec.structs import replace

from tumbledown.core.chance import LiveChance
from tumbledown.games.brick_battles.actions import QuickSetUp
from tumbledown.games.brick_battles.game import BrickBattles
from tumbledown.games.brick_battles.house_rules import BrickBattlesRules
from tumbledown.games.brick_battles.state import State, Turn

GAME = BrickBattles()


def cases() -> dict[str, Any]:
    start = _second_round()
    ruins = tuple(replace(plant, out=plant.id != "KP2") for plant in start.board.power_plants)
    ruined = replace(start, board=replace(start.board, power_plants=ruins))
    boat = replace(start, stock=((0, "boat"),))
    turns = {
        "wrench": _with_figure(ruined, "K2", holds="wrench", jobs_done=1),
        "boat_inland": boat,
        "boat_on_bank": _with_figure(boat, "K4", at=(2, start.field.river.y - 1)),
        "climb": _with_figure(ruined, "K5", at=start.field.camps[1].foot[0]),
        "extra_strike": replace(
            _with_figure(start, "V2", holds="shield"),
            phase="attacking",
            stock=((0, "extra-strike"),),
            turn=Turn(fired=frozenset({"KL1"})),
        ),
    }
    return {
        name: {"view": GAME.view(state, 0), "offers": GAME.offers(state, 0)} for name, state in turns.items()
    }


def _second_round() -> State:
    chance = LiveChance(Random(1))
    state, _ = GAME.start(BrickBattlesRules(map="skirmish"), 2, chance)
    for seat in (0, 1):
        state, _ = GAME.apply(state, seat, QuickSetUp(), chance)
    return replace(state, round=2, side=0, first=0, acting=(0,))


def _with_figure(state: State, name: str, **changes: Any) -> State:
    figures = tuple(replace(each, **changes) if each.id == name else each for each in state.board.figures)
    return replace(state, board=replace(state.board, figures=figures))
