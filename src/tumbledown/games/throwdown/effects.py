"""What an arena or a school must provide. Each lives in one module of `arenas` or `schools`."""

import importlib
import pkgutil
from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property
from typing import ClassVar, Literal, TypeVar

from msgspec import Struct

from tumbledown.core.actions import Event
from tumbledown.core.messages import Message, Text, english, message
from tumbledown.games.throwdown.dice import Dice
from tumbledown.games.throwdown.dice_in_play import DiceInPlay


def effect_text(effect_id: str, part: Literal["title", "blurb", "question", "verb"]) -> Message:
    """`question` asks for the decision, and `verb` says what is done to the dice picked."""
    return message(f"throwdown-effect-{effect_id}-{part}")


class About(Struct, frozen=True):
    """An arena or school in English, for a program that has no catalogue."""

    id: str
    title: str
    blurb: str
    question: str
    verb: str
    targets_opponent: bool = False


class Effect(ABC):
    """The catalogue must have each part that `effect_text` names."""

    id: ClassVar[str]
    # The dice to pick from are the opponent's.
    targets_opponent: ClassVar[bool] = False
    event_types: ClassVar[tuple[type[Event], ...]] = ()

    @cached_property
    def about(self) -> About:
        title, blurb = english(effect_text(self.id, "title")), english(effect_text(self.id, "blurb"))
        question, verb = english(effect_text(self.id, "question")), english(effect_text(self.id, "verb"))
        return About(self.id, title, blurb, question, verb, self.targets_opponent)

    @abstractmethod
    def use(self, in_play: DiceInPlay, seat: int, dice: Dice) -> None:
        """Carry out a pick other than `()`. It must leave the exchange's winner at least one die."""

    @abstractmethod
    def event_text(self, event: Event, names: Sequence[Text]) -> Message:
        """One of `event_types` in a sentence."""


class School(Effect):
    """Has its turn after the discards and any critical hit, if the `school_use` house rule allows."""

    @abstractmethod
    def choices(self, in_play: DiceInPlay, seat: int, unlimited: bool) -> tuple[Dice, ...]:
        """The dice that the seat may pick, with `()` for declining. A timeout takes the first.

        It is called once an exchange, and may roll dice and add events. Unless `unlimited`, a pick may use
        the school only once.
        """


class Arena(Effect):
    """Has its turn just before the re-roll. Both players choose at once."""

    @abstractmethod
    def might_use(self, in_play: DiceInPlay, seat: int) -> bool:
        """Whether the seat has a choice for all that its opponent knows: judge by `in_play.seen`.

        Such a seat is asked even if it can only decline, since a skipped question would give that away.
        """

    @abstractmethod
    def choices(self, in_play: DiceInPlay, seat: int) -> tuple[Dice, ...]:
        """As a school's `choices`. It is called only if `might_use`."""


E = TypeVar("E", bound=Effect)


def find_effects(package: str, folders: Sequence[str], kind: type[E]) -> dict[str, E]:
    """One of each class of this kind that the package's modules define, by id."""
    for module in pkgutil.iter_modules(folders):
        importlib.import_module(f"{package}.{module.name}")
    return {effect.id: effect() for effect in kind.__subclasses__()}
