"""The tables in memory. They are opened or loaded on demand, and leave when idle."""

import asyncio
import logging
import math
import secrets
import time
from collections.abc import Callable
from contextlib import nullcontext, suppress
from typing import Final, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from tumbledown.core.errors import Refusal, TumbledownError
from tumbledown.core.messages import message
from tumbledown.core.record import with_needed_version
from tumbledown.match.in_play import MatchInPlay
from tumbledown.server.background import BackgroundTasks
from tumbledown.server.limits import Allowances, Limits
from tumbledown.server.logs import logged_table
from tumbledown.server.seating import Seating
from tumbledown.server.store.store import Store
from tumbledown.server.tables.audience import Audience
from tumbledown.server.tables.autoplay import Autoplay
from tumbledown.server.tables.loading import load_match
from tumbledown.server.tables.script_play import ScriptPlay
from tumbledown.server.tables.soundness import latest_rematch
from tumbledown.server.tables.table import Table
from tumbledown.server.tables.uptime import Uptime
from tumbledown.server.workers.bots import BotPool
from tumbledown.server.workers.physics import PhysicsPool

log = logging.getLogger(__name__)

A = TypeVar("A", bound=Audience)


# A table whose deadline is nearer than this stays in memory, unless its room is needed.
_NEAR_SECONDS: Final = 5
_RETRY_SECONDS: Final = 10
_FAILING_RETRY_SECONDS: Final = 600


