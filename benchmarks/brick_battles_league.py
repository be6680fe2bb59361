"""Brick Battles' bots against scripted styles and each other, on the standard and skirmish maps.

Each game is saved as it ends, so a run can be stopped and resumed. Pairings take turns, so they stay even.
"""

import argparse
import statistics
import time
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from random import Random
from typing import Any

import msgspec

from tumbledown.core.actions import Action
from tumbledown.core.bots import Bot, Decision
from tumbledown.games.brick_battles.bots import styles
from tumbledown.games.brick_battles.game import BrickBattles
from tumbledown.games.brick_battles.house_rules import BrickBattlesRules
from tumbledown.match.bots import import_bot
from tumbledown.match.runner import Runner

GAME = BrickBattles()
FIRST_SEED = 7_000_000  # tuning and the fit used lower ones
LONG = {"standard": 25, "skirmish": 12}  # rounds
STYLES = {style.__name__: style for style in styles.ALL}
PAIRINGS = [
    "master,master",
    "master,expert",
    *(f"{bot},{style.__name__}" for style in styles.HELD_OUT for bot in ("expert", "master")),
]


class Outcome(msgspec.Struct):
    """`winner` and `first` are places in the pairing. `seconds` is the CPU time of its first bot's turns."""

    pairing: str
    map: str
    number: int
    winner: int | None
    first: int
    ending: str
    rounds: int
    seconds: list[float]


class Timed(Bot[Any, Any]):
    def __init__(self, bot: Bot[Any, Any]) -> None:
        self.bot = bot
        self.turns: dict[object, float] = defaultdict(float)

    def choose(self, decision: Decision[Any, Any], rng: Random) -> Action:
        began = time.process_time()
        action = self.bot.choose(decision, rng)
        self.turns[decision.view.round, decision.view.phase] += time.process_time() - began
        return action


def play(pairing: str, map_name: str, number: int) -> Outcome:
    """The bots change sides from one game to the next."""
    one, other = (STYLES[name]() if name in STYLES else import_bot(GAME, name) for name in pairing.split(","))
    timed, side = Timed(one), number % 2
    bots = [other, timed] if side else [timed, other]
    last = Runner(GAME, BrickBattlesRules(map=map_name), bots, FIRST_SEED + number).finish()
    assert last.result
    winner = None if last.result.winner is None else last.result.winner ^ side
    seconds = [round(each, 4) for each in timed.turns.values()]
    return Outcome(
        pairing, map_name, number, winner, last.state.first ^ side, last.result.ending, last.turns, seconds
    )


def report(outcomes: Iterable[Outcome]) -> None:
    groups = defaultdict(list)
    for outcome in outcomes:
        groups[outcome.map, outcome.pairing].append(outcome)
    print("map       pairing                 games   won  lost first tower elim. short  rounds  ms a turn")
    for (map_name, pairing), games in sorted(groups.items()):
        shares = [
            [game.winner == 0 for game in games],
            [game.winner == 1 for game in games],
            [game.winner == game.first for game in games],
            [game.ending == "tower" for game in games],
            [game.ending == "elimination" for game in games],
            [game.rounds <= LONG[map_name] for game in games],
        ]
        rounds, turns = sorted(game.rounds for game in games), [each for g in games for each in g.seconds]
        print(
            f"{map_name:9} {pairing:23} {len(games):5}",
            *(f"{100 * statistics.mean(share):5.1f}" for share in shares),
            f"{statistics.median_low(rounds):4},{rounds[int(0.95 * len(rounds))]:3}",
            f"{1000 * statistics.mean(turns):5.0f},{1000 * max(turns):4.0f}",
        )
    print("Shares are percentages. Rounds: the median and 95th percentile. A turn: the mean and the most.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="where the outcomes are kept")
    parser.add_argument("pairings", nargs="*", default=PAIRINGS, help="such as expert,Camper")
    parser.add_argument("--games", type=int, default=200, help="for each pairing on each map")
    parser.add_argument("--seconds", type=float, default=float("inf"), help="stop after this long")
    arguments, began = parser.parse_intermixed_args(), time.monotonic()
    with arguments.file.open("a+b", buffering=0) as file:
        saved = msgspec.json.Decoder(Outcome).decode_lines(arguments.file.read_bytes())
        outcomes = {(each.pairing, each.map, each.number): each for each in saved}
        for number in range(arguments.games):
            if time.monotonic() - began > arguments.seconds:
                break
            for key in ((pairing, name, number) for pairing in arguments.pairings for name in LONG):
                if key not in outcomes:
                    outcomes[key] = play(*key)
                    file.write(msgspec.json.encode(outcomes[key]) + b"\n")
    report(outcomes.values())


if __name__ == "__main__":
    main()
