"""The tables in memory. They are opened or loaded on demand, and leave when idle."""

import asyncio
import logging
import secrets
import time
from contextlib import nullcontext, suppress
from functools import partial

import msgspec
from msgspec.structs import replace

from tumbledown.audience.twitch.settings import ChatServer
from tumbledown.core.errors import Illegal, TumbledownError
from tumbledown.core.house_rules import parse_rules
from tumbledown.core.parts import shop_of
from tumbledown.core.registry import load_game
from tumbledown.core.text import count
from tumbledown.match.bots import make_bot
from tumbledown.match.match import check_seats
from tumbledown.match.names import HUMAN
from tumbledown.server import archive
from tumbledown.server.limits import Allowances
from tumbledown.server.protocol.tables import NewTable
from tumbledown.server.seating import Seat, Seating, hashed, new_token
from tumbledown.server.services import Services
from tumbledown.server.shop.channels import Channels
from tumbledown.server.shop.live import LiveShop
from tumbledown.server.tables.autoplay import Autoplay
from tumbledown.server.tables.table import Table

log = logging.getLogger(__name__)


class TableRegistry:
    def __init__(self, services: Services, chat_server: ChatServer) -> None:
        self.services = services
        self._channels = Channels(services, chat_server)
        self._tables: dict[str, tuple[Table, Autoplay]] = {}
        self._loading: dict[str, asyncio.Task[Table]] = {}
        self._openings = Allowances(services.limits.tables_an_hour, 3600)
        self._warm: set[str] = set()

    def __len__(self) -> int:
        return len(self._tables)

    def in_memory(self, table_id: str) -> Table | None:
        return self._tables[table_id][0] if table_id in self._tables else None

    def gallery(self, table: Table) -> LiveShop | None:
        """The audience of a table in memory, if its game has a shop."""
        return self._tables[table.id][1].gallery

    async def find(self, table_id: str) -> Table:
        if table_id in self._tables:
            table = self._tables[table_id][0]
            table.used_at = time.monotonic()
            return table
        if table_id not in self._loading:
            self._loading[table_id] = asyncio.create_task(self._load(table_id))
        return await asyncio.shield(self._loading[table_id])

    async def open(self, request: NewTable, host_token: str, address: str | None) -> Table:
        game = load_game(request.game)
        check_seats(game, len(request.players))
        bots = [None if player == HUMAN else player for player in request.players]
        for bot in bots:
            if bot is not None:
                make_bot(game, bot)
        rules = msgspec.to_builtins(parse_rules(game.rules_type, request.rules))
        seating = Seating(
            game.id, rules, tuple(Seat(bot=bot) for bot in bots), hashed(host_token), new_token()
        )
        return await self._open(seating, address)

    async def rematch(self, table: Table, address: str | None) -> None:
        gallery = self.gallery(table)
        async with gallery.till.lock if gallery else nullcontext(), table.lock:
            if table.status != "over":
                raise Illegal("rematch", "A rematch follows a match that is over.")
            if table.seating.rematch is None:
                following = await self._open(table.seating.swapped(), address)
                link = partial(table.reseat, replace(table.seating, rematch=following.id))
                heir = self.gallery(following)
                await (gallery.hand_over(heir, link) if gallery and heir else link())

    def check_room_for_bots(self, seating: Seating) -> None:
        """Refuse a seating that would make one table of bots alone too many."""
        most = self.services.limits.bot_tables
        playing = (t.seating.only_bots and t.status != "over" for t, _ in self._tables.values())
        if seating.only_bots and sum(playing) >= most:
            raise Illegal("full", f"This server is at its limit of {count(most, 'table')} of bots alone.")

    async def resume(self) -> None:
        """Load the tables whose clock or bots must go on with nobody connected."""
        for table_id in await archive.unattended_tables(self.services.database):
            try:
                await self.find(table_id)
            except TumbledownError as error:
                log.error("Table %s can't be resumed: %s", table_id, error)

    async def keep_house(self) -> None:
        while True:
            await asyncio.sleep(1)
            self._clear_idle(self.services.limits.idle_seconds)
            self.services.door.drop_stalled()
            await self.save_clocks()

    async def save_clocks(self) -> None:
        if any(table.progress and table.progress.deadline is not None for table, _ in self._tables.values()):
            with suppress(Illegal):  # a full disk only makes a later crash more forgiving
                await self.services.database.write(self.services.uptime.save())

    async def _open(self, seating: Seating, address: str | None) -> Table:
        limits = self.services.limits
        self._make_room()
        self.check_room_for_bots(seating)
        if address and not self._openings.take(address):
            raise Illegal("rate", f"One address may open {limits.tables_an_hour} tables an hour.")
        table = Table(self.services, secrets.token_hex(8), seating, None)
        self._admit(table, self._new_gallery(table))
        try:
            async with table.lock:
                await table.reseat(seating)
        except BaseException:
            del self._tables[table.id]
            raise
        return table

    async def _load(self, table_id: str) -> Table:
        database = self.services.database
        try:
            seating = await archive.load_seating(database, table_id)
            self._make_room()
            table = Table(self.services, table_id, seating, await archive.load_progress(database, table_id))
            await table.chat.load()
            if gallery := self._new_gallery(table):
                await gallery.till.load()
            self._admit(table, gallery)
            return table
        finally:
            del self._loading[table_id]

    def _new_gallery(self, table: Table) -> LiveShop | None:
        shop = shop_of(table.game, table.rules)
        return LiveShop(table, shop, self._channels) if shop else None

    def _admit(self, table: Table, gallery: LiveShop | None) -> None:
        autoplay = Autoplay(table, gallery)
        self._tables[table.id] = table, autoplay
        if gallery:
            gallery.open()
        autoplay.notice()
        if table.status == "over":
            return
        for bot in {seat.bot for seat in table.seating.seats if seat.bot}:
            self.services.bots.prepare(table.game, bot, table.rules)
        if table.game.uses_physics and table.game.id not in self._warm:
            self._warm.add(table.game.id)
            self.services.spawn(self.services.dealer.warm_up(table.game.id))

    def _make_room(self) -> None:
        most = self.services.limits.tables
        if len(self._tables) >= most:
            self._clear_idle(min(5, self.services.limits.idle_seconds))
        if len(self._tables) >= most:
            raise Illegal("full", f"This server is at its limit of {most:,} tables. Try again in a minute.")

    def _clear_idle(self, seconds: float) -> None:
        now = time.monotonic()
        for table, autoplay in list(self._tables.values()):
            if table.guests or autoplay.busy or table.lock.locked():
                table.used_at = now
            elif now - table.used_at > seconds:
                del self._tables[table.id]
                table.on_change.clear()
                if autoplay.gallery:
                    autoplay.gallery.close()
