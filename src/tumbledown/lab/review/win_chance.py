"""Reads the win chance in a match's positions, from the game's estimate or else by rollouts."""

import time
from collections.abc import Sequence
from random import Random
from statistics import fmean
from typing import Any, Final

from tumbledown.core.advice import Estimate
from tumbledown.core.bots import Bot
from tumbledown.core.parts import estimate_of
from tumbledown.lab.lead import spread
from tumbledown.lab.rollouts import roll_out, score
from tumbledown.match.match import Match

ROLLOUT_SECONDS: Final = 20
ROLLOUT_COUNTS: Final = (256, 128, 64, 32, 16)
# Each position is played out for itself and for about this many actions.
_PLAYED_OUT: Final = 4
# Tries of an action that has chance in it. With physics, a whole match shares a budget of them.
MOST_TRIES: Final = 64
FEWEST_TRIES: Final = 4
TRIES_WITH_PHYSICS: Final = 300


class WinChanceEstimator:
    """`steps` are the moments that there is time to judge, and `tries` the samples that each deserves."""

    def __init__(self, moments: Sequence[Match], bot: Bot[Any, Any], steps_with_chance: int) -> None:
        self._bot = bot
        game, rules = moments[0].game, moments[0].rules
        live = [match for match in moments if not match.result]
        self._estimates = {match.step: estimate_of(game, rules, match.state) for match in live}
        self.by_rollouts = bool(live) and not any(self._estimates.values())
        self.steps = set(self._estimates)
        self.tries = MOST_TRIES
        if self.by_rollouts:
            started = time.process_time()
            for pilot in range(3):
                roll_out(live[len(live) // 2], bot, Random(pilot))
            affordable = 3 * ROLLOUT_SECONDS / max(1e-4, time.process_time() - started) / _PLAYED_OUT
            self.tries = next((n for n in ROLLOUT_COUNTS if n * len(live) <= affordable), ROLLOUT_COUNTS[-1])
            self.steps = {match.step for match in spread(live, max(1, int(affordable / self.tries)))}
        elif game.uses_physics:
            self.tries = max(FEWEST_TRIES, min(MOST_TRIES, TRIES_WITH_PHYSICS // max(1, steps_with_chance)))

    def at_moment(self, match: Match) -> Estimate | None:
        """The chance at one of the match's own moments, if it can be had."""
        if match.result:
            return Estimate(score(match.result), exact=True)
        if not self.by_rollouts or match.step not in self.steps:
            return self._estimates[match.step]
        # The same draws at every moment, so that differences between moments have less noise.
        return Estimate(fmean(score(roll_out(match, self._bot, Random(n)).result) for n in range(self.tries)))

    def sample(self, match: Match, rng: Random) -> float | None:
        """One reading of a position that didn't arise."""
        if match.result:
            return score(match.result)
        if self.by_rollouts:
            return score(roll_out(match, self._bot, rng).result)
        estimate = estimate_of(match.game, match.rules, match.state)
        return estimate.win_chance if estimate else None
