"""The contract that every game keeps: its rules and its views. `words` and `parts` have the rest."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from copy import copy
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeAlias, TypeVar

from msgspec import Struct

from tumbledown.core.actions import Action, Event
from tumbledown.core.chance import Chance
from tumbledown.core.errors import Invalid
from tumbledown.core.house_rules import HouseRules
from tumbledown.core.messages import message
from tumbledown.core.offers import Offer
from tumbledown.core.words import Words

if TYPE_CHECKING:
    # Hidden from the type checker, so that our own code must ask a game whether it has a part.
    class UndeclaredParts: ...
else:
    from tumbledown.core.released import UndeclaredParts

R = TypeVar("R", bound=HouseRules)
S = TypeVar("S")
V = TypeVar("V")


class Result(Struct, frozen=True):
    """How a match ended. With no winning side it is a draw, or, if not `finished`, it was cut short."""

    winner: int | None
    ending: str
    finished: bool = True


class Game(Words, UndeclaredParts, ABC, Generic[R, S, V]):
    """A game of two sides, generic in its house rules, its state and its view.

    A game holds no data but its version. States are frozen values that compare equal and pickle; they carry
    whatever house rules they need. No method reads a clock, a socket or a global random generator.
    """

    id: ClassVar[str]
    rules_type: type[R]
    view_type: type[V]
    action_types: ClassVar[tuple[type[Action], ...]]
    event_types: ClassVar[tuple[type[Event], ...]]

    # The class gives the newest version of the rules. Raise it when old records would replay differently.
    # An old match gets a copy of the game with its own version here, for the rules to read.
    version: int = 1
    # The oldest version that the rules can still play, or None for the newest alone.
    oldest_version: ClassVar[int | None] = None
    # Seats alternate between the sides: seat 0 and seat 2 are side 0.
    seat_counts: ClassVar[tuple[int, ...]] = (2,)
    # A server applies such a game's actions in another process.
    uses_physics: ClassVar[bool] = False
    # Players who share a screen must look away from each other's view.
    has_secrets: ClassVar[bool] = False

    # The rules

    @abstractmethod
    def start(self, rules: R, seats: int, chance: Chance) -> tuple[S, Sequence[Event]]: ...

    @abstractmethod
    def to_act(self, state: S) -> tuple[int, ...]:
        """The actors who must act, in any order or at once. Not asked once there is a result."""

    @abstractmethod
    def offers(self, state: S, actor: int) -> Sequence[Offer]:
        """Everything that one of `to_act` may do: never empty, and exactly what `apply` accepts."""

    @abstractmethod
    def apply(self, state: S, actor: int, action: Action, chance: Chance) -> tuple[S, Sequence[Event]]:
        """The next state and what happened. Raise `Illegal` before asking anything of `chance`.

        The match has checked that the actor is one of `to_act` with an action of this game's types,
        `AUDIENCE` with `Purchase` or `CloseShop`, or `CLOCK` with `Timeout` while a clock runs.
        """

    @abstractmethod
    def result(self, state: S) -> Result | None: ...

    @abstractmethod
    def turns(self, state: S) -> int:
        """The length of the match so far. An audience earns its coins by this count."""

    def first_side(self, state: S) -> int:
        """The side that won the opening roll, if there is one."""
        return 0

    def turn_key(self, state: S) -> object:
        """A value that changes whenever a new turn starts. That resets the clock and voids late commands."""
        return self.turns(state)

    def turn_seconds(self, state: S) -> float:
        """The time allowed for this turn, or 0 for no clock."""
        return 0

    def may_talk(self, state: S, seat: int) -> bool:
        return True

    # What each viewer learns. A viewer is a seat, or None for a spectator.

    @abstractmethod
    def view(self, state: S, viewer: int | None) -> V:
        """All that the viewer may know, and enough to draw the table with no earlier event."""

    @abstractmethod
    def reveal(self, event: Event, viewer: int | None) -> Event | None:
        """The event as the viewer may know it, or None to hide it."""


AnyGame: TypeAlias = Game[Any, Any, Any]


@cache
def at_version(game: AnyGame, version: int) -> AnyGame:
    """The newest game, as it was played under this version of its rules."""
    if version == game.version:
        return game
    if not (game.oldest_version or game.version) <= version < game.version:
        title = game.named("title", game.title)
        raise Invalid(message("core-other-version", game=title, wanted=str(version), newest=game.version))
    earlier = copy(game)
    earlier.version = version
    return earlier


def side_of(seat: int) -> int:
    return seat % 2
