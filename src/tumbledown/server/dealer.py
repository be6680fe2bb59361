"""Rolls the dice and runs the physics for live tables."""

import secrets
from collections.abc import Callable
from random import Random
from typing import Any, TypeAlias, TypeVar

from tumbledown.core.chance import Chance, LiveChance, Question
from tumbledown.core.registry import load_game
from tumbledown.match.match import Match
from tumbledown.server.workers import Workers

T = TypeVar("T")
Step: TypeAlias = Callable[[Chance], Match]


class _NeedsWorker(Exception):
    pass


class _DiceOnly(LiveChance):
    def ask(self, question: Question[T]) -> T:
        raise _NeedsWorker


class Dealer:
    def __init__(self, workers: Workers) -> None:
        self._workers = workers

    async def deal(self, step: Step) -> tuple[Match, list[Any]]:
        """The match after a step, and its outcomes. Each step has a new secret seed, which is never kept.

        Most steps only roll dice, and are over in microseconds. One that asks for more starts again in a
        worker, with the same seed; rules are pure, so the first try leaves no trace.
        """
        seed = secrets.randbits(256)
        try:
            chance = _DiceOnly(Random(seed))
            return step(chance), chance.take()
        except _NeedsWorker:
            return await self._workers.run(_deal, step, seed)

    async def warm_up(self, game_id: str) -> None:
        """Start a worker now, so that the first shot doesn't wait for one."""
        await self._workers.run(load_game, game_id)


def _deal(step: Step, seed: int) -> tuple[Match, list[Any]]:
    chance = LiveChance(Random(seed), film=True)
    return step(chance), chance.take()
