"""How strong Throwdown's bots are, and how quickly the expert decides.

python benchmarks/throwdown_bots.py [MATCHES]
"""

import sys
import time
from collections.abc import Sequence
from random import Random
from statistics import mean, quantiles
from typing import Any

from scipy.stats import binomtest

from tumbledown.core.actions import Action
from tumbledown.core.bots import Bot, Decision, RandomBot
from tumbledown.games.throwdown.actions import STANCES, Play
from tumbledown.games.throwdown.bots.casual import Casual
from tumbledown.games.throwdown.bots.expert import Expert
from tumbledown.games.throwdown.dice import SLOT, guess, owned
from tumbledown.games.throwdown.game import Throwdown
from tumbledown.games.throwdown.house_rules import ThrowdownRules
from tumbledown.games.throwdown.view import View
from tumbledown.match.runner import Runner

AnyBot = Bot[Any, Any]


class Newcomer(Bot[ThrowdownRules, View]):
    """A model of somebody who has just read the rules. It is a guess: no person's play was measured.

    It sees both hands, and asks only what beats the opponent's two highest dice. It attacks with its own two
    highest if they are higher, or else blocks with as few dice as would hold, or else ripostes with its
    highest. Now and then it takes a stance on a whim, with its highest dice.
    """

    def __init__(self, whims: float) -> None:
        self._whims = whims

    def choose(self, decision: Decision[ThrowdownRules, View], rng: Random) -> Action:
        if decision.view.phase != "play":
            return decision.offers[0].action
        mine = decision.view.hands[decision.seat]
        threat = sum(sorted(guess(decision.view.hands[1 - decision.seat]))[-2:])
        ranked = sorted(owned(mine), key=lambda die: -mine[SLOT[die]])
        faces = [mine[SLOT[die]] for die in ranked]
        holding = [size for size in range(2, len(faces) + 1) if sum(faces[:size]) >= threat]
        if rng.random() < self._whims:
            stance = rng.choice([stance for stance in STANCES if stance != "block" or len(faces) > 1])
        else:
            stance = "attack" if sum(faces[:2]) > threat else "block" if holding else "riposte"
        size = {"attack": 2, "block": min(holding, default=2), "riposte": 1}[stance]
        return Play(stance, tuple(sorted(ranked[:size])))


class Blocker(Bot[ThrowdownRules, View]):
    """Blocks with its highest dice, as long as it has two."""

    def __init__(self, dice: int) -> None:
        self._dice = dice

    def choose(self, decision: Decision[ThrowdownRules, View], rng: Random) -> Action:
        if decision.view.phase != "play":
            return decision.offers[0].action
        mine = decision.view.hands[decision.seat]
        ranked = sorted(owned(mine), key=lambda die: -mine[SLOT[die]])
        return Play("block" if ranked[1:] else "attack", tuple(sorted(ranked[: self._dice])))


class TimedExpert(Expert):
    def __init__(self) -> None:
        self.seconds: list[float] = []

    def choose(self, decision: Decision[ThrowdownRules, View], rng: Random) -> Action:
        start = time.thread_time()
        action = super().choose(decision, rng)
        self.seconds.append(time.thread_time() - start)
        return action


def contest(bots: Sequence[AnyBot], rules: ThrowdownRules, matches: int, first_seed: int = 0) -> str:
    """The first bot's share of the matches, with a 95% interval. The seats swap for each match."""
    won = unfinished = 0
    for bot in bots:
        bot.prepare(rules)
    for seed in range(first_seed, first_seed + matches):
        result = Runner(Throwdown(), rules, bots[::-1] if seed % 2 else bots, seed).finish().result
        assert result
        won += result.winner == seed % 2
        unfinished += not result.finished
    low, high = binomtest(won, matches).proportion_ci(method="wilson")
    stalled = f", {unfinished} unfinished" if unfinished else ""
    return f"{won / matches:.1%} of {matches} ({low:.1%} to {high:.1%}){stalled}"


def main(matches: int) -> None:
    rules, expert = ThrowdownRules(), TimedExpert()
    print("expert against random:", contest([expert, RandomBot()], rules, matches))
    print("expert against casual:", contest([expert, Casual()], rules, matches))
    print("casual against random:", contest([Casual(), RandomBot()], rules, matches))
    for whims in (0, 1 / 6, 1 / 3):
        share = contest([Newcomer(whims), Casual()], rules, matches)
        print(f"model newcomer with {whims:.0%} whims against casual: {share}")
    for dice in (2, 3, 5):
        print(
            f"always a Block of {dice} dice against casual:",
            contest([Blocker(dice), Casual()], rules, matches),
        )
    average, slow = mean(expert.seconds) * 1e3, quantiles(expert.seconds, n=100)[-1] * 1e3
    print(f"the expert decides in {average:.2f} ms of CPU time; 99% of decisions within {slow:.2f} ms")
    options = {
        "secret re-rolls": ThrowdownRules(rerolls="secret"),
        "every optional rule": ThrowdownRules(criticals=True, schools=True, arena="rocky-outcrop"),
    }
    for name, rules in options.items():
        expert = TimedExpert()
        share = contest([expert, Casual()], rules, matches // 4)
        print(f"expert against casual, {name}: {share}; {mean(expert.seconds) * 1e3:.2f} ms a decision")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 600)
