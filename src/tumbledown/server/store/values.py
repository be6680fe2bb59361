"""A table's steps and chat, as the store takes and gives them."""

from collections.abc import Sequence

from msgspec import Struct

from tumbledown.core.messages import Text
from tumbledown.core.record import End, Header, Move
from tumbledown.server.rating import Standing
from tumbledown.server.seating import Seating


class ArrangedTable(Struct, frozen=True):
    """A table that is yet to be saved. `players` has the player whom each seat's token hash stands for."""

    id: str
    seating: Seating
    players: dict[str, str]
    due_at: float | None


class RatingChange(Struct, frozen=True):
    """`after` has one game more than the rating that was read."""

    seat: int
    player: str
    game: str
    after: Standing
    gain: float


class NewStep(Struct, frozen=True):
    """The opening of a match or a move, and the `end` if the match ends there.

    `deadline` and `paused_until` are in uptime.

    An `unattended` table goes on with nobody connected. `uptime` is saved with the
    step, so that a crash can't put the clocks back to before it. Only an `arranged` table has a `due_at`.
    """

    entry: Header | Move
    end: End | None = None
    deadline: float | None = None
    unattended: bool = False
    uptime: float | None = None
    paused_until: float | None = None
    to_act: tuple[int, ...] = ()
    arranged: bool = False
    due_at: float | None = None
    ratings: Sequence[RatingChange] = ()


class SavedSteps(Struct, frozen=True):
    """A match so far, and its clock after its last step."""

    header: Header
    moves: list[Move]
    deadline: float | None
    paused_until: float | None = None


class SavedChatLine(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """`number` rises through a channel. `key` is the sender's, and shows a repeat.

    `spectator` is the key by which the host can mute whoever said it.
    """

    number: int
    key: str = ""
    name: str
    seat: int | None
    team: bool
    text: str
    name_data: Text | None = None
    spectator: str = ""
