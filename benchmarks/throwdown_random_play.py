"""Decisions a second in random play: Throwdown through `Runner`, beside OpenSpiel's Python games.

Throwdown's figure includes each seat's view, the check of each action, the events and the record. Every
contender runs in short turns, one after another, and is judged by its median in CPU time.
"""

import importlib
import itertools
import statistics
import time
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from tumbledown.core.bots import RandomBot
from tumbledown.games.throwdown.game import Throwdown
from tumbledown.games.throwdown.house_rules import ThrowdownRules
from tumbledown.match.runner import Runner

TURNS = 25
DECISIONS_A_TURN = 2000
PEERS = ("python_kuhn_poker", "python_tic_tac_toe")

_seeds = itertools.count()
_rng = Random(0)


def play_throwdown(rules: ThrowdownRules) -> int:
    return Runner(Throwdown(), rules, [RandomBot(), RandomBot()], next(_seeds)).finish().step


def play_open_spiel(game: Any) -> int:
    state, decisions = game.new_initial_state(), 0
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(_rng.choice(state.chance_outcomes())[0])
        else:
            state.apply_action(_rng.choice(state.legal_actions()))
            decisions += 1
    return decisions


def rate(play: Callable[[], int]) -> float:
    decisions, start = 0, time.process_time()
    while decisions < DECISIONS_A_TURN:
        decisions += play()
    return decisions / (time.process_time() - start)


def main() -> None:
    importlib.import_module("open_spiel.python.games")  # registers them
    pyspiel = importlib.import_module("pyspiel")
    everything = ThrowdownRules(criticals=True, schools=True, arena="rocky-outcrop", rerolls="secret")
    contenders: dict[str, Callable[[], int]] = {
        "Throwdown": partial(play_throwdown, ThrowdownRules()),
        "Throwdown, every optional rule": partial(play_throwdown, everything),
        **{f"OpenSpiel {name}": partial(play_open_spiel, pyspiel.load_game(name)) for name in PEERS},
    }
    turns = [{name: rate(play) for name, play in contenders.items()} for _ in range(TURNS)]
    for name in contenders:
        rates = [turn[name] for turn in turns]
        ratio = statistics.median(turn["Throwdown"] / turn[name] for turn in turns)
        print(
            f"{name:<32}{statistics.median(rates):>8,.0f} decisions a second "
            f"(best turn {max(rates):,.0f}; Throwdown is {ratio:.2f}× this)"
        )


if __name__ == "__main__":
    main()
