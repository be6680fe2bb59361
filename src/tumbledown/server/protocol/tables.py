"""The bodies of the routes for games and tables, and the frames of a table's WebSocket."""

from typing import Annotated, Any, Literal, TypeAlias

from msgspec import UNSET, Meta, Struct, UnsetType

from tumbledown.core.actions import ScenarioRequest
from tumbledown.core.advice import Advice
from tumbledown.core.game import Result
from tumbledown.core.house_rules import Preset
from tumbledown.core.messages import Text
from tumbledown.core.offers import Offer
from tumbledown.core.pieces import Piece
from tumbledown.core.scenario import Kind, Status
from tumbledown.core.words import Lesson
from tumbledown.server.seating import Terms

PROTOCOL = 1
# The version of the light wire, and the first byte of its binary frames.
LIGHT = 1

# HTTP


class Problem(Struct, omit_defaults=True):
    """The body of every HTTP error. `error_data` is for a request with the header `Tumbledown-Messages`."""

    error: str
    error_data: Text | None = None


class GameInfo(Struct):
    """`GET /api/games` lists these. `rules` is the house rules' JSON Schema; `bots` runs weakest first.

    `screen` is the address of a module that the game's package ships.
    """

    id: str
    title: str
    blurb: str
    credit: str
    how_to_play: tuple[Lesson, ...]
    seat_counts: tuple[int, ...]
    side_names: tuple[str, str]
    turn_name: str
    bots: list[str]
    rules: dict[str, Any]
    suggested_rules: dict[str, Any]
    has_secrets: bool
    has_hints: bool
    has_shop: bool
    catalogue: str | None
    presets: list[Preset]
    rulebook_options: tuple[str, ...]
    has_pieces: bool
    screen: str | None


class ScenarioInfo(Struct):
    """`GET /api/scenarios` lists these: each game's lessons, then its puzzles from the easiest."""

    id: str
    game: str
    kind: Kind
    grade: int | None
    steps: int
    seat: int
    title: str
    about: str
    title_data: Text
    about_data: Text


class NewCoaching(Struct, forbid_unknown_fields=True):
    """`steps` are one seat's decisions at a finished table, as in its review's `costliest`."""

    table: str
    steps: tuple[int, ...]


class NewTable(Struct, forbid_unknown_fields=True):
    """`POST /api/tables`, with a `game` and its `players`, or a `scenario`, or `coach`.

    A player is `human` or a bot's name. The match starts once every seat is taken. The lobby lists a
    `public` table.
    """

    game: str | None = None
    players: list[str] | None = None
    rules: dict[str, Any] = {}
    scenario: str | None = None
    coach: NewCoaching | None = None
    public: bool = False


class CreatedTable(Struct):
    """`invite` is the key in `invite_url`: it claims a free seat, and does nothing else."""

    id: str
    host_token: str
    invite: str
    invite_url: str
    watch_url: str


class Claim(Struct, forbid_unknown_fields=True):
    """`POST /api/tables/ID/seats`. With no `seat`, the first free one.

    `bot` says that the client's own bot of this name will play. It is only shown and recorded.
    """

    invite: str
    seat: int | None = None
    name: str = ""
    bot: Annotated[str, Meta(max_length=200)] | None = None


class Claimed(Struct):
    seat: int
    token: str


class SeatInfo(Struct, omit_defaults=True):
    """A seat that isn't `taken` is free to claim. `bot` is who plays it now, if not a person.

    `name_data` comes only with a name that the server made up. With `stand_in`, the bot plays for the person
    named. `seconds_away` is how long that person had been gone when this was sent. `removed` says that the
    host took the seat from its person. A `remote` bot runs on a guest's machine, so it too may be away.
    """

    name: str
    side: int
    bot: str | None
    taken: bool
    connected: bool
    name_data: Text | None = None
    stand_in: bool = False
    seconds_away: int | None = None
    removed: bool = False
    remote: bool = False


