"""Perfect play: how the command line reaches a game's solver."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from msgspec import Struct

from tumbledown.core.advice import Option


class Solution(Struct, frozen=True):
    """A position, and the chance that the player named first wins from it.

    `strategy` has the options that this player mixes, and `reply` the opponent's if both act at once.
    """

    position: str
    win_chance: float
    exact: bool
    strategy: tuple[Option, ...]
    reply: tuple[Option, ...] = ()


class SolverListener:
    """Is told how a solver's long work is going. This one ignores it."""

    def announce(self, text: str) -> None:
        """A sentence that is worth keeping on the screen."""

    def advance(self, step: str, done: float) -> None:
        """The step under way, and the share of it that is done."""


class Solver(ABC):
    """Solves positions under one set of house rules."""

    # What a win chance is the chance of winning, such as "round".
    prize: str
    # A position as a user would type it.
    example: str
    # Why the answers are estimates, in a sentence. Empty if they are exact.
    caveat: str

    @abstractmethod
    def solve(self, positions: Sequence[str], listener: SolverListener) -> list[Solution]:
        """Raise `Invalid` for a malformed position before any slow work."""
