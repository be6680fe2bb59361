"""The bodies of the tournaments' routes. Times are Unix seconds. A list is paged as the club's are."""

from typing import Annotated, Final, Literal, TypeAlias

from msgspec import Meta, Struct

FEWEST_PLAYERS: Final = 3
MOST_PLAYERS: Final = 256
TRIATHLON: Final = "triathlon"

System: TypeAlias = Literal["swiss", "knockout"]
Status: TypeAlias = Literal["open", "playing", "over"]
# Why an entrant is no longer paired.
Absence: TypeAlias = Literal["withdrew", "no-show", "removed"]


class NewTournament(Struct, forbid_unknown_fields=True):
    """`POST /api/tournaments`. `game` is a game's id, or `triathlon` for all that the club rates.

    With no `rounds`, a Swiss has as many as its players need. With no `start_minutes`, the host starts it.
    """

    game: Annotated[str, Meta(max_length=200)]
    system: System = "swiss"
    name: str = ""
    seats: Annotated[int, Meta(ge=FEWEST_PLAYERS, le=MOST_PLAYERS)] = MOST_PLAYERS
    rounds: Annotated[int, Meta(ge=1, le=15)] | None = None
    rated: bool = False
    listed: bool = False
    round_minutes: Annotated[float, Meta(gt=0, le=240)] = 60
    break_seconds: Annotated[int, Meta(ge=0, le=3600)] = 20
    start_minutes: Annotated[float, Meta(gt=0, le=7 * 24 * 60)] | None = None


class TournamentChange(Struct, forbid_unknown_fields=True):
    """`PATCH /api/tournaments/ID`, for the host."""

    listed: bool


class NewBots(Struct, forbid_unknown_fields=True):
    """`POST /api/tournaments/ID/bots`, for the host."""

    bot: Annotated[str, Meta(max_length=200)]
    count: Annotated[int, Meta(ge=1, le=MOST_PLAYERS)] = 1


class Pairing(Struct, frozen=True, omit_defaults=True):
    """`entrants` are in the order of their seats. One alone has a bye. There are no `points` until the end.

    `ending` is the table's, or else `bye` or `deleted`.
    """

    entrants: tuple[int, ...]
    table: str | None = None
    points: tuple[float, ...] | None = None
    ending: str | None = None


class Round(Struct, frozen=True):
    """Matches that start together. `stage` counts from 0: a knockout's may take several rounds."""

    stage: int
    game: str
    ends_at: float
    pairings: tuple[Pairing, ...]


class Placing(Struct, omit_defaults=True):
    """`id` is a profile that anyone may open. A bot has no `name`, nor has a deleted or banned player.

    `tie_breaks` are a Swiss's: the opponents' points, and then those of the opponents that were beaten.
    """

    entrant: int
    place: int
    points: float
    name: str = ""
    id: str | None = None
    bot: str | None = None
    absence: Absence | None = None
    tie_breaks: tuple[float, ...] = ()


class ListedTournament(Struct):
    """`GET /api/tournaments` lists those that their hosts have listed, and that aren't over.

    `GET /api/me/tournaments` lists those that the player hosts or has entered. Both have the newest first.
    """

    id: str
    name: str
    game: str
    system: System
    status: Status
    players: int
    opened_at: float


class OwnTournament(ListedTournament):
    """In a profile's export. A host who didn't play has no `place` or `points`."""

    is_host: bool
    place: int | None
    points: float | None


class TournamentInfo(ListedTournament):
    """`GET /api/tournaments/ID`, which is the same for every reader, and has an `ETag`.

    `stages` is how many a tournament of these players has. `next_at` is when the start or the next round
    is due, and `next_game` is its game. A knockout's `bracket` has who is on each line of each stage, and
    lastly the champion. `bots` may be added.
    """

    host: str
    games: list[str]
    seats: int
    rated: bool
    listed: bool
    round_minutes: float
    stages: int
    next_at: float | None
    next_game: str | None
    is_stopped: bool
    may_enter: bool
    may_return: bool
    bots: list[str]
    standings: list[Placing]
    rounds: tuple[Round, ...]
    bracket: list[list[int | None]]
    url: str
    qr: str


class Role(Struct):
    """`GET /api/tournaments/ID/me`. `POST /api/tournaments/ID/entrants` enters, and answers with this too.

    `now` is the server's time, for countdowns.
    """

    is_host: bool
    entrant: int | None
    now: float
