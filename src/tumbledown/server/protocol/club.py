"""The bodies of the club's routes. Times are Unix seconds. A list takes `?page=`, from 1, of `PAGE` each."""

from typing import Annotated, Any, Final, Literal, TypeAlias

from msgspec import Meta, Struct

from tumbledown.server.protocol.tournaments import OwnTournament
from tumbledown.server.seating import Terms

PAGE: Final = 50
EXPORT_VERSION: Final = 1

Days: TypeAlias = Annotated[int, Meta(ge=1, le=7)]
Outcome: TypeAlias = Literal["won", "lost", "drawn", "unfinished"]
_Short: TypeAlias = Annotated[str, Meta(max_length=200)]

# Players


class NewPlayer(Struct, forbid_unknown_fields=True):
    """`POST /api/players`. `device` is what to call this device in the list of them."""

    name: str
    device: _Short = ""
    invitation: _Short = ""


class Link(Struct, forbid_unknown_fields=True):
    """`POST /api/players/link` with a link's code, or `POST /api/players/recover` with a recovery key."""

    code: _Short
    device: _Short = ""


class SignedIn(Struct, omit_defaults=True):
    """`key` goes in `Authorization: Bearer`, or among a socket's tokens. A new player gets `recovery`."""

    id: str
    name: str
    key: str
    recovery: str | None = None


class LinkCode(Struct):
    """`POST /api/me/links`. It works once, for `seconds`. `url` holds it, and `qr` is an image of that."""

    code: str
    url: str
    qr: str
    seconds: int


class Recovery(Struct):
    """`POST /api/me/recovery`. The earlier key stops working."""

    recovery: str


class Device(Struct):
    """`GET /api/me/devices` lists these. `DELETE /api/me/devices/ID` revokes one."""

    id: str
    name: str
    added_at: float
    current: bool


class ProfileChange(Struct, forbid_unknown_fields=True):
    """`PATCH /api/me`"""

    hidden: bool


class Progress(Struct, forbid_unknown_fields=True):
    """`POST /api/me/progress` adds this to what is kept, and answers with all of that.

    `finished` has the date on which each scenario was last finished. `offered` has the games whose first
    lesson needn't be offered again. What this server doesn't have is left out.
    """

    finished: dict[str, Annotated[str, Meta(pattern=r"^[0-9]{4}-[0-9]{2}-[0-9]{2}$", max_length=10)]] = {}
    offered: list[str] = []


class Adoption(Struct, forbid_unknown_fields=True):
    """`POST /api/me/tables`: by each table's id, the seats' and the host's tokens that the player holds."""

    tables: Annotated[dict[str, list[str]], Meta(max_length=PAGE)]


class Named(Struct):
    """`GET /api/me/blocks` lists these. `POST /api/me/blocks` takes `Block`; `DELETE …/ID` undoes it."""

    id: str
    name: str


class Block(Struct, forbid_unknown_fields=True):
    name: _Short


# Tables and results


class Person(Struct):
    """Who is in a seat. `id` is a profile that the reader may open. A bot has no `name`, nor has a free seat,
    a guest who gave none, or a player who is deleted or hidden from the reader."""

    name: str
    id: str | None = None
    bot: str | None = None


class ListedTable(Struct):
    """`GET /api/tables` lists today's public ones that are in play, the newest first. `winner` is a side."""

    id: str
    game: str
    status: Literal["waiting", "playing", "over"]
    players: list[Person]
    winner: int | None
    terms: Terms | None
    opened_at: float


class MyTable(ListedTable):
    """`GET /api/me/tables` lists those that aren't over, or with `?over=true` the others, the newest first.

    `due_at` is when a slow game's move is due, or when a player who hasn't come to the table loses.
    """

    seats: list[int]
    your_turn: bool
    due_at: float | None
    is_rematch: bool = False


class TableChange(Struct, forbid_unknown_fields=True):
    """`PATCH /api/me/tables/ID`. A forgotten table keeps the player's seat, but isn't listed until its seats
    change."""

    forgotten: bool


class Rating(Struct):
    """The player's true rating is most likely within two `deviation`s."""

    rating: int
    deviation: int
    games: int
    settled: bool


class Profile(Struct):
    """`GET /api/players/ID`. Only its owner is shown a hidden one."""

    id: str
    name: str
    joined_at: float
    hidden: bool
    ratings: dict[str, Rating]


class PastMatch(Struct):
    """`GET /api/players/ID/results` lists these, the newest first. Others see only the club's own matches.

    `rating` is the one after the match, and `change` what it gained. `replay` is a route that answers as a
    table's replay does. Only the player is told the `table`.
    """

    game: str
    ended_at: float
    outcome: Outcome
    ending: str
    seat: int
    players: list[Person]
    rating: int | None
    change: int | None
    replay: str | None
    table: str | None


class RatingPoint(Struct):
    """`GET /api/players/ID/ratings/GAME` lists these, the newest first: one for each rated match."""

    at: float
    rating: int


class Opponent(Struct):
    """`GET /api/players/ID/opponents` lists these, the most played first, with the player's results."""

    opponent: Person
    won: int
    lost: int
    drawn: int


class Leader(Struct):
    """`GET /api/leaderboards/GAME` lists these, the best first."""

    id: str
    name: str
    rating: int
    games: int


# Seeks


class NewSeek(Struct, forbid_unknown_fields=True):
    """`POST /api/seeks`. With `days`, it is for a slow game. One that isn't replaces the player's last such.

    `opponent` is the name of a player to challenge. With `bot`, that bot takes the other seats at once.
    The table is `public` only if every player says so.
    """

    game: str
    rated: bool = False
    days: Days | None = None
    seats: int = 2
    opponent: _Short | None = None
    bot: _Short | None = None
    public: bool = False


class Accept(Struct, forbid_unknown_fields=True):
    """`POST /api/seeks/ID/accept`, for a seek of two seats."""

    public: bool = False


class Seek(Struct):
    """`GET /api/seeks` lists the open ones that aren't challenges, the newest first.

    Its player asks `GET /api/seeks/ID` until it has a `table`. One that isn't slow ends if they stop asking,
    there or at `/api/me`. `DELETE` withdraws it, or declines a challenge. After a while, it offers a `bot`.
    """

    id: str
    game: str
    rated: bool
    days: int | None
    seats: int
    player: Person
    rating: int
    opponent: Person | None
    seconds_waited: int
    bot: str | None = None
    table: str | None = None


class Me(Profile):
    """`GET /api/me`. `tables` has first those where it is the player's turn, and last a few that are over.

    It leaves out a rematch that hasn't started within a day.
    `seeks` are the player's own that are open, and `challenges` those of others to the player.
    """

    tables: list[MyTable]
    seeks: list[Seek]
    challenges: list[Seek]


class Export(Struct):
    """`GET /api/me/export`: what the club keeps of a player, but for secrets: keys and push subscriptions."""

    format: Literal["tumbledown-profile"]
    version: int
    profile: Profile
    devices: list[Device]
    blocks: list[Named]
    progress: Progress
    tables: list[MyTable]
    results: list[PastMatch]
    tournaments: list[OwnTournament] = []


class ClubGame(Struct):
    """`rules` are those of the club's matches, but a slow game has no clock. `bots` has their ratings."""

    rules: dict[str, Any]
    bots: dict[str, int]


class ClubInfo(Struct):
    """`GET /api/club`. `games` are those that can be sought."""

    invitation_only: bool
    games: dict[str, ClubGame]
