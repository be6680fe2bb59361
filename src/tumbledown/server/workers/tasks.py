"""What runs in a worker. It imports nothing of the event loop, which would add 6 MB to each."""

import os
import pickle
import struct
import traceback
from array import array
from collections.abc import Callable
from io import BufferedIOBase
from random import Random, SystemRandom
from typing import Any, Final, TypeAlias

from tumbledown.core.actions import Action
from tumbledown.core.bots import Decision
from tumbledown.core.chance import Chance, LiveChance
from tumbledown.core.game import AnyGame
from tumbledown.core.house_rules import HouseRules
from tumbledown.core.processes import socket_to_parent
from tumbledown.match.bots import make_bot
from tumbledown.match.match import Match

Step: TypeAlias = Callable[[Chance], Match]

# A task's result, or else its error.
Answer: TypeAlias = tuple[Any, Exception | None]

# Before each pickled task and answer.
LENGTH: Final = struct.Struct("!Q")
_ROLLS_A_READ: Final = 512


def answer_tasks() -> None:
    """Until the server closes its end."""
    with socket_to_parent().makefile("rwb") as server:
        while header := server.read(LENGTH.size):
            answer = _answer(server, *LENGTH.unpack(header))
            server.writelines([LENGTH.pack(len(answer)), answer])
            server.flush()
            del answer


def _answer(server: BufferedIOBase, length: int) -> bytes:
    try:
        return pickle.dumps((pickle.loads(server.read(length))(), None), pickle.HIGHEST_PROTOCOL)
    except Exception as error:
        error.add_note(trace := f"In the worker: {traceback.format_exc()}")
        try:
            return pickle.dumps((None, error))
        except Exception:
            return pickle.dumps((None, RuntimeError(trace)))


class _Entropy(SystemRandom):
    """The operating system's randomness, read in blocks, to save a system call for each die."""

    def __init__(self) -> None:
        super().__init__()
        self._unused = array("Q")

    def random(self) -> float:
        if not self._unused:
            self._unused.frombytes(os.urandom(self._unused.itemsize * _ROLLS_A_READ))
        return (self._unused.pop() >> 11) / 2**53


entropy = _Entropy()


class _SecondTry(LiveChance):
    """Gives the faces that the first try rolled before it draws new ones."""

    def __init__(self, rolled: list[int]) -> None:
        super().__init__(entropy, film=True)
        self._rolled = rolled

    def roll(self, sides: int, secret_to: int | None = None) -> int:
        if not self._rolled:
            return super().roll(sides, secret_to)
        self._outcomes.append(face := self._rolled.pop(0))
        return face


def apply_step(step: Step, rolled: list[int]) -> tuple[Match, list[Any]]:
    chance = _SecondTry(rolled)
    return step(chance), chance.take()


def prepare_bot(game: AnyGame, name: str, rules: HouseRules) -> None:
    make_bot(game, name).prepare(rules)


def choose_action(game: AnyGame, name: str, decision: Decision[Any, Any]) -> Action:
    return make_bot(game, name).choose(decision, Random())
