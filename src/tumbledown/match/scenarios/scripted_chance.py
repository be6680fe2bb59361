"""Chance with a step's scripted rolls and seed."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import Final, TypeVar

from tumbledown.core.chance import Chance, Question
from tumbledown.core.errors import Invalid
from tumbledown.core.messages import message
from tumbledown.core.scenario import ScenarioStep

T = TypeVar("T")

# In one action. Scripted ties could make a roll-off last for ever.
MOST_ROLLS: Final = 1000


@dataclass(frozen=True)
class _Seeded(Question[T]):
    question: Question[T]
    seed: int

    @property
    def answer_type(self) -> type[T]:
        return self.question.answer_type

    def answer(self, rng: Random, film: bool) -> T:
        return self.question.answer(Random(self.seed), film)

    def check(self, answer: T) -> None:
        self.question.check(answer)


class ScriptedChance(Chance):
    """`rolled` counts each kind of die in this try. A scripted roll isn't among a move's outcomes."""

    def __init__(self, step: ScenarioStep, rolled: Mapping[int, int], chance: Chance) -> None:
        self._step = step
        self._chance = chance
        self._rolls_left = MOST_ROLLS
        self.rolled = Counter(rolled)

    def roll(self, sides: int, secret_to: int | None = None) -> int:
        if not (faces := self._step.rolls.get(f"d{sides}")):
            return self._chance.roll(sides, secret_to)
        face = faces[self.rolled[sides] % len(faces)]
        self.rolled[sides] += 1
        self._rolls_left -= 1
        if face > sides:
            raise Invalid(message("core-impossible-roll", sides=sides, face=str(face)[:20]))
        if self._rolls_left < 0:
            raise Invalid(message("scenario-endless-rolls"))
        return face

    def ask(self, question: Question[T]) -> T:
        seed = self._step.seed
        return self._chance.ask(question if seed is None else _Seeded(question, seed))
