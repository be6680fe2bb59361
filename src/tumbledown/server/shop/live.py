"""One table's shop in memory: its writer, its Twitch channel, and the clients that it keeps up to date."""

import asyncio
import time
from contextlib import suppress
from functools import lru_cache, partial
from typing import Final, TypeVar

from msgspec.structs import replace

from tumbledown.audience.commands import ChatCommandParser
from tumbledown.audience.twitch.lines import Moderation, TwitchLine
from tumbledown.core.errors import Refusal
from tumbledown.core.parts import shop_of
from tumbledown.core.shop import Shop
from tumbledown.match.match import Match
from tumbledown.server.background import BackgroundTasks
from tumbledown.server.limits import Limits
from tumbledown.server.logs import logged_table
from tumbledown.server.protocol.frames import encode
from tumbledown.server.shop import frames
from tumbledown.server.shop.channels import TwitchChannel, TwitchChannels
from tumbledown.server.shop.chat_commands import obey_chat
from tumbledown.server.shop.clients import ShopClient, ShopClients
from tumbledown.server.shop.moderation import moderate
from tumbledown.server.shop.spending import Spending
from tumbledown.server.shop.writer import Change, ShopWriter
from tumbledown.server.tables.table import Table

T = TypeVar("T")

# Between two batches, the disk and the event loop are the players' alone.
_BATCH_SECONDS: Final = 0.04
_BOARD_SECONDS: Final = 0.25
_RETRY_SECONDS: Final = 1

_parser_for = lru_cache(maxsize=16)(ChatCommandParser)


class LiveShop:
    """A table's `Audience`. After a rematch, `successor` is the shop to which its clients have moved."""

    def __init__(
        self, table: Table, shop: Shop, writer: ShopWriter, channels: TwitchChannels, tasks: BackgroundTasks
    ) -> None:
        self.table = table
        self.channel = TwitchChannel(channels, self._on_chat, self._wake)
        self.clients = ShopClients()
        self.successor: LiveShop | None = None
        self._writer = writer
        self._tasks = tasks
        self._shop = shop
        # Those of the overlays that have come, the latest last.
        self._languages: tuple[str, ...] = ()
        self._parser = _parser_for(shop, ())
        self._working: asyncio.Task[None] | None = None
        self._has_changes = self._is_closed = False
        # Frames that are encoded once for every client. A welcome comes with or without a QR code.
        self._welcomes: dict[bool, bytes] = {}
        self._board = self._controls = b""

    @property
    def spending(self) -> Spending:
        return self._writer.spending

    @property
    def lock(self) -> asyncio.Lock:
        return self._writer.lock

    @property
    def has_clients(self) -> bool:
        return bool(self.clients)

    @property
    def is_busy(self) -> bool:
        return bool(self._working) or self.lock.locked()

    def is_muted(self, key: str) -> bool:
        return key in self.spending.economy.viewers.muted

    async def load(self) -> None:
        await self._writer.load()

    async def undo_refused(self) -> None:
        """With `lock` held, before a newcomer is shown anything."""
        if self._writer.is_ahead_of_disk:
            await self.load()

    def open(self) -> None:
        self.table.on_change.append(self._wake)
        self._wake()

    def disconnect(self, reason: Refusal) -> None:
        for client in self.clients:
            client.connection.close(reason)

    def close(self) -> None:
        self._is_closed = True
        self.channel.read("")
        # The callbacks refer back to this shop, which would keep its table in memory.
        del self.channel.on_chat, self.channel.on_status

    def admit(self, client: ShopClient) -> None:
        if not self.clients:
            self._encode_board()
        client.board, client.controls, client.purse = b"", b"", None
        self.clients.add(client)
        if client.overlay and self._languages[-1:] != (client.language,):
            others = (each for each in self._languages if each != client.language)
            self._languages = (*others, client.language)
            self._parser = _parser_for(self._shop, self._languages)
            self._wake()
        if (with_qr := client.host or client.overlay) not in self._welcomes:
            self._welcomes[with_qr] = encode(frames.welcome(self.spending, self._parser, with_qr))
        client.connection.send(self._welcomes[with_qr])
        self._update(client)

    async def apply(self, change: Change[T]) -> T:
        """Gives the change's result once it is on disk."""
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._writer.queue(change, answer)
        self._wake()
        try:
            return await answer
        finally:
            del answer  # a refusal's traceback would make a cycle with it

    async def take_turn(self, match: Match) -> None:
        async with self.lock:
            await self._writer.take_turn(match)

    async def move_to(self, rematch: "LiveShop") -> None:
        link = partial(self.table.reseat, replace(self.table.seating, rematch=rematch.table.id))
        async with rematch.lock:
            await rematch._writer.inherit(self._writer, link)
            rematch.channel, self.channel = self.channel, rematch.channel
            for shop in (self, rematch):
                shop.channel.on_chat, shop.channel.on_status = shop._on_chat, shop._wake
            rematch._wake()
            clients, self.clients, self.successor = self.clients, ShopClients(), rematch
            for client in clients:
                rematch.admit(client)

    def send_purse(self, client: ShopClient) -> None:
        if client.viewer:
            purse = frames.purse(self.spending, client.viewer, client.connection.address)
            if purse != client.purse:
                client.purse = purse
                client.connection.send(encode(purse))

    def _update(self, client: ShopClient) -> None:
        if client.host and client.controls != self._controls:
            client.controls = self._controls
            client.connection.send(self._controls)
        self.send_purse(client)
        if client.board != self._board:
            client.board = self._board
            client.connection.send(self._board)

    def _on_chat(self, line: TwitchLine | Moderation) -> None:
        if not isinstance(line, TwitchLine):
            change = partial(moderate, act=line)
        elif command := self._parser.parse(line.text):
            change = partial(obey_chat, line=line, command=command, words=self._parser.words)
        else:
            return
        with suppress(Refusal):  # Twitch can't be told to wait
            self._writer.queue(change, None)
        self._wake()

    def _wake(self) -> None:
        self._has_changes = True
        if not self._working:
            self._working = self._tasks.spawn(self._work())

    async def _work(self) -> None:
        logged_table.set(self.table.id)
        is_outdated, encoded_at = False, 0.0
        try:
            while self._has_changes or (not self._is_closed and (is_outdated or self.clients.are_behind)):
                failure = None
                async with self.lock:
                    if self._has_changes:
                        self._has_changes, is_outdated = False, True
                        failure = await self._writer.write_batch()
                        is_done = self._is_closed or self.table.seating.rematch
                        self.channel.read("" if is_done else self.spending.state.channel)
                    if self._writer.is_ahead_of_disk:  # what was refused must not be shown
                        self._has_changes |= not self._is_closed
                    elif not self.clients:
                        is_outdated = False
                    elif is_outdated and time.monotonic() - encoded_at >= _BOARD_SECONDS:
                        is_outdated, encoded_at = False, time.monotonic()
                        self._encode_board()
                    for client in () if self._writer.is_ahead_of_disk else self.clients.next_batch():
                        self._update(client)
                await asyncio.sleep(_RETRY_SECONDS if failure else _BATCH_SECONDS)
        finally:
            self._working = None

    def _encode_board(self) -> None:
        self._board = encode(frames.board(self.spending, self.channel.status, self._languages))
        self._controls = encode(frames.controls(self.spending, self.channel.status))
        self.clients.mark_behind()


def open_shop(
    table: Table, *, channels: TwitchChannels, limits: Limits, tasks: BackgroundTasks
) -> LiveShop | None:
    shop = shop_of(table.game, table.rules)
    return LiveShop(table, shop, ShopWriter(table, shop, limits), channels, tasks) if shop else None
