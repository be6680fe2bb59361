"""A game as numbers, for learning."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Generic, TypeVar

from tumbledown.core.actions import Action
from tumbledown.core.bots import Decision

R = TypeVar("R")
V = TypeVar("V")


class Encoding(ABC, Generic[R, V]):
    """Views as vectors and actions as numbers, for one set of house rules.

    A number always means the same thing. An action with many parts may be spelt as several numbers in a
    row; `picked` has those given so far.
    """

    observation_size: int
    action_count: int
    # OpenSpiel needs bounds on a match's decisions and on a die's sides. 0 keeps a game out of OpenSpiel.
    most_decisions: int = 0
    most_sides: int = 6
    # If the vector starts with planes: the length and the width of each.
    plane_shape: tuple[int, int] | None = None

    @abstractmethod
    def observe(self, view: V, seat: int, picked: tuple[int, ...]) -> Mapping[int, float]:
        """The vector's entries by place, each from -1 to 1. Those left out are 0."""

    @abstractmethod
    def options(self, decision: Decision[R, V], picked: tuple[int, ...]) -> Mapping[int, Action | None]:
        """Each number that may come next, and the offered action that it ends, or None if more follow."""
