"""The parts that a game has or lacks. A game lists those that it has among its bases, before `Game`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Any, ClassVar

from tumbledown.core.actions import Action, Event
from tumbledown.core.advice import Advice, Estimate
from tumbledown.core.bots import Bot, Decision
from tumbledown.core.chance import Chance
from tumbledown.core.encoding import Encoding
from tumbledown.core.errors import Invalid
from tumbledown.core.heat_maps import HeatMapTitle, MapPicture, Place
from tumbledown.core.messages import Text, message
from tumbledown.core.pieces import Piece
from tumbledown.core.play_options import Adaptation, PlayOption
from tumbledown.core.shop import Shop
from tumbledown.core.solving import Solver


class HasBots(ABC):
    @abstractmethod
    def bots(self) -> Mapping[str, type[Bot[Any, Any]]]:
        """The game's own bots by name, weakest first. Every game also has `random`."""


class HasRatings:
    """With this part, a game can be sought in the club, rated, and played in tournaments."""

    # How the club's matches differ from the defaults. They must have a clock, in a rule `turn_seconds`.
    rated_rules: ClassVar[Mapping[str, Any]]
    # The bots that the club offers, as measured under those rules. A lead of 400 wins ten times to one.
    bot_ratings: ClassVar[Mapping[str, int]]


class HasLookAhead(ABC):
    """With this part, a game that has no bots of its own gets generic ones."""

    @abstractmethod
    def imagine(self, decision: Decision[Any, Any], rng: Random) -> Any:
        """A state that the seat can't tell from the true one."""


class HasEstimate(ABC):
    @abstractmethod
    def estimate(self, rules: Any, state: Any) -> Estimate | None:
        """Who is ahead in a match that isn't over."""


class HasHints(ABC):
    @abstractmethod
    def advise(self, decision: Decision[Any, Any]) -> Advice | None:
        """What the expert would do, from the seat's own view."""


class HasReviewWords(ABC):
    """How a review speaks of this game. Without it, a review counts turns and quotes the menu's labels."""

    @abstractmethod
    def moment_text(self, view: Any) -> Text:
        """When the next action falls, as the board names it."""

    @abstractmethod
    def brief_action_text(self, action: Action, view: Any) -> Text:
        """An action as a player would say it, with no angles or coordinates."""

    @abstractmethod
    def ending_text(self, ending: str, winner: Text, loser: Text) -> Text:
        """A sentence on how a match ended. If nobody won, the names are just the two sides'."""

    def fault_text(self, played: Action, better: Action, view: Any) -> Text:
        """What was wrong with an action that advice doesn't list, such as an aimed shot. May be empty."""
        return ""

    def is_routine(self, event: Event) -> bool:
        """A review leaves such an event out when it tells a lucky moment."""
        return False


class HasPreview(ABC):
    """For what a page shows of a move before it is made, where that takes too long to put in every view."""

    preview_type: ClassVar[Any]

    @abstractmethod
    def preview(self, decision: Decision[Any, Any], action: Action) -> Any:
        """What an action, legal or not, would do. Be quick: every table on the server waits."""


class HasSolver(ABC):
    @abstractmethod
    def solver(self, rules: Any) -> Solver | None:
        """What answers `tumbledown solve`."""


class HasStatistics(ABC):
    """What the lab counts, besides wins and turns."""

    @abstractmethod
    def usage_names(self, rules: Any) -> Mapping[str, Sequence[str]]:
        """Things whose use is counted, by group: `{"stances": ["attack", …]}`."""

    @abstractmethod
    def usage(self, event: Event) -> Sequence[tuple[int, str, str]]:
        """The side, group and name of each thing from `usage_names` that an event uses."""

    @abstractmethod
    def measures(self, state: Any) -> Mapping[str, float]:
        """Figures about a match that is over, to average."""


class HasStatisticTitles:
    """How the lab's reports word `HasStatistics`. Without it, they make words of the names."""

    # By measure, by `GROUP.NAME` of a usage, or by `GROUP` with {} for the name.
    statistic_titles: ClassVar[Mapping[str, str]] = {}


class HasHeatMaps(ABC):
    """A map for a playtest's report to picture, with heat maps of what happens where."""

    heat_map_titles: ClassVar[Mapping[str, HeatMapTitle]]

    @abstractmethod
    def map_picture(self, rules: Any) -> MapPicture: ...

    @abstractmethod
    def places(self, event: Event) -> Sequence[tuple[str, Place]]:
        """Each place that an event adds to a heat map, after that map's name in `heat_map_titles`."""


