"""Loads the tables that must go on with nobody connected: at a deadline, a start, or another server's end."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Final

from tumbledown.core.errors import Refusal, TumbledownError
from tumbledown.server.background import BackgroundTasks
from tumbledown.server.logs import logged_table
from tumbledown.server.store.store import Store
from tumbledown.server.tables.ownership import Holding, OwnedElsewhere, Ownership

log = logging.getLogger(__name__)

_RETRY_SECONDS: Final = 10
_LOOK_SECONDS: Final = 0.5


class WakeUps:
    """`holdings` has each table that waits, since giving up its series would lose its clock's time."""

    def __init__(self, load: Callable[[str], Awaitable[None]], store: Store, tasks: BackgroundTasks) -> None:
        self.holdings: dict[str, Holding] = {}
        self._load = load
        self._store = store
        self._tasks = tasks
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._waking = asyncio.Lock()

    def set(self, table_id: str, seconds: float, holding: Holding | None) -> None:
        self.cancel(table_id)
        self._timers[table_id] = asyncio.get_running_loop().call_later(
            seconds, lambda: self._tasks.spawn(self._wake(table_id))
        )
        if holding:
            self.holdings[table_id] = holding

    def cancel(self, table_id: str) -> None:
        self.holdings.pop(table_id, None)
        if timer := self._timers.pop(table_id, None):
            timer.cancel()

    async def resume(self) -> None:
        while True:
            try:
                unattended = await self._store.unattended_tables()
                break
            except Refusal as error:
                log.error("No table can be resumed yet: %s", error)
                await asyncio.sleep(_RETRY_SECONDS)
        for table_id in unattended:
            await self._tasks.spawn(self._wake(table_id))

    async def keep_taking_over(self, ownership: Ownership, has_room: Callable[[], bool]) -> None:
        while True:
            await asyncio.sleep(_LOOK_SECONDS)
            with suppress(Refusal):
                while (
                    not ownership.is_stopping and has_room() and (taken := await ownership.take_ownerless())
                ):
                    self.holdings |= taken
                    for table_id in taken:
                        await self._tasks.spawn(self._wake(table_id))

    async def _wake(self, table_id: str) -> None:
        """One at a time, so that many deadlines at once can't fill the memory or hold up live tables."""
        logged_table.set(table_id)
        self._timers.pop(table_id, None)
        try:
            async with self._waking:
                await self._load(table_id)
        except OwnedElsewhere:
            pass
        except TumbledownError as error:
            if isinstance(error, Refusal) and error.reason in ("full", "storage"):
                self.set(table_id, _RETRY_SECONDS, self.holdings.get(table_id))
            elif not isinstance(error, Refusal) or error.reason != "no-table":
                log.error("The table can't be resumed: %s", error)
        if table_id not in self._timers:
            self.holdings.pop(table_id, None)
