"""The tables in memory. They are opened or loaded on demand, and leave when idle."""

import asyncio
import math
import secrets
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, nullcontext, suppress
from functools import partial
from typing import Final, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from tumbledown.core.errors import Refusal
from tumbledown.core.messages import message
from tumbledown.match.in_play import MatchInPlay
from tumbledown.server.background import BackgroundTasks
from tumbledown.server.limits import Allowances, Limits
from tumbledown.server.peers import Peer
from tumbledown.server.protocol.frames import encode
from tumbledown.server.seating import Seating
from tumbledown.server.store.store import Store
from tumbledown.server.tables.audience import Audience
from tumbledown.server.tables.autoplay import Autoplay
from tumbledown.server.tables.loading import load_table
from tumbledown.server.tables.new_names import with_new_names
from tumbledown.server.tables.ownership import Holding, OwnedElsewhere, Ownership, table_moving
from tumbledown.server.tables.script_play import ScriptPlay
from tumbledown.server.tables.soundness import latest_rematch
from tumbledown.server.tables.table import Table
from tumbledown.server.tables.wake_ups import WakeUps
from tumbledown.server.workers.bots import BotPool
from tumbledown.server.workers.physics import PhysicsPool

A = TypeVar("A", bound=Audience)


# A table whose deadline is nearer than this stays in memory, unless its room is needed.
_NEAR_SECONDS: Final = 5
_FAILING_RETRY_SECONDS: Final = 600


