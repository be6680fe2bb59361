"""One table's audience: its till, its Twitch channel, and the sockets that watch its shop."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import lru_cache, partial
from typing import Final, TypeVar

from tumbledown.audience.commands import ChatCommandParser
from tumbledown.audience.twitch.lines import TwitchLine
from tumbledown.core.errors import Illegal
from tumbledown.core.shop import Shop
from tumbledown.match.match import Match
from tumbledown.server.shop import frames
from tumbledown.server.shop.channels import Channel, Channels
from tumbledown.server.shop.clients import ShopClient, ShopClients
from tumbledown.server.shop.spending import Spending
from tumbledown.server.shop.writer import Change, ShopWriter
from tumbledown.server.tables.table import Table
from tumbledown.server.web.sockets import encode

T = TypeVar("T")

# Between two batches, the disk and the event loop are the players' alone.
_BATCH_SECONDS: Final = 0.04
_BOARD_SECONDS: Final = 0.25
_RETRY_SECONDS: Final = 1

_commands_of = lru_cache(maxsize=16)(ChatCommandParser)


class LiveShop:
    def __init__(self, table: Table, shop: Shop, channels: Channels) -> None:
        self.table = table
        self.till = ShopWriter(table, shop)
        self.channel = Channel(channels, self._hear, self._wake)
        self.watchers = ShopClients()
        self._commands = _commands_of(shop)
        self._worker: asyncio.Task[None] | None = None
        self._stirred = False
        self._welcomes: dict[bool, str] = {}
        self._board = self._controls = ""

    @property
    def busy(self) -> bool:
        return bool(self.watchers or self._worker) or self.till.lock.locked()

    def open(self) -> None:
        self.table.on_change.append(self._wake)
        self._wake()

    def close(self) -> None:
        self.channel.tune("")

    def admit(self, watcher: ShopClient) -> None:
        if not self.watchers:
            self._draw()
        watcher.gallery, watcher.board, watcher.controls, watcher.purse = self, "", "", None
        self.watchers.add(watcher)
        if (with_qr := watcher.host or watcher.overlay) not in self._welcomes:
            self._welcomes[with_qr] = encode(frames.welcome(self.till.office, self._commands, with_qr))
        watcher.connection.send(self._welcomes[with_qr])
        self._update(watcher)

    async def ask(self, change: Change[T]) -> T:
        """Gives the change's result once it is on disk."""
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self.till.queue(change, answer)
        self._wake()
        return await answer

    async def deliver(self, match: Match) -> None:
        async with self.till.lock:
            await self.till.deliver(match)

    async def hand_over(self, following: "LiveShop", link: Callable[..., Awaitable[None]]) -> None:
        """With the till's lock held, move the viewers, the channel and every socket to the rematch."""
        async with following.till.lock:
            await following.till.inherit(self.till, link)
            following.channel, self.channel = self.channel, following.channel
            for gallery in (self, following):
                gallery.channel.on_chat, gallery.channel.on_status = gallery._hear, gallery._wake
            following._wake()
            watchers, self.watchers = self.watchers, ShopClients()
            for watcher in watchers:
                following.admit(watcher)

    def send_purse(self, watcher: ShopClient) -> None:
        if watcher.viewer:
            purse = frames.purse(self.till.office, watcher.viewer, watcher.connection.address)
            if purse != watcher.purse:
                watcher.purse = purse
                watcher.connection.send(encode(purse))

    def _update(self, watcher: ShopClient) -> None:
        if watcher.host and watcher.controls != self._controls:
            watcher.controls = self._controls
            watcher.connection.send(self._controls)
        self.send_purse(watcher)
        if watcher.board != self._board:
            watcher.board = self._board
            watcher.connection.send(self._board)

    def _hear(self, chat: TwitchLine) -> None:
        if command := self._commands.parse(chat.text):
            with suppress(Illegal):  # Twitch can't be told to wait
                self.till.queue(partial(Spending.hear, chat=chat, command=command), None)
            self._wake()

    def _wake(self) -> None:
        self._stirred = True
        if not self._worker:
            self._worker = self.table.services.spawn(self._work())

    async def _work(self) -> None:
        outdated, drawn_at = False, 0.0
        try:
            while self._stirred or outdated or self.watchers.behind:
                failure = None
                async with self.till.lock:
                    if self._stirred:
                        self._stirred, outdated = False, True
                        failure = await self.till.settle()
                        self.channel.tune(
                            "" if self.table.seating.rematch else self.till.office.books.channel
                        )
                    if not self.watchers:
                        outdated = False
                    elif outdated and time.monotonic() - drawn_at >= _BOARD_SECONDS:
                        outdated, drawn_at = False, time.monotonic()
                        self._draw()
                    for watcher in self.watchers.next_turn():
                        self._update(watcher)
                await asyncio.sleep(_RETRY_SECONDS if failure else _BATCH_SECONDS)
        finally:
            self._worker = None

    def _draw(self) -> None:
        self._board = encode(frames.board(self.till.office, self.channel.status))
        self._controls = encode(frames.controls(self.till.office, self.channel.status))
        self.watchers.fall_behind()
