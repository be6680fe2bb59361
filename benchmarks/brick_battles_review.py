"""How long a battle's review takes, how often it blames a strong bot, and how often it finds a blunder.

Usage: python benchmarks/brick_battles_review.py [BATTLES]
"""

import sys
import time
from collections import Counter
from random import Random
from typing import Any

from msgspec.structs import replace

from tumbledown.core.actions import Action
from tumbledown.core.bots import Bot, Decision, RandomBot
from tumbledown.core.parts import advice_of
from tumbledown.core.registry import load_game
from tumbledown.games.brick_battles.actions import Move
from tumbledown.lab.review.highlights import LEAST_SHOWN
from tumbledown.lab.review.review import review_record
from tumbledown.match.bots import bot_types
from tumbledown.match.replay import replay
from tumbledown.match.runner import Runner

GAME = load_game("brick-battles")
BOTS = bot_types(GAME)
BLUNDERS = 0.1


class Reordering(Bot[Any, Any]):
    """The master, but it moves its figures and fires its guns in another order. That is no mistake."""

    def choose(self, decision: Decision[Any, Any], rng: Random) -> Action:
        free = {gun.id for gun in decision.view.guns if gun.status == "ready" and not gun.forfeits}
        if shots := [one for one in decision.offers if getattr(one.action, "gun", None) in free]:
            return BOTS["master"]().choose(replace(decision, offers=[shots[-1], decision.offers[-1]]), rng)
        advice = advice_of(GAME, decision)
        assert advice
        best, last = advice.options[0].action, advice.options[-1].action
        return last if isinstance(last, Move) else best


class Blundering(Bot[Any, Any]):
    def choose(self, decision: Decision[Any, Any], rng: Random) -> Action:
        return (RandomBot if rng.random() < BLUNDERS else BOTS["expert"])().choose(decision, rng)


def main(battles: int) -> None:
    players: dict[str, type[Bot[Any, Any]]] = {
        **BOTS,
        "reordering": Reordering,
        "blundering": Blundering,
    }
    decisions, blamed, seconds = Counter[str](), Counter[str](), []
    for seed in range(battles):
        names = (("master", "reordering"), ("casual", "blundering"), ("expert", "random"))[seed % 3]
        runner = Runner(GAME, GAME.rules_type(), [players[name]() for name in names], seed)
        runner.finish()
        moments, started = list(replay(runner.record)), time.process_time()
        review = review_record(runner.record, moments)
        seconds.append(time.process_time() - started)
        decisions.update(names[move.actor] for move in runner.record.moves)
        blamed.update(names[one.seat] for one in review.mistakes if one.cost >= LEAST_SHOWN)
    print(f"a review takes {sum(seconds) / battles:.1f} CPU-s, and at most {max(seconds):.1f}")
    for name, count in decisions.items():
        print(f"{name}: {blamed[name]} of {count} decisions are shown as mistakes")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 6)
