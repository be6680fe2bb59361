"""The tables in memory. They are opened or loaded on demand, and leave when idle."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable
from contextlib import nullcontext, suppress
from typing import Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from tumbledown.core.errors import Invalid, Refusal, TumbledownError
from tumbledown.core.game import at_version
from tumbledown.core.messages import message
from tumbledown.core.record import Record
from tumbledown.core.registry import load_game
from tumbledown.match.in_play import MatchInPlay
from tumbledown.server.background import BackgroundTasks
from tumbledown.server.limits import Allowances, Limits
from tumbledown.server.seating import Seating
from tumbledown.server.store.store import Store
from tumbledown.server.tables.audience import Audience
from tumbledown.server.tables.autoplay import Autoplay
from tumbledown.server.tables.table import Table
from tumbledown.server.tables.uptime import Uptime
from tumbledown.server.workers.bots import BotPool
from tumbledown.server.workers.physics import PhysicsPool

log = logging.getLogger(__name__)

A = TypeVar("A", bound=Audience)


class _Entry(Struct, Generic[A]):
    table: Table
    autoplay: Autoplay
    audience: A | None

    @property
    def is_busy(self) -> bool:
        table, audience = self.table, self.audience
        return bool(
            table.guests or table.lock.locked() or self.autoplay.is_busy or (audience and audience.is_busy)
        )


class TableRegistry(Generic[A]):
    """`site` starts each table's link. `new_audience` gives None for a game with no shop."""

    def __init__(
        self,
        site: str,
        limits: Limits,
        new_audience: Callable[[Table], A | None],
        *,
        store: Store,
        uptime: Uptime,
        physics: PhysicsPool,
        bots: BotPool,
        tasks: BackgroundTasks,
    ) -> None:
        self._site = site
        self._limits = limits
        self._new_audience = new_audience
        self._store = store
        self._uptime = uptime
        self._physics = physics
        self._bots = bots
        self._tasks = tasks
        self._entries: dict[str, _Entry[A]] = {}
        self._loading: dict[str, asyncio.Task[Table]] = {}
        self._openings = Allowances(limits.tables_an_hour, 3600)
        self._warmed_games: set[str] = set()
        # Kept here, so that a table's leaving memory doesn't reset them.
        self.chat_allowances = Allowances(limits.chat_lines_a_minute, 60)

    async def find(self, table_id: str) -> Table:
        if entry := self._entries.get(table_id):
            entry.table.used_at = time.monotonic()
            return entry.table
        if table_id not in self._loading:
            self._loading[table_id] = asyncio.create_task(self._load(table_id))
        return await asyncio.shield(self._loading[table_id])

    async def find_latest(self, table_id: str) -> Table:
        """The last of this table's rematches. Earlier tables aren't loaded, which would replay them."""
        while True:
            entry = self._entries.get(table_id)
            seating = entry.table.seating if entry else await self._store.load_seating(table_id)
            if not seating.rematch:
                return await self.find(table_id)
            table_id = seating.rematch

    def audience_of(self, table: Table) -> A | None:
        return self._entries[table.id].audience

    async def finished_record(self, table_id: str) -> bytes:
        """A record holds every secret of its match, so it is given out only after the end."""
        if not await self._store.is_over(table_id):
            raise Refusal("live", message("table-early-record"))
        return await self._store.load_record(table_id)

    async def open(self, seating: Seating, address: str | None) -> Table:
        self._make_room()
        self.check_room_for_bots(seating)
        if address and not self._openings.take(address):
            raise Refusal("rate", message("table-too-many-an-hour", most=self._limits.tables_an_hour))
        table = self._new_table(secrets.token_hex(8), seating, None)
        self._add(table, self._new_audience(table))
        try:
            async with table.lock:
                await table.reseat(seating)
        except BaseException:
            del self._entries[table.id]
            raise
        return table

    async def rematch(self, table: Table, address: str | None) -> None:
        audience = self.audience_of(table)
        async with audience.lock if audience else nullcontext(), table.lock:
            if table.status != "over":
                raise Refusal("rematch", message("table-early-rematch"))
            if table.seating.rematch is not None:
                return
            rematch = await self.open(table.seating.swapped(), address)
            if audience and (next_audience := self.audience_of(rematch)):
                await audience.move_to(next_audience)
            else:
                await table.reseat(replace(table.seating, rematch=rematch.id))

    def check_room_for_bots(self, seating: Seating) -> None:
        """Refuse a seating that would make one table of bots alone too many."""
        most = self._limits.bot_tables
        playing = (e.table.seating.only_bots and e.table.status != "over" for e in self._entries.values())
        if seating.only_bots and sum(playing) >= most:
            raise Refusal("full", message("table-too-many-of-bots", most=most))

    async def resume(self) -> None:
        """Load the tables whose clock or bots must go on with nobody connected."""
        for table_id in await self._store.unattended_tables():
            try:
                await self.find(table_id)
            except TumbledownError as error:
                log.error("Table %s can't be resumed: %s", table_id, error)

    def drop_idle(self, seconds: float) -> None:
        now = time.monotonic()
        for entry in list(self._entries.values()):
            if entry.is_busy:
                entry.table.used_at = now
            elif now - entry.table.used_at > seconds:
                del self._entries[entry.table.id]
                entry.table.on_change.clear()
                if entry.audience:
                    entry.audience.close()

    async def save_uptime(self) -> None:
        if any(entry.table.seconds_left is not None for entry in self._entries.values()):
            with suppress(Refusal):  # after a crash, the clocks would only have more time left
                await self._store.save_uptime(self._uptime.now())

    async def _load(self, table_id: str) -> Table:
        try:
            seating = await self._store.load_seating(table_id)
            self._make_room()
            table = self._new_table(table_id, seating, await self._load_match(table_id))
            await table.chat.load()
            if audience := self._new_audience(table):
                await audience.load()
            self._add(table, audience)
            return table
        finally:
            del self._loading[table_id]

    async def _load_match(self, table_id: str) -> MatchInPlay | None:
        if not (saved := await self._store.load_steps(table_id)):
            return None
        try:
            at_version(load_game(saved.header.game), saved.header.game_version)
        except Invalid as error:
            raise Refusal("damaged", error.text) from None
        try:
            return await asyncio.to_thread(
                MatchInPlay.resume, Record(saved.header, saved.moves), saved.deadline
            )
        except Invalid:
            # The cause could quote a live match's secret, so it isn't passed on.
            raise Refusal("damaged", message("store-damaged-record")) from None

    def _new_table(self, table_id: str, seating: Seating, in_play: MatchInPlay | None) -> Table:
        url = f"{self._site}/t/{table_id}"
        return Table(
            table_id, url, seating, in_play, store=self._store, uptime=self._uptime, physics=self._physics
        )

    def _add(self, table: Table, audience: A | None) -> None:
        autoplay = Autoplay(table, audience, self._bots, self._tasks)
        self._entries[table.id] = _Entry(table, autoplay, audience)
        if audience:
            audience.open()
        autoplay.check()
        if table.status == "over":
            return
        for bot in {seat.bot for seat in table.seating.seats if seat.bot}:
            self._bots.prepare(table.game, bot, table.rules)
        if table.game.uses_physics and table.game.id not in self._warmed_games:
            self._warmed_games.add(table.game.id)
            self._tasks.spawn(self._physics.warm_up(table.game.id))

    def _make_room(self) -> None:
        most = self._limits.tables
        if len(self._entries) >= most:
            self.drop_idle(min(5, self._limits.idle_seconds))
        if len(self._entries) >= most:
            raise Refusal("full", message("table-too-many", most=most))
