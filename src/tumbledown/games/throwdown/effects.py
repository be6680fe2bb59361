"""What an arena or a school must provide. Each lives in one module of `arenas` or `schools`."""

import importlib
import pkgutil
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, TypeVar

from msgspec import Struct

from tumbledown.core.actions import Event
from tumbledown.games.throwdown.dice import Dice
from tumbledown.games.throwdown.dice_in_play import DiceInPlay


class About(Struct, frozen=True):
    """An arena or school in words, so that a page can offer one that it has never heard of.

    `question` asks for the decision, and `verb` says what is done to the dice picked. Those are the
    opponent's dice if `targets_opponent`.
    """

    id: str
    title: str
    blurb: str
    question: str
    verb: str
    targets_opponent: bool = False


class Effect(ABC):
    about: ClassVar[About]
    event_types: ClassVar[tuple[type[Event], ...]] = ()

    @abstractmethod
    def use(self, in_play: DiceInPlay, seat: int, dice: Dice) -> None:
        """Carry out a pick other than `()`. It must leave the exchange's winner at least one die."""

    @abstractmethod
    def tell(self, event: Event, names: Sequence[str]) -> str:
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
    return {effect.about.id: effect() for effect in kind.__subclasses__()}