class TableInfo(Struct):
    """`rematch` is the id of the table that follows this one, and `previous` of the one before.

    This table's tokens work there too. `scenario` is the id of any that is played here, and `coached` that of
    the table whose decisions the coach goes back to. `due_in` is the seconds until a slow game's move is
    late, or until those who haven't come to a table with `terms` lose.
    """

    id: str
    game: str
    rules: dict[str, Any]
    status: Literal["waiting", "playing", "over"]
    seats: list[SeatInfo]
    spectators: int
    locked: bool
    rematch: str | None
    watch_url: str
    previous: str | None
    scenario: str | None
    coached: str | None
    public: bool
    terms: Terms | None
    due_in: int | None


class Told(Struct):
    """An event and its sentence, which may be empty. It came in `step`, and takes `seconds` to show."""

    event: Any
    text: str
    text_data: Text
    seconds: float
    step: int


class Sight(Struct):
    """What one seat, or with no seat a spectator, learns from a step.

    `text` and `labels` (one for each offer) are filled only when the `hello` asked for `words`. So are
    a game's `pieces`, and with them `choice_labels`: for each offer, none, or one for each mixture of its
    choices, with the alphabetically last field changing fastest.
    """

    seat: int | None
    view: Any
    offers: list[Offer]
    events: list[Told]
    may_talk: bool
    text: str | None = None
    labels: list[str] | None = None
    text_data: list[Text] | None = None
    labels_data: list[Text] | None = None
    pieces: list[Piece] | UnsetType = UNSET
    choice_labels: list[list[Text]] | UnsetType = UNSET


class ScenarioProgress(Struct):
    """`step` counts from 1. `remark` is the praise, or the reason why a move was wrong.

    Each of `requests` may be sent as the action `{"type": "scenario-command", "request": …}`.
    """

    kind: Kind
    step: int
    steps: int
    tries: int
    status: Status
    prompt: str
    remark: str
    points: tuple[str, ...]
    requests: tuple[ScenarioRequest, ...]
    prompt_data: Text
    remark_data: Text


class Update(Struct, tag="update"):
    """The match after `step` actions.

    `sights` has one for each seat that the connection holds; a spectator's comes last, unless it holds
    exactly one. With `catch_up`, the events are recent history for a log, and the view is drawn at once.
    `seconds_left` may exceed `turn_seconds` by the time that the events take to show. It stands still for
    `paused_for` seconds more, unless the pause is ended first. Only a scenario's learner is sent `scenario`.
    """

    step: int
    turns: int
    to_act: tuple[int, ...]
    sights: list[Sight]
    result: Result | None
    turn_seconds: float
    seconds_left: float | None
    catch_up: bool
    paused_for: float = 0
    scenario: ScenarioProgress | UnsetType = UNSET


class TableSummary(TableInfo):
    """`GET /api/tables/ID`: what a spectator may see."""

    update: Update | None


class Replay(Struct):
    """`GET /api/tables/ID/replay`, or `POST /api/replays` with a record: each step, as spectated."""

    game: str
    rules: dict[str, Any]
    seats: list[SeatInfo]
    updates: list[Update]
    scenario: str | None = None


# WebSocket, at /api/tables/ID/socket: from the client


class Hello(Struct, tag="hello", forbid_unknown_fields=True):
    """The first frame. `tokens` are any seats', the host's, or a player's key. With none, it is a spectator.

    `viewer` is the secret that this client uses at shops. A mute holds for it, here and there. `light` is the
    newest version of the light wire that it reads, or 0 for whole updates.
    """

    tokens: list[str] = []
    words: bool = False
    viewer: Annotated[str, Meta(min_length=16, max_length=128)] | None = None
    light: Annotated[int, Meta(ge=0)] = 0


class Command(Struct, kw_only=True, forbid_unknown_fields=True):
    """Answered by one `ack`, `hint`, `preview` or `refused` with the same `id`."""

    id: int = 0


class Act(Command, tag="act"):
    """`step` is that of the update on which the action was chosen. Sending it twice is safe."""

    seat: int
    step: int
    action: dict[str, Any]


class Concede(Command, tag="resign"):
    seat: int


