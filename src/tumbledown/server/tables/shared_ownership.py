"""Ownership among the servers that share a PostgreSQL database."""

import asyncio
import logging
import math
import time
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice, starmap
from typing import TYPE_CHECKING, Any, Final
from weakref import WeakValueDictionary, ref

from tumbledown.core.errors import Refusal
from tumbledown.server.store.database import Database, Statement, database_away
from tumbledown.server.store.store import Store
from tumbledown.server.store.writer import Unconfirmed
from tumbledown.server.tables.ownership import Holding, OwnedElsewhere, Ownership, table_moving
from tumbledown.server.tables.uptime import SeriesUptime, Uptime

if TYPE_CHECKING:  # it needs the extra `postgres`
    from tumbledown.server.store.owners import OwnerStore

log = logging.getLogger(__name__)

_RENEW_SECONDS: Final = 0.5
# Clocks run only this far past the last renewal, so they stop while the server or the database is frozen.
_LEAD_SECONDS: Final = 1.5
_SILENT_DATABASE_SECONDS: Final = 10
# After the database returns, the other servers have this long to take their own tables back.
_RETURN_SECONDS: Final = 2
# A series is kept this long after a request for it, since a socket's table is loaded only at its hello.
_KEEP_SECONDS: Final = 15
_SERIES_AT_A_TIME: Final = 16


class SharedOwnership(Ownership):
    def __init__(self, owners: "OwnerStore") -> None:
        self.server = owners.server
        self._owners = owners
        self._uptime = Uptime(0)
        self._renewed = 0.0
        self._returned_at = -math.inf
        self._held: dict[str, Holding] = {}
        self._claiming: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._to_take: dict[str, str] = {}
        super().__init__(Store(owners.database), self._uptime)

    async def hold(self, series: str, table_id: str, *, is_new: bool = False) -> Holding:
        async with self._claiming.setdefault(series, asyncio.Lock()):
            holding = self._held.get(series) or await self._claim(series, table_id, is_new)
        if holding.has_ended:
            raise table_moving()
        holding.asked_at = time.monotonic()
        return holding

    async def note_rematch(self, series: str, table_id: str) -> None:
        await self._owners.set_table(series, table_id)

    def require_lease(self) -> None:
        if not self._owners.has_lease:
            raise database_away()

    async def keep_only(self, in_use: Collection[Holding], *, has_clocks: bool) -> None:
        before = time.monotonic() - _KEEP_SECONDS
        idle = (
            series for series, held in self._held.items() if held not in in_use and held.asked_at < before
        )
        if unused := [series for series in idle if series not in self._to_take]:
            released = self._owners.release(unused)
            for series in unused:
                self._held.pop(series).has_ended = True
            await released

    async def take_ownerless(self) -> dict[str, Holding]:
        taken: dict[str, Holding] = {}

        async def take(series: str, table_id: str) -> None:
            with suppress(Refusal):  # it stays on the list
                with suppress(OwnedElsewhere):
                    holding = await self.hold(series, table_id)
                    taken[self._to_take.get(series, table_id)] = holding
                self._to_take.pop(series, None)

        if len(self._to_take) < _SERIES_AT_A_TIME and not self._has_just_returned:
            self._to_take.update(await self._owners.ownerless(_SERIES_AT_A_TIME))
        await asyncio.gather(*starmap(take, islice(self._to_take.items(), _SERIES_AT_A_TIME)))
        return taken

    async def gone_among(self, servers: set[int]) -> set[int]:
        return set() if self._has_just_returned else servers - await self._owners.live_servers()

    async def take_lease(self) -> None:
        """The new session takes no write until every series that was lost meanwhile has been dropped."""
        session, owned = await self._owners.take_lease(self._renewed)
        for series in self._held.keys() - owned.keys():
            self._lose(series, self._held[series])
        self._to_take |= {series: table_id for series, table_id in owned.items() if series not in self._held}
        self._owners.database.session = session

    async def keep_lease(self) -> None:
        with suppress(Refusal):
            await self._owners.forget_gone_servers()
        while True:
            with suppress(Refusal):  # one failed write is no reason to give up the session
                await self._renew_lease()
            if self._owners.database.session.is_open:
                await asyncio.sleep(_RENEW_SECONDS)
            else:
                await self._wait_for_database()

    @property
    def _has_just_returned(self) -> bool:
        return time.monotonic() - self._returned_at < _RETURN_SECONDS

    async def _renew_lease(self) -> None:
        now, session = self._uptime.now(), self._owners.database.session
        giving_up = asyncio.get_running_loop().call_later(_SILENT_DATABASE_SECONDS, session.abort)
        try:
            await self._owners.renew_lease(now)
        finally:
            giving_up.cancel()
        self._renewed = now
        self._uptime.stop_at(now + _LEAD_SECONDS)

    async def _wait_for_database(self) -> None:
        log.warning("The connection to PostgreSQL is lost. Moves are refused until it is back.")
        self._uptime.stop_at(self._renewed)
        while True:
            try:
                await self.take_lease()
                break
            except Refusal:
                await asyncio.sleep(_RENEW_SECONDS)
        log.warning("The connection to PostgreSQL is back.")
        self._returned_at = time.monotonic()
        self.on_return()

    async def _claim(self, series: str, table_id: str, is_new: bool) -> Holding:
        owners, session = self._owners, self._owners.database.session
        found = None if is_new else await owners.owner(series)
        # A row that names this server is claimed again, since its release may still be waiting to be written.
        if not found or found.server == owners.server:
            await owners.claim(series, table_id, self._uptime.now())
            found = await owners.owner(series)
        if not found or session is not owners.database.session:
            raise table_moving()
        if found.server != owners.server:
            raise OwnedElsewhere(found.server)
        # Whatever the request that led here goes on to do, the series' clock and bots are now this server's.
        self._to_take[series] = found.table_id
        database = _SeriesDatabase(owners.database, partial(self._lose, series))
        uptime = SeriesUptime(self._uptime, found.uptime_offset)
        holding = self._held[series] = Holding(Store(database), uptime)
        database.holding = ref(holding)
        return holding

    def _lose(self, series: str, holding: Holding) -> None:
        if not holding.has_ended:
            holding.has_ended = True
            del self._held[series]
            self.on_loss(holding)


class _SeriesDatabase:
    """The database, for the tables of one `Holding`."""

    holding: "ref[Holding]"  # weak, since it refers back to this

    def __init__(self, database: Database, lose: Callable[[Holding], None]) -> None:
        self._database = database
        self._lose = lose
        self.place = database.place

    async def write(self, statements: Sequence[Statement]) -> None:
        if not (holding := self.holding()) or holding.has_ended:
            raise table_moving()
        try:
            await self._database.write(statements)
        except Unconfirmed:
            # Memory may now be behind the disk, and a refusal would tell the client that nothing changed.
            self._lose(holding)
            raise

    async def read(self, query: Statement) -> list[Any]:
        return await self._database.read(query)

    def close(self) -> None:
        """The server closes the database itself."""
