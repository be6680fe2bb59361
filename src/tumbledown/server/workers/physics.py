"""Rolls the dice and runs the physics for live tables, from the operating system's randomness."""

import logging
from typing import Any, TypeVar

from tumbledown.core.chance import LiveChance, Question
from tumbledown.core.errors import Refusal, TumbledownError
from tumbledown.core.messages import message
from tumbledown.core.registry import load_game
from tumbledown.match.match import Match
from tumbledown.server.workers.pool import WorkerPool
from tumbledown.server.workers.tasks import Step, apply_step, entropy

log = logging.getLogger(__name__)

T = TypeVar("T")


class _NeedsWorker(Exception):
    pass


class _DiceOnly(LiveChance):
    def ask(self, question: Question[T]) -> T:
        raise _NeedsWorker


class PhysicsPool:
    def __init__(self, workers: WorkerPool) -> None:
        self._workers = workers

    async def apply(self, step: Step) -> tuple[Match, list[Any]]:
        """The match after a step, and its outcomes. There is no seed to guess or to leak.

        Most steps only roll dice, and are over in microseconds. One that asks for more starts again in a
        worker; rules are pure, so the first try leaves no trace.
        """
        chance = _DiceOnly(entropy)
        try:
            try:
                return step(chance), chance.take()
            except _NeedsWorker:
                return await self._workers.run(apply_step, step, chance.take())
        except TumbledownError:
            raise
        except Exception:
            log.exception("A game's rules failed.")
            raise Refusal("fault", message("table-game-fault")) from None

    async def warm_up(self, game_id: str) -> None:
        """Start a worker now, so that the first shot doesn't wait for one."""
        await self._workers.run(load_game, game_id)
