"""The compiled duels as a `Batch`."""

from typing import Final

import numpy as np

from tumbledown.core.learning import Batch, BatchedPolicy, Steps
from tumbledown.games.throwdown.batch.duels import DISARMED, DUEL, ENDINGS, GOING, LIMIT, rules_record
from tumbledown.games.throwdown.batch.observing import observe
from tumbledown.games.throwdown.batch.rounds import AT_RANDOM, play
from tumbledown.games.throwdown.house_rules import ThrowdownRules
from tumbledown.games.throwdown.solver.hands import Array

_ENDINGS: Final = np.array(ENDINGS, object)
# By the winning seat; the last is for nobody.
_REWARDS: Final = np.array([1.0, -1.0, 0.0])


def is_compiled(rules: ThrowdownRules) -> bool:
    """The kernels know only the rulebook's school and arena, and always give the learner seat 0."""
    return not rules.extra_schools and rules.extra_arena == "none" and not rules.handicap


def generators(seed: int, count: int) -> Array:
    return np.random.SeedSequence(seed).generate_state(count, np.uint64)


class ThrowdownBatch(Batch):
    def __init__(self, rules: ThrowdownRules, count: int, opponent: BatchedPolicy | None) -> None:
        self._rules = rules_record(rules)
        self._duels = np.zeros(count, DUEL)
        self._opponent = opponent
        self._at_random = np.full(count, AT_RANDOM, np.int64)

    def reset(self, seed: int) -> Steps:
        duels = self._duels
        duels["generator"], duels["ending"] = generators(seed, len(duels)), DISARMED
        play(duels, self._rules, self._at_random, self._at_random)
        return self._steps()

    def step(self, numbers: Array) -> Steps:
        duels = self._duels
        if self._opponent is None:
            play(duels, self._rules, numbers, self._at_random)
            return self._steps()
        play(duels, self._rules, numbers, self._replies(duels, self._opponent))
        while len(rows := np.flatnonzero((duels["choices"][:, 0] == 0) & (duels["ending"] == GOING))):
            waiting = duels.take(rows)
            play(waiting, self._rules, numbers[rows], self._replies(waiting, self._opponent))
            duels.put(rows, waiting)
        return self._steps()

    def _replies(self, duels: Array, opponent: BatchedPolicy) -> Array:
        replies = np.zeros(len(duels), np.int64)
        if len(asked := np.flatnonzero(duels["choices"][:, 1])):
            replies[asked] = opponent(*observe(duels.take(asked), self._rules, 1))
        return replies

    def _steps(self) -> Steps:
        duels = self._duels
        endings = duels["ending"].copy()
        over, truncated = np.flatnonzero(endings), endings == LIMIT
        rewards, names = np.zeros(len(duels)), np.empty(len(duels), object)
        rewards[over], names[over] = _REWARDS[duels["winner"][over]], _ENDINGS[endings[over]]
        return Steps(
            *observe(duels, self._rules, 0), rewards, (endings != GOING) ^ truncated, truncated, names
        )
