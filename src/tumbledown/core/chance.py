"""Rules ask for a roll or a shot. Live play draws and simulates the answer; a replay reads it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from math import floor
from random import Random
from typing import Any, Generic, TypeVar

import msgspec

from tumbledown.core.errors import Invalid, quoted
from tumbledown.core.messages import message

T = TypeVar("T")


class Question(ABC, Generic[T]):
    """Something for the world to decide, such as where the dice lie after a flick."""

    @property
    @abstractmethod
    def answer_type(self) -> type[T]:
        """A type that msgspec writes to a record and reads back unchanged."""

    @abstractmethod
    def answer(self, rng: Random, film: bool) -> T:
        """Decide. Without `film` nobody is watching: leave out the trajectory, and change nothing else."""

    @abstractmethod
    def check(self, answer: T) -> None:
        """Raise `Invalid` if a recorded answer can't belong to this question."""


class Chance(ABC):
    @abstractmethod
    def roll(self, sides: int, secret_to: int | None = None) -> int:
        """A face from 1 to `sides`. `secret_to` names the only seat that may learn it."""

    @abstractmethod
    def ask(self, question: Question[T]) -> T: ...


class LiveChance(Chance):
    """Draws from a generator, and notes each outcome for the record."""

    def __init__(self, rng: Random, *, film: bool = False) -> None:
        self._rng = rng
        self._film = film
        self._outcomes: list[Any] = []

    def roll(self, sides: int, secret_to: int | None = None) -> int:
        face = floor(self._rng.random() * sides) + 1
        self._outcomes.append(face)
        return face

    def ask(self, question: Question[T]) -> T:
        answer = question.answer(self._rng, self._film)
        self._outcomes.append(answer)
        return answer

    def take(self) -> list[Any]:
        """The outcomes since the last call."""
        outcomes, self._outcomes = self._outcomes, []
        return outcomes


class RecordedChance(Chance):
    """Answers from a list of outcomes, as a record or a test gives them."""

    def __init__(self, outcomes: Sequence[Any]) -> None:
        self._left = list(reversed(outcomes))
        self.given: list[Any] = []  # each outcome as the rules got it

    def roll(self, sides: int, secret_to: int | None = None) -> int:
        face = self._next()
        if type(face) is not int or not 1 <= face <= sides:
            raise Invalid(message("core-impossible-roll", sides=sides, face=quoted(face)))
        self.given.append(face)
        return face

    def ask(self, question: Question[T]) -> T:
        try:
            answer = msgspec.convert(self._next(), question.answer_type)
        except msgspec.ValidationError as error:
            raise Invalid(message("core-malformed-outcome", cause=str(error)[:200])) from None
        question.check(answer)
        self.given.append(answer)
        return answer

    def finish(self) -> None:
        """Raise `Invalid` unless the rules asked for every outcome."""
        if self._left:
            raise Invalid(message("core-too-many-outcomes"))

    def _next(self) -> Any:
        if not self._left:
            raise Invalid(message("core-too-few-outcomes"))
        return self._left.pop()


def roll_off(chance: Chance) -> tuple[int, tuple[tuple[int, int], ...]]:
    """Both sides roll a d6 until one is higher. Gives that side, and every pair rolled."""
    pairs = [(chance.roll(6), chance.roll(6))]
    while pairs[-1][0] == pairs[-1][1]:
        pairs.append((chance.roll(6), chance.roll(6)))
    return int(pairs[-1][1] > pairs[-1][0]), tuple(pairs)
