"""Every frame of the WebSocket at /api/tables/ID/audience."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from tumbledown.audience.twitch.reader import TwitchStatus
from tumbledown.core.messages import Text
from tumbledown.server.protocol.tables import Command, Ping, Pong, Refused

PROTOCOL = 1

# From the client


class Hello(Struct, tag="hello", forbid_unknown_fields=True):
    """The first frame. `viewer` is a secret that the client makes up and keeps: it owns a purse.

    `key` is the one in the overlay's link. With none of the three, the client only watches.
    The overlay gives its `language`, in which chat's commands then work too.
    """

    viewer: Annotated[str, Meta(min_length=16, max_length=128)] | None = None
    host: str | None = None
    key: str | None = None
    language: str = "en"


class Join(Command, tag="join"):
    side: int
    name: str = ""


class Pledge(Command, tag="pledge"):
    """With no `coins`, as many as the viewer has and the item still needs.

    `paid` is the item's `paid` for this side, on the board that the viewer saw. If another viewer has paid
    for one since, the pledge is refused.
    """

    item: str
    coins: int | None = None
    paid: Annotated[int, Meta(ge=0, le=2**31)] | None = None


class SetShop(Command, tag="set-shop"):
    """Host only. What is left out stays as it is."""

    paused: bool | None = None
    twitch_only: bool | None = None


class SetItem(Command, tag="set-item"):
    """Host only. `price` is in coins for an audience of one."""

    item: str
    enabled: bool | None = None
    price: int | None = None


class SetChannel(Command, tag="set-channel"):
    """Host only. A Twitch channel's name or address, or nothing to stop reading."""

    channel: str


class Mute(Command, tag="mute"):
    """Host only. `viewer` is an `id` from `found`."""

    viewer: str
    muted: bool = True


class Find(Command, tag="find"):
    """Host only. Lists the viewers with this in their name, the latest first."""

    name: str = ""


ViewerCommand: TypeAlias = Join | Pledge
HostCommand: TypeAlias = SetShop | SetItem | SetChannel | Mute | Find
ClientFrame: TypeAlias = Hello | Ping | ViewerCommand | HostCommand

# From the server


class ItemInfo(Struct):
    """`word` is what to type after `!buy`."""

    id: str
    name: str
    name_data: Text
    blurb: str
    blurb_data: Text
    word: str
    word_data: Text
    once_a_game: bool


class SideInfo(Struct):
    name: str
    name_data: Text
    command: str
    command_data: Text


class Welcome(Struct, tag="welcome"):
    """The answer to `hello`, and sent again when a rematch moves the audience to a new `table`.

    Only the host and the overlay get `audience_qr`, an image's data URL.
    """

    protocol: int
    table: str
    game: str
    title: str
    title_data: Text
    sides: list[SideInfo]
    items: list[ItemInfo]
    income: int
    full_purse: int
    deliveries_a_round: int
    audience_url: str
    audience_qr: str | None


class Stock(Struct):
    """`pledged` has the coins of each side, counting what is paid for at today's price.

    For each side, `paid` is how many wait to be delivered, and `toward_next` is the coins beyond those.
    """

    price: int
    pledged: list[int]
    state: Literal["on-sale", "disabled", "sold-out"]
    paid: list[int]
    toward_next: list[int]


class Delivery(Struct):
    """A purchase, made at the record's `step`. The players' screens show it about `delay` seconds later."""

    step: int
    round: int
    side: int
    item: str
    backers: list[str]
    delay: float
    backers_data: list[Text]


class Notice(Struct):
    """What a viewer did, or the answer to a chat command. `text` is ours, never the viewer's."""

    number: int
    name: str
    side: int | None
    text: str
    text_data: Text
    refused: bool
    name_data: Text


class Board(Struct, tag="board"):
    """The whole public state of the shop. A client may miss any board but the latest.

    `stock` follows the welcome's `items`. `shop_calls` counts the `!shop` commands. `players` has the names
    of those on each side. `swapped` marks a rematch, in which they and their backers changed sides.
    `languages` are those in which chat's commands work, besides English.
    """

    status: Literal["waiting", "playing", "over"]
    round: int
    winner: int | None
    paused: bool
    simulated: bool
    phones: bool
    channel: str | None
    backers: list[int]
    stock: list[Stock]
    deliveries: list[Delivery]
    notices: list[Notice]
    shop_calls: int
    players: list[list[str]]
    players_data: list[list[Text]]
    swapped: bool
    languages: tuple[str, ...] = ()


class Purse(Struct, tag="purse", omit_defaults=True):
    """A viewer's own state. If the viewer may not take part, `barred` says why.

    `gifts` follows the welcome's `items`: what a pledge to each would pay now, or 0 if it would be refused.
    It is left out when they all would be.
    """

    side: int | None
    coins: int
    barred: str | None
    barred_data: Text | None = None
    gifts: tuple[int, ...] = ()


class ItemTerms(Struct):
    enabled: bool
    price: int
    usual_price: int


class Controls(Struct, tag="controls"):
    """For the host. `items` follows the welcome's."""

    paused: bool
    twitch_only: bool
    channel: str
    twitch: TwitchStatus
    items: list[ItemTerms]
    overlay_url: str


class Ack(Struct, tag="ack"):
    """The command is on disk. `coins` is what a pledge paid."""

    id: int
    coins: int = 0


class ViewerInfo(Struct):
    id: str
    name: str
    side: int | None
    twitch: bool
    muted: bool
    name_data: Text


class Found(Struct, tag="found"):
    """The answer to `find`: at most 30 `viewers` and 100 `muted`."""

    id: int
    viewers: list[ViewerInfo]
    muted: list[ViewerInfo]


ServerFrame: TypeAlias = Welcome | Board | Purse | Controls | Ack | Found | Refused | Pong
