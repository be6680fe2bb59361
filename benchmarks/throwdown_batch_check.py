"""Holds the compiled Throwdown engine to the real rules: python benchmarks/throwdown_batch_check.py [STEPS]

Under sampled house rules, `vector_env` and the rules play the same matches with the same dice. Every
observation, mask, reward and ending must be equal. Half of the runs have the built-in random opponent. In
the others, the opponent's choice is a checksum of all that it sees, so a fault there shows too.
"""

import sys
import zlib
from collections import Counter
from random import Random
from typing import Any

import numpy as np

from tumbledown import Chance, Match
from tumbledown.core.actions import Resign
from tumbledown.core.learning import Array
from tumbledown.envs import PolicyBot, vector_env
from tumbledown.envs.layout import Layout, load_layout
from tumbledown.games.throwdown.batch.engine import generators

# The share of the learner's numbers that ignore the mask.
CARELESS = 0.003


class SameDice(Chance):
    """The engine's generator, in Python."""

    def __init__(self, state: int) -> None:
        self._state = state

    def roll(self, sides: int, secret_to: int | None = None) -> int:
        self._state = bits = (self._state + 0x9E3779B97F4A7C15) % 2**64
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB % 2**64
        return ((bits >> 32) * sides >> 32) + 1

    def ask(self, question: Any) -> Any:
        raise AssertionError("Throwdown has no physics.")


def by_checksum(observation: Array, mask: Array) -> int:
    allowed = np.flatnonzero(mask)
    return int(allowed[zlib.crc32(observation.tobytes()) % len(allowed)])


class RealDuel:
    def __init__(self, layout: Layout, generator: int, at_random: bool) -> None:
        self._layout, self._dice, self._at_random = layout, SameDice(generator), at_random
        self.match = Match.start(layout.game, layout.rules, 2, self._dice)

    def options(self, seat: int) -> Any:
        if seat not in self.match.to_act:
            return {self._layout.wait: None}
        return self._layout.encoding.options(self.match.decision(seat), ())

    def seen(self, seat: int) -> tuple[Array, Array]:
        return self._layout.observation(self.match.view(seat), seat, ()), self._layout.mask(
            self.options(seat)
        )

    def step(self, number: int) -> None:
        if self.match.result:
            self.match = Match.start(self._layout.game, self._layout.rules, 2, self._dice)
            return
        self.match = self.match.after(0, self.options(0).get(number, Resign()), self._dice)
        while self.match.to_act == (1,):
            options = self.options(1)
            if self._at_random:
                reply = sorted(options)[self._dice.roll(len(options)) - 1]
            else:
                reply = by_checksum(*self.seen(1))
            self.match = self.match.after(1, options[reply], self._dice)

    def outcome(self) -> tuple[float, bool, bool, str | None]:
        if not (result := self.match.result):
            return 0, False, False, None
        return {0: 1, 1: -1, None: 0}[result.winner], result.finished, not result.finished, result.ending


def sample_rules(rng: Random) -> dict[str, Any]:
    return {
        "dice": rng.sample([4, 6, 8, 10, 12], rng.choice([1, 2, 3, 4, 5, 5, 5])),
        "stances": ["attack", *rng.sample(["block", "riposte"], rng.choice([0, 1, 2, 2, 2, 2]))],
        "retrieve_spare": rng.random() < 0.5,
        "rounds_to_win": rng.randint(1, 3),
        "hit": rng.choice(["card", "card", "owned", "none"]),
        "clash": rng.choice(["owned", "card"]),
        "riposte_counters": rng.random() < 0.5,
        "rerolls": rng.choice(["open", "secret"]),
        "criticals": rng.random() < 0.5,
        "arena": rng.choice(["none", "rocky-outcrop"]),
        "schools": rng.random() < 0.5,
        "school_use": rng.choice(["exchange", "match", "always"]),
        "exchange_limit": rng.choice([7, 200, 200]),
    }


def compare(rules: dict[str, Any], seed: int, matches: int, steps: int) -> Counter[str]:
    """Counts the phases and endings that were compared. Odd seeds have the random opponent."""
    layout, rng, met = load_layout("throwdown", rules), Random(seed), Counter[str]()
    opponent: Any = "random" if seed % 2 else PolicyBot("throwdown", by_checksum)
    engine = vector_env("throwdown", matches, rules, opponent)
    assert engine.compiled
    observations, _ = engine.reset(seed=seed)
    states = generators(int(np.random.default_rng(seed).integers(2**63)), matches).tolist()
    duels = [RealDuel(layout, state, opponent == "random") for state in states]
    for step in range(steps):
        for duel, *seen in zip(duels, observations, engine.action_masks(), strict=True):
            assert all(map(np.array_equal, seen, duel.seen(0))), (seed, step, duel.match.state)
            met[duel.match.result.ending if duel.match.result else duel.match.state.phase] += 1
        numbers = [
            rng.randrange(-9, 99) if rng.random() < CARELESS else rng.choice(list(duel.options(0)))
            for duel in duels
        ]
        observations, rewards, terminated, truncated, infos = engine.step(np.array(numbers))
        outcomes = zip(rewards, terminated, truncated, infos["ending"], strict=True)
        for duel, number, outcome in zip(duels, numbers, outcomes, strict=True):
            duel.step(number)
            assert outcome == duel.outcome(), (seed, step, duel.match.state)
    return met


def main(steps: str = "1000000") -> None:
    rng, met, runs = Random(0), Counter[str](), 0
    while met.total() < int(steps):
        met += compare({} if runs < 20 else sample_rules(rng), runs, matches=20, steps=125)
        runs += 1
    print(f"{met.total():,} steps in {runs} runs are all equal.")
    for name, count in met.most_common():
        print(f"  {name:<16}{count:>9,}")


if __name__ == "__main__":
    main(*sys.argv[1:])
