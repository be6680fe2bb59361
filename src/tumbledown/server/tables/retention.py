"""What every server does about old tables: it packs them, deletes them, and lets go of deleted ones."""

import time
from typing import Any, Final

from tumbledown.core.errors import Refusal
from tumbledown.core.messages import message
from tumbledown.server.background import BackgroundTasks, StoredWork
from tumbledown.server.limits import DAY
from tumbledown.server.store.deleting import TABLES_A_WRITE
from tumbledown.server.store.store import Store
from tumbledown.server.tables.registry import TableRegistry

_SOON_SECONDS: Final = 2
_EXPIRY_SECONDS: Final = 600
# A deletion is dealt with again for this long, since its table may have been loading, or in mid-move.
_OVERLAP_SECONDS: Final = 15


class Retention:
    """With no `finished_days`, finished tables are kept for ever."""

    def __init__(
        self, store: Store, tables: TableRegistry[Any], unstarted_days: int, finished_days: int | None
    ) -> None:
        self._store = store
        self._tables = tables
        self._days = {False: unstarted_days, True: finished_days}
        self._looked_at = time.monotonic() - 3600  # the last server may have died before it noticed one
        self._expire_at = time.monotonic()

    def start(self, tasks: BackgroundTasks, work: StoredWork) -> None:
        tasks.repeat(self._delete_old, _SOON_SECONDS)
        work.repeat("packing", self._store.pack_due_tables, _SOON_SECONDS)
        work.repeat("deletions", self._forget_deleted, _SOON_SECONDS)

    async def _delete_old(self) -> None:
        if time.monotonic() >= self._expire_at:
            counts = [
                await self._store.deletions.delete_old(days * DAY, finished=finished)
                for finished, days in self._days.items()
                if days
            ]
            if TABLES_A_WRITE not in counts:
                self._expire_at = time.monotonic() + _EXPIRY_SECONDS

    async def _forget_deleted(self) -> None:
        deletions, now = self._store.deletions, time.monotonic()
        seconds = now - self._looked_at + _OVERLAP_SECONDS
        if deleted := await deletions.in_last(seconds):
            for table_id in deleted:
                self._tables.evict(table_id, Refusal("no-table", message("store-no-table")))
            await deletions.drop_late_writes(seconds)
            for table in self._tables.in_memory():
                if deleted & {table.seating.previous, table.seating.rematch}:
                    async with table.lock:
                        self._tables.require_loaded(table)
                        await table.reseat(await deletions.relinked(table.seating))
        self._looked_at = now
