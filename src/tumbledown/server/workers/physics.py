"""Rolls the dice and runs the physics for live tables, from the operating system's randomness."""

import os
from array import array
from collections.abc import Callable
from random import SystemRandom
from typing import Any, Final, TypeAlias, TypeVar

from tumbledown.core.chance import Chance, LiveChance, Question
from tumbledown.core.registry import load_game
from tumbledown.match.match import Match
from tumbledown.server.workers.pool import WorkerPool

T = TypeVar("T")
Step: TypeAlias = Callable[[Chance], Match]

_ROLLS_A_READ: Final = 512


class _Entropy(SystemRandom):
    """The operating system's randomness, read in blocks, to save a system call for each die."""

    def __init__(self) -> None:
        super().__init__()
        self._unused = array("Q")

    def random(self) -> float:
        if not self._unused:
            self._unused.frombytes(os.urandom(self._unused.itemsize * _ROLLS_A_READ))
        return (self._unused.pop() >> 11) / 2**53


_entropy = _Entropy()


class _NeedsWorker(Exception):
    pass


class _DiceOnly(LiveChance):
    def ask(self, question: Question[T]) -> T:
        raise _NeedsWorker


class _SecondTry(LiveChance):
    """Gives the faces that the first try rolled before it draws new ones."""

    def __init__(self, rolled: list[int]) -> None:
        super().__init__(_entropy, film=True)
        self._rolled = rolled

    def roll(self, sides: int, secret_to: int | None = None) -> int:
        if not self._rolled:
            return super().roll(sides, secret_to)
        self._outcomes.append(face := self._rolled.pop(0))
        return face


class PhysicsPool:
    def __init__(self, workers: WorkerPool) -> None:
        self._workers = workers

    async def apply(self, step: Step) -> tuple[Match, list[Any]]:
        """The match after a step, and its outcomes. There is no seed to guess or to leak.

        Most steps only roll dice, and are over in microseconds. One that asks for more starts again in a
        worker; rules are pure, so the first try leaves no trace.
        """
        chance = _DiceOnly(_entropy)
        try:
            return step(chance), chance.take()
        except _NeedsWorker:
            return await self._workers.run(_apply, step, chance.take())

    async def warm_up(self, game_id: str) -> None:
        """Start a worker now, so that the first shot doesn't wait for one."""
        await self._workers.run(load_game, game_id)


def _apply(step: Step, rolled: list[int]) -> tuple[Match, list[Any]]:
    chance = _SecondTry(rolled)
    return step(chance), chance.take()
