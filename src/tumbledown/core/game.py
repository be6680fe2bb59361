"""The contract that every game keeps."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

from msgspec import Struct, structs

from tumbledown.core.actions import Action, Event, kind_of
from tumbledown.core.advice import Advice, Estimate
from tumbledown.core.bots import Bot, Decision
from tumbledown.core.chance import Chance
from tumbledown.core.encoding import Encoding
from tumbledown.core.house_rules import HouseRules
from tumbledown.core.offers import Offer
from tumbledown.core.shop import Shop
from tumbledown.core.solving import Solver

R = TypeVar("R", bound=HouseRules)
S = TypeVar("S")
V = TypeVar("V")


class Result(Struct, frozen=True):
    """How a match ended. With no winning side it is a draw, or, if not `finished`, it hit a limit."""

    winner: int | None
    ending: str
    finished: bool = True


class Lesson(Struct, frozen=True):
    """One short paragraph of how to play, in plain text."""

    title: str
    text: str


class Game(ABC, Generic[R, S, V]):
    """A game of two sides, generic in its house rules, its state and its view.

    A game holds no data. States are frozen values that compare equal and pickle; they carry whatever
    house rules they need. No method reads a clock, a socket or a global random generator.
    """

    id: ClassVar[str]
    title: ClassVar[str]
    blurb: ClassVar[str]
    credit: ClassVar[str]
    how_to_play: ClassVar[tuple[Lesson, ...]]

    rules_type: type[R]
    view_type: type[V]
    action_types: ClassVar[tuple[type[Action], ...]]
    event_types: ClassVar[tuple[type[Event], ...]]

    # Raised when old records would replay differently; records carry it.
    version: ClassVar[int] = 1
    # Seats alternate between the sides: seat 0 and seat 2 are side 0.
    seat_counts: ClassVar[tuple[int, ...]] = (2,)
    side_names: ClassVar[tuple[str, str]] = ("Red", "Blue")
    # What `turns` counts, in the singular.
    turn_name: ClassVar[str] = "turn"
    # A server applies such a game's actions in another process.
    uses_physics: ClassVar[bool] = False
    # Players who share a screen must look away from each other's view.
    has_secrets: ClassVar[bool] = False
    # House rules that the page's form starts from, where they differ from the defaults.
    suggested_rules: ClassVar[Mapping[str, Any]] = {}
    # What `parse` understands, in a line or two.
    typing_help: ClassVar[str] = ""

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

    # Words. All are plain text, never markup; `names` has one name for each seat.

    @abstractmethod
    def tell(self, event: Event, names: Sequence[str]) -> str:
        """A revealed event in a sentence, for the log, the terminal and screen readers. May be empty."""

    @abstractmethod
    def draw(self, view: V, names: Sequence[str]) -> str:
        """The table as lines of text."""

    def label(self, action: Action, view: V) -> str:
        """An action in a few words, for a menu."""
        fields = ", ".join(f"{name} {value}" for name, value in structs.asdict(action).items())
        return kind_of(action).replace("-", " ").capitalize() + (f" ({fields})" if fields else "")

    def parse(self, text: str, decision: Decision[R, V]) -> Action | None:
        """An action as typed at the terminal, or None if the menu should read it. May raise `Invalid`."""
        return None

    # Optional

    def bots(self) -> Mapping[str, type[Bot[R, V]]]:
        """The game's own bots by name, weakest first. Every game also has `random`."""
        return {}

    def show_seconds(self, event: Event) -> float:
        """About how long the page takes to show an event. No clock charges a player for that time."""
        return 0

    def estimate(self, rules: R, state: S) -> Estimate | None:
        """Who is ahead in a match that isn't over."""
        return None

    def advise(self, decision: Decision[R, V]) -> Advice | None:
        """What the expert would do, from the seat's own view."""
        return None

    @property
    def has_hints(self) -> bool:
        return type(self).advise is not Game.advise

    def solver(self, rules: R) -> Solver | None:
        """What answers `tumbledown solve`."""
        return None

    def usage_names(self, rules: R) -> Mapping[str, Sequence[str]]:
        """Things whose use the lab should count, by group: `{"stances": ["attack", …]}`."""
        return {}

    def usage(self, event: Event) -> Sequence[tuple[int, str, str]]:
        """The side, group and name of each thing from `usage_names` that an event uses."""
        return ()

    def measures(self, state: S) -> Mapping[str, float]:
        """Figures about a match that is over, for the lab to average."""
        return {}

    def settle_rules(self, rules: R, against_bot: bool) -> R:
        """The house rules for a terminal, with any that depend on the opponent made definite."""
        return rules

    def imagine(self, decision: Decision[R, V], rng: Random) -> S | None:
        """A state that the seat can't tell from the true one. With it, a game gets generic bots."""
        return None

    def encoding(self, rules: R) -> Encoding[R, V] | None:
        return None

    def shop(self, rules: R) -> Shop | None:
        return None

    def inline_files(self, values: dict[str, Any], folder: Path) -> dict[str, Any]:
        """Swap each file that these house rules name for its contents. A server never calls this."""
        return values


AnyGame: TypeAlias = Game[Any, Any, Any]


def side_of(seat: int) -> int:
    return seat % 2