class HasOptions(ABC):
    """What `tumbledown worth` denies to a side. Without it, each kind of action is an option."""

    @abstractmethod
    def options(self, rules: Any) -> Sequence[PlayOption]: ...

    def adapt(self, rules: Any, option: str, bot: Bot[Any, Any]) -> Adaptation | None:
        """This bot as it would play if both sides knew that one is denied the option."""
        return None


class HasEncoding(ABC):
    @abstractmethod
    def encoding(self, rules: Any) -> Encoding[Any, Any] | None:
        """The game as numbers, for the environments."""


class HasShop(ABC):
    @abstractmethod
    def shop(self, rules: Any) -> Shop | None:
        """What the audience can buy."""


class HasMaps(ABC):
    """Maps that people draw in the page, or upload. A server asks for these in another process."""

    # What the page's editor sends, and what it is told.
    drawing_type: ClassVar[Any]
    map_report_type: ClassVar[Any]

    @abstractmethod
    def report_on_map(self, text: str) -> Any:
        """Of a map file's text, sound or not, or a built-in map's name. Never of a path."""

    @abstractmethod
    def report_on_drawing(self, drawing: Any) -> Any: ...


class HasScreen(ABC):
    """What the server must know of the game's screen in the page."""

    # House rules that the page's form starts from, where they differ from the defaults.
    suggested_rules: ClassVar[Mapping[str, Any]] = {}

    @abstractmethod
    def show_seconds(self, event: Event) -> float:
        """How long the page takes to show an event. The page is sent this, and no clock charges for it."""


class HasPieces(ABC):
    """A table that the page draws, with no JavaScript. See docs/design/screens.md."""

    @abstractmethod
    def pieces(self, view: Any) -> Sequence[Piece]:
        """What lies on the table. It is made from a view, so it can't give a secret away."""


class HasOwnScreen:
    """A screen that the package ships, as `screen.js` in `screen_folder`. See docs/design/screens.md."""

    screen_folder: ClassVar[Path]


class HasScenarios:
    """Lessons and puzzles, as files in `scenario_folder`. See docs/design/scenarios.md."""

    scenario_folder: ClassVar[Path]
    # What a step's `position` is read as. Records hold it, so it may only gain fields.
    position_type: ClassVar[Any] = Any

    def set_up(self, rules: Any, seats: int, position: Any, chance: Chance) -> Any:
        """The state for a position. Raise `Invalid` if it makes no sense: it may come from any record."""
        raise Invalid(message("scenario-no-position"))


class HasCommandLine(ABC):
    # What `parse` understands, in a line or two.
    typing_help: ClassVar[str]

    @abstractmethod
    def parse(self, text: str, decision: Decision[Any, Any]) -> Action | None:
        """An action as typed at the terminal, or None if the menu should read it. May raise `Invalid`."""

    def settle_rules(self, rules: Any, against_bot: bool) -> Any:
        """The house rules for a terminal, with any that depend on the opponent made definite."""
        return rules

    def inline_files(self, values: dict[str, Any], folder: Path) -> dict[str, Any]:
        """Swap each file that these house rules name for its contents. A server never calls this."""
        return values


# Shorthands for the parts that several floors ask for.


def shop_of(game: object, rules: object) -> Shop | None:
    return game.shop(rules) if isinstance(game, HasShop) else None


def estimate_of(game: object, rules: object, state: object) -> Estimate | None:
    return game.estimate(rules, state) if isinstance(game, HasEstimate) else None


def advice_of(game: object, decision: Decision[Any, Any]) -> Advice | None:
    return game.advise(decision) if isinstance(game, HasHints) else None


def encoding_of(game: object, rules: object) -> Encoding[Any, Any] | None:
    return game.encoding(rules) if isinstance(game, HasEncoding) else None


def usage_names_of(game: object, rules: object) -> Mapping[str, Sequence[str]]:
    return game.usage_names(rules) if isinstance(game, HasStatistics) else {}


def adaptation_of(game: object, rules: object, option: str, bot: Bot[Any, Any]) -> Adaptation | None:
    return game.adapt(rules, option, bot) if isinstance(game, HasOptions) else None


def with_files_inlined(game: object, values: dict[str, Any], folder: Path) -> dict[str, Any]:
    return game.inline_files(values, folder) if isinstance(game, HasCommandLine) else values