class Say(Command, tag="say"):
    """With no `seat`, a spectator speaks under `name`. `key` is any text that makes a resend count once."""

    text: str
    seat: int | None = None
    team: bool = False
    name: str = ""
    key: str = ""


class AskHint(Command, tag="hint"):
    """Only for a seat whose opponents are all bots."""

    seat: int


class AskPreview(Command, tag="preview"):
    """What an action would do, in a game that `HasPreview`. It changes nothing."""

    seat: int
    action: dict[str, Any]


class Rematch(Command, tag="rematch"):
    """Opens the next table with sides swapped. It starts when each person has connected to it."""


class Lock(Command, tag="lock"):
    """Host only. A locked table lets nobody new sit down, watch or talk."""

    locked: bool


class SetPublic(Command, tag="list"):
    """Host only. The lobby lists a public table, and its rematches, for anyone to watch."""

    public: bool


class Remove(Command, tag="remove"):
    """Host only. It voids the guest's token and the invitation for the whole series.

    In a live match, `bot` takes the seat.
    """

    seat: int
    bot: str = "casual"


class HandOver(Command, tag="hand-over"):
    """A bot takes a seat that is free, or whose player is away. That player gets it back on returning."""

    seat: int
    bot: str = "casual"


class FreeSeat(Command, tag="free-seat"):
    """In a rematch that hasn't started, an absent person's seat is opened to someone new."""

    seat: int


class Pause(Command, tag="pause"):
    """Asks for a pause, which starts once every person playing has. False ends it, or declines."""

    paused: bool = True


class MuteSpectator(Command, tag="mute"):
    """Host only. `number` is that of a chat line which the spectator said."""

    number: int
    muted: bool = True


class Ping(Struct, tag="ping"):
    pass


ClientFrame: TypeAlias = (
    Hello
    | Act
    | Concede
    | Say
    | AskHint
    | AskPreview
    | Rematch
    | Lock
    | SetPublic
    | Remove
    | HandOver
    | FreeSeat
    | Pause
    | MuteSpectator
    | Ping
)

# WebSocket: from the server


class ChatLine(Struct, tag="chat", omit_defaults=True):
    """`number` rises through a channel: the table's, or a team's. `seat` is null for a spectator.

    `name_data` comes only with a name that the server made up.
    """

    number: int
    name: str
    seat: int | None
    team: bool
    text: str
    name_data: Text | None = None


class Welcome(Struct, tag="welcome"):
    """The answer to `hello`, and sent again if what the tokens grant changes.

    Only the host gets `invite_url`, and `invite_qr`, its QR code as an image's data URL; so do the players
    of a rematch with a free seat. The host's `muted_lines` are the chat lines of spectators who are muted.
    """

    protocol: int
    seats: list[int]
    host: bool
    invite_url: str | None
    invite_qr: str | None
    table: TableInfo
    chat: list[ChatLine]
    muted_lines: list[int]


class TableChanged(Struct, tag="table"):
    table: TableInfo


class ClockChanged(Struct, tag="clock"):
    """A pause was asked for, started or ended. `asking` has the seats that wait for the others to agree."""

    seconds_left: float | None
    paused_for: float
    asking: list[int]


class Trouble(Struct, tag="trouble"):
    """A fault on the server that the players should know of."""

    text: str
    text_data: Text


class Ack(Struct, tag="ack"):
    """The command is on disk."""

    id: int
    step: int


class Refused(Struct, tag="refused"):
    """Nothing changed. With no `id`, the frame was unreadable or the connection is about to close."""

    id: int | None
    rule: str
    message: str
    message_data: Text


class Hint(Struct, tag="hint"):
    id: int
    advice: Advice


class Preview(Struct, tag="preview"):
    id: int
    preview: Any


class Pong(Struct, tag="pong"):
    pass


ServerFrame: TypeAlias = (
    Welcome
    | TableChanged
    | Update
    | ChatLine
    | ClockChanged
    | Trouble
    | Ack
    | Refused
    | Hint
    | Preview
    | Pong
)