class _Entry(Struct, Generic[A]):
    """`used_at` is when a client last wanted the table. The clock and the bots don't count."""

    table: Table
    autoplay: Autoplay
    audience: A | None
    used_at: float = -math.inf

    @property
    def is_watched(self) -> bool:
        return bool(self.table.guests or (self.audience and self.audience.has_clients))

    @property
    def is_busy(self) -> bool:
        return (
            self.table.lock.locked() or self.autoplay.is_busy or bool(self.audience and self.audience.is_busy)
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
        self._loading: dict[str, asyncio.Task[None]] = {}
        self._wake_ups: dict[str, asyncio.TimerHandle] = {}
        self._waking = asyncio.Lock()
        self._openings = Allowances(limits.tables_an_hour, 3600)
        self._warmed_games: set[str] = set()
        # Kept here, so that a table's leaving memory doesn't reset them.
        self.chat_allowances = Allowances(limits.chat_lines_a_minute, 60)

    async def find(self, table_id: str) -> Table:
        entry = await self._entry(table_id)
        entry.used_at = time.monotonic()
        return entry.table

    async def find_latest(self, table_id: str) -> Table:
        """The last of this table's rematches. Earlier tables aren't loaded, which would replay them."""
        if not (entry := self._entries.get(table_id)) or entry.table.seating.rematch:
            table_id = await latest_rematch(self._store, table_id)
        return await self.find(table_id)

    def in_memory(self) -> list[Table]:
        return [entry.table for entry in self._entries.values()]

    def audience_of(self, table: Table) -> A | None:
        return self._entries[table.id].audience

    async def finished_record(self, table_id: str) -> bytes:
        """A record holds every secret of its match, so it is given out only after the end."""
        if not (record := await self._store.load_finished_record(table_id)):
            raise Refusal("live", message("table-early-record"))
        return with_needed_version(record)

    async def open(self, seating: Seating, address: str | None) -> Table:
        self._make_room()
        self.check_room_for_bots(seating)
        if address and not self._openings.take(address):
            raise Refusal("rate", message("table-too-many-an-hour", most=self._limits.tables_an_hour))
        table = self._new_table(secrets.token_hex(8), seating, None)
        entry = self._add(table, self._audience_for(table))
        entry.used_at = time.monotonic()
        try:
            async with table.lock:
                await table.reseat(seating)
        except BaseException:
            self._drop(entry)
            raise
        return table

    async def rematch(self, table: Table, address: str | None) -> None:
        audience = self.audience_of(table)
        async with audience.lock if audience else nullcontext(), table.lock:
            if table.status != "over":
                raise Refusal("rematch", message("table-early-rematch"))
            if table.seating.rematch is not None:
                return
            rematch = await self.open(table.seating.for_rematch(table.id), address)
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
        """Look at each table whose clock or bots must go on with nobody connected."""
        for table_id in await self._store.unattended_tables():
            await self._wake(table_id)

    def drop_idle(self, seconds: float, near_seconds: float = _NEAR_SECONDS) -> None:
        """A table with a clock leaves too, and is loaded again at its deadline."""
        now = time.monotonic()
        for entry in list(self._entries.values()):
            if entry.is_watched:
                entry.used_at = now
            elif now - entry.used_at > seconds and not entry.is_busy:
                wait = (
                    _FAILING_RETRY_SECONDS if entry.autoplay.is_failing else entry.table.seconds_to_deadline
                )
                if wait is None or wait >= near_seconds:
                    self._drop(entry)
                    if wait is not None:
                        self._wake_in(wait, entry.table.id)

    async def save_uptime(self) -> None:
        if self._wake_ups or any(e.table.seconds_to_deadline is not None for e in self._entries.values()):
            with suppress(Refusal):  # after a crash, the clocks would only have more time left
                await self._store.save_uptime(self._uptime.now())

    def _drop(self, entry: _Entry[A]) -> None:
        del self._entries[entry.table.id]
        entry.table.on_change.clear()
        entry.autoplay.close()
        if entry.audience:
            entry.audience.close()

    def _wake_in(self, seconds: float, table_id: str) -> None:
        self._wake_ups[table_id] = asyncio.get_running_loop().call_later(
            seconds, lambda: self._tasks.spawn(self._wake(table_id))
        )

    async def _wake(self, table_id: str) -> None:
        """One at a time, so that many deadlines at once can't fill the memory or hold up live tables."""
        logged_table.set(table_id)
        self._wake_ups.pop(table_id, None)
        try:
            async with self._waking:
                if table_id not in self._entries:
                    self._make_room(for_client=False)
                await self._entry(table_id)
        except TumbledownError as error:
            if isinstance(error, Refusal) and error.reason in ("full", "storage"):
                self._wake_in(_RETRY_SECONDS, table_id)
            else:
                log.error("The table can't be resumed: %s", error)

    async def _entry(self, table_id: str) -> _Entry[A]:
        # A loop, since a table that nobody has used yet may leave again before this resumes.
        while table_id not in self._entries:
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(self._load(table_id))
            await asyncio.shield(self._loading[table_id])
        return self._entries[table_id]

    async def _load(self, table_id: str) -> None:
        try:
            seating = await self._store.load_seating(table_id)
            self._make_room()
            in_play = await load_match(self._store, table_id, seating, self._uptime, self._limits)
            table = self._new_table(table_id, seating, in_play)
            await table.chat.load()
            if audience := self._audience_for(table):
                await audience.load()
            if wake_up := self._wake_ups.pop(table_id, None):
                wake_up.cancel()
            self._add(table, audience)
        finally:
            del self._loading[table_id]

    def _new_table(self, table_id: str, seating: Seating, in_play: MatchInPlay | None) -> Table:
        url = f"{self._site}/t/{table_id}"
        return Table(
            table_id, url, seating, in_play, store=self._store, uptime=self._uptime, physics=self._physics
        )

    def _audience_for(self, table: Table) -> A | None:
        """A scenario's script makes any purchase."""
        return None if table.seating.scenario else self._new_audience(table)

    def _add(self, table: Table, audience: A | None) -> _Entry[A]:
        autoplay = (ScriptPlay if table.seating.scenario else Autoplay)(
            table, audience, self._bots, self._tasks, self._limits
        )
        entry = self._entries[table.id] = _Entry(table, autoplay, audience)
        if audience:
            audience.open()
        autoplay.check()
        if table.status != "over":
            self._prepare_workers(table)
        return entry

    def _prepare_workers(self, table: Table) -> None:
        for bot in {seat.bot for seat in table.seating.seats if seat.bot and not table.seating.scenario}:
            self._bots.prepare(table.game, bot, table.rules)
        if table.game.uses_physics and table.game.id not in self._warmed_games:
            self._warmed_games.add(table.game.id)
            self._tasks.spawn(self._physics.warm_up(table.game.id))

    def _make_room(self, *, for_client: bool = True) -> None:
        """Tables that only their clock or bots have loaded never keep a client out."""
        most = self._limits.tables
        if len(self._entries) >= most:
            self.drop_idle(min(5, self._limits.idle_seconds), near_seconds=0)
        if len(self._entries) < most:
            return
        if not for_client or sum(entry.used_at > -math.inf for entry in self._entries.values()) >= most:
            raise Refusal("full", message("table-too-many", most=most))
