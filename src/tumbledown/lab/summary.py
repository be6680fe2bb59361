"""What a playtest measured under one set of house rules. These are also the keys of its JSON."""

from typing import Any, Literal, TypeAlias

from msgspec import Struct

from tumbledown.lab.figures import Figure
from tumbledown.lab.plan import label_of

# How much a finding matters.
Level: TypeAlias = Literal["problem", "note", "fine"]


class Turns(Struct, frozen=True):
    """`histogram` has the number of games of each length. An unfinished game counts as far as it got."""

    mean: float
    median: float
    p95: float
    histogram: dict[int, int]


class Minutes(Struct, frozen=True):
    """A model of the length for people. `decisions` and `shown`, the minutes of animation, are means.

    `histogram` has the number of games of each length in seconds.
    """

    mean: float
    median: float
    p95: float
    decision_seconds: float
    decisions: float
    shown: float
    histogram: dict[int, int]


class Intervals(Struct, frozen=True):
    """The first three are shares of the games that had a winner. A figure is null with too few games."""

    first_player: Figure | None
    first_seat: Figure | None
    player_a: Figure | None
    draws: Figure | None
    unfinished: Figure | None
    mean_turns: Figure | None
    median_turns: Figure | None
    p95_turns: Figure | None
    endings: dict[str, Figure | None]
    mean_minutes: Figure | None
    median_minutes: Figure | None
    p95_minutes: Figure | None


class Usage(Struct, frozen=True):
    """`win_rate` is that of the side which used it more, in won games where one side did.

    `games_offered` is known only for kinds of action.
    """

    uses: int
    per_game: Figure | None
    win_rate: Figure | None
    games_offered: int | None


class Leads(Struct, frozen=True):
    """From a sample of `games`. `course` is the winner's chance at each tenth of the game."""

    source: Literal["estimate", "rollouts"]
    games: int
    changes: Figure | None
    comebacks: Figure | None
    course: list[Figure]


class Rung(Struct, frozen=True):
    """A bot against the next weaker one. `win_rate` is its share of the games that had a winner."""

    bot: str
    against: str
    games: int
    wins: int
    losses: int
    unfinished: int
    median_turns: float
    win_rate: Figure | None


class Standard(Struct, frozen=True):
    """The same players under the standard rules, for scale."""

    games: int
    unfinished: int
    median_turns: float
    mean_turns: Figure | None


class Summary(Struct, frozen=True):
    """`settings` are the varied rules. `wins` is by player, as they were named, and `seat_wins` by side.

    Each of the `heat_maps` has a count for each place, as `x,y`, that has any.
    """

    settings: dict[str, str]
    rules: dict[str, Any]
    games: int
    wins: tuple[int, int]
    draws: int
    unfinished: int
    first_player_wins: int
    seat_wins: tuple[int, int]
    turns: Turns
    endings: dict[str, int]
    intervals: Intervals
    usage: dict[str, dict[str, Usage]]
    measures: dict[str, Figure | None]
    lead: Leads | None
    ladder: list[Rung]
    standard: Standard | None
    minutes: Minutes
    heat_maps: dict[str, dict[str, int]] = {}

    @property
    def label(self) -> str:
        return label_of(self.settings)