class _Entry(Struct, Generic[A]):
    """`used_at` is when a client last wanted the table. The clock and the bots don't count."""

    table: Table
    autoplay: Autoplay
    audience: A | None
    holding: Holding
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
        ownership: Ownership,
        physics: PhysicsPool,
        bots: BotPool,
        tasks: BackgroundTasks,
    ) -> None:
        self._site = site
        self._limits = limits
        self._new_audience = new_audience
        self._store = store
        self._ownership = ownership
        self._physics = physics
        self._bots = bots
        self._tasks = tasks
        self._entries: dict[str, _Entry[A]] = {}
        self._loading: dict[str, asyncio.Task[None]] = {}
        self._held_for_loading: dict[str, Holding] = {}
        self._wake_ups = WakeUps(self._load_unattended, store, tasks)
        self._openings = Allowances(limits.tables_an_hour, 3600)
        self._warmed_games: set[str] = set()
        self.on_change: list[Callable[[Table], None]] = []
        # Kept here, so that a table's leaving memory doesn't reset them.
        self.chat_allowances = Allowances(limits.chat_lines_a_minute, 60)
        ownership.on_loss, ownership.on_return = self._evict_series, self._send_clocks

    async def find(self, table_id: str) -> Table:
        entry = await self._entry(table_id)
        self._ownership.require_lease()
        entry.used_at = time.monotonic()
        return entry.table

    @asynccontextmanager
    async def locked(self, table_id: str) -> AsyncIterator[Table]:
        """Finds the table, and holds its lock."""
        table = await self.find(table_id)
        async with table.lock:
            self.require_loaded(table)
            yield table

    async def find_latest(self, table_id: str) -> Table:
        """The last of this table's rematches. Earlier tables aren't loaded, which would replay them."""
        if not (entry := self._entries.get(table_id)) or entry.table.seating.rematch:
            table_id = await latest_rematch(self._store, table_id)
        return await self.find(table_id)

    def in_memory(self) -> list[Table]:
        return [entry.table for entry in self._entries.values()]

    def audience_of(self, table: Table) -> A | None:
        self.require_loaded(table)
        return self._entries[table.id].audience

    def require_loaded(self, table: Table) -> None:
        """A table may be evicted while a client waits for its lock."""
        if not (entry := self._entries.get(table.id)) or entry.table is not table:
            raise table_moving()

    async def open(self, seating: Seating, address: str | None) -> Table:
        self._make_room()
        self.check_room_for_bots(seating)
        if address and not self._openings.take(address):
            raise Refusal("rate", message("table-too-many-an-hour", most=self._limits.tables_an_hour))
        table_id = secrets.token_hex(8)
        holding = await self._ownership.hold(seating.series, table_id, is_new=not seating.previous)
        if seating.previous:
            await self._ownership.note_rematch(seating.series, table_id)
        self._make_room()  # others may have opened meanwhile
        self.check_room_for_bots(seating)
        table = self._new_table(table_id, seating, None, holding)
        entry = self._add(table, self._audience_for(table), holding)
        entry.used_at = time.monotonic()
        try:
            async with table.lock:
                await table.reseat(seating)
        except BaseException:
            self.evict(table_id, table_moving())
            raise
        return table

    async def rematch(self, table: Table, address: str | None) -> None:
        audience = self.audience_of(table)
        async with audience.lock if audience else nullcontext(), table.lock:
            if table.status != "over":
                raise Refusal("rematch", message("table-early-rematch"))
            if table.seating.rematch is not None:
                return
            seating, _ = await with_new_names(self._store, table.seating)
            rematch = await self.open(seating.for_rematch(table.id), address)
            if audience and (next_audience := self.audience_of(rematch)):
                await audience.move_to(next_audience)
            else:
                await table.reseat(replace(table.seating, rematch=rematch.id))

    def check_room_for_bots(self, seating: Seating) -> None:
        """Refuse a seating that would make one table of bots alone too many."""
        most = self._limits.bot_tables
        of_bots = (table for table in self.in_memory() if table.seating.only_bots)
        if (
            seating.only_bots
            and sum(t.status == "playing" or t.can_start(t.seating, ()) for t in of_bots) >= most
        ):
            raise Refusal("full", message("table-too-many-of-bots", most=most))

    async def other_owner(self, table_id: str) -> Peer | None:
        """The server that owns the table, or None if this one does now."""
        try:
            if table_id not in self._entries:
                await self._ownership.hold((await self._store.load_seating(table_id)).series, table_id)
        except OwnedElsewhere as error:
            return error.owner
        return None

    def start(self) -> None:
        """Look at each table whose clock or bots must go on with nobody connected."""
        self._tasks.spawn(self._wake_ups.resume())
        self._tasks.spawn(
            self._wake_ups.keep_taking_over(self._ownership, lambda: len(self._entries) < self._limits.tables)
        )

    def evict(self, table_id: str, reason: Refusal) -> None:
        """Drops a table whatever it is doing, and closes its sockets."""
        self._wake_ups.cancel(table_id)
        if entry := self._entries.get(table_id):
            for guest in entry.table.guests:
                guest.connection.close(reason)
            if entry.audience:
                entry.audience.disconnect(reason)
            self._drop(entry)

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
                        self._wake_ups.set(entry.table.id, wait, entry.holding)

    async def keep_ownership(self) -> None:
        waiting, entries = self._wake_ups.holdings.values(), self._entries.values()
        in_use = {*waiting, *self._held_for_loading.values(), *(entry.holding for entry in entries)}
        has_clocks = bool(waiting) or any(entry.table.seconds_to_deadline is not None for entry in entries)
        with suppress(Refusal):  # after a crash, the clocks would only have more time left
            await self._ownership.keep_only(in_use, has_clocks=has_clocks)

    def _evict_series(self, holding: Holding) -> None:
        tables = [table_id for table_id, entry in self._entries.items() if entry.holding is holding]
        for table_id in tables + [t for t, held in self._wake_ups.holdings.items() if held is holding]:
            self.evict(table_id, table_moving())

    def _send_clocks(self) -> None:
        """Pages went on counting down while the clocks stood still."""
        for entry in self._entries.values():
            if entry.table.seconds_to_deadline is not None:
                entry.table.guests.send(encode(entry.table.clock_frame()))

    def _drop(self, entry: _Entry[A]) -> None:
        del self._entries[entry.table.id]
        entry.table.on_change.clear()
        entry.autoplay.close()
        if entry.audience:
            entry.audience.close()

    async def _load_unattended(self, table_id: str) -> None:
        if table_id not in self._entries and not await self._store.is_over(table_id):
            self._make_room(for_client=False)
            await self._entry(table_id)

    async def _entry(self, table_id: str) -> _Entry[A]:
        # A loop, since a table that nobody has used yet may leave again before this resumes.
        while table_id not in self._entries:
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(self._load(table_id))
            await asyncio.shield(self._loading[table_id])
        return self._entries[table_id]

    async def _load(self, table_id: str) -> None:
        try:
            holding = await self._ownership.hold((await self._store.load_seating(table_id)).series, table_id)
            self._held_for_loading[table_id] = holding
            seating = await self._store.load_seating(table_id)  # until now, another server could change it
            self._make_room()
            seating, in_play, new_names = await load_table(
                holding.store, table_id, seating, holding.uptime, self._limits
            )
            table = self._new_table(table_id, seating, in_play, holding)
            if seating.terms:
                table.due_at = await holding.store.load_due_at(table_id)
            if seating.previous and table.status != "over":
                await self._ownership.note_rematch(seating.series, table_id)
            await table.chat.load(new_names)
            if audience := self._audience_for(table):
                await audience.load()
            self._add(table, audience, holding)
            self._wake_ups.cancel(table_id)
        finally:
            del self._loading[table_id]
            self._held_for_loading.pop(table_id, None)

    def _new_table(
        self, table_id: str, seating: Seating, in_play: MatchInPlay | None, held: Holding
    ) -> Table:
        url = f"{self._site}/t/{table_id}"
        return Table(
            table_id, url, seating, in_play, store=held.store, uptime=held.uptime, physics=self._physics
        )

    def _audience_for(self, table: Table) -> A | None:
        """A scenario's script makes any purchase."""
        return None if table.seating.scenario else self._new_audience(table)

    def _add(self, table: Table, audience: A | None, holding: Holding) -> _Entry[A]:
        if holding.has_ended:
            raise table_moving()
        autoplay = (ScriptPlay if table.seating.scenario else Autoplay)(
            table, audience, self._bots, self._tasks, self._limits
        )
        entry = self._entries[table.id] = _Entry(table, autoplay, audience, holding)
        table.on_change += (partial(callback, table) for callback in self.on_change)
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
