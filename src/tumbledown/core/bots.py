"""What a bot is given, and what it gives back."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from math import floor
from random import Random
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import Struct

from tumbledown.core.actions import Action, Undo
from tumbledown.core.offers import Offer

R = TypeVar("R")
V = TypeVar("V")


class Decision(Struct, Generic[R, V], frozen=True):
    """All that a seat knows when it must act."""

    rules: R
    seat: int
    view: V
    offers: Sequence[Offer]


class Bot(ABC, Generic[R, V]):
    """A player made of code. It is built with no arguments.

    A server may ask a new instance, in another process, for each decision. So a bot remembers nothing
    about a match: whatever a seat may remember is in its view.
    """

    # True if all that is slow in `prepare` is kept in `CacheFile`s. Then only a missing file makes it wait.
    fits_are_cached: ClassVar[bool] = False
    # True if it thinks for long. A server then runs it apart from the other bots, at a lower priority.
    searches: ClassVar[bool] = False

    def prepare(self, rules: R) -> None:
        """Do any slow work for these house rules ahead of play. `choose` must work without this call."""

    @abstractmethod
    def choose(self, decision: Decision[R, V], rng: Random) -> Action:
        """One of the actions on offer. Draw only from `rng`, so that a seed repeats a match."""


class RandomBot(Bot[Any, Any]):
    def choose(self, decision: Decision[Any, Any], rng: Random) -> Action:
        offer = decision.offers[floor(rng.random() * len(decision.offers))]
        if Undo in type(offer.action).__mro__:  # quicker than `isinstance`, for a struct
            offer = rng.choice([other for other in decision.offers if not isinstance(other.action, Undo)])
        return offer.sample(rng) if offer.choices or offer.ranges else offer.action
