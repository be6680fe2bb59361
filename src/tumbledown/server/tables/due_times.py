"""Starts or ends each arranged table when its time comes, by the calendar. Until then it needs no memory."""

import logging
import time
from typing import Any, Final

from tumbledown.core.errors import Refusal
from tumbledown.server.limits import Limits
from tumbledown.server.logs import logged_table
from tumbledown.server.store.store import Store
from tumbledown.server.tables.forfeits import awaited_people, ending_for
from tumbledown.server.tables.registry import TableRegistry
from tumbledown.server.tables.table import Table

log = logging.getLogger(__name__)

_TABLES_AT_A_TIME: Final = 500


async def meet_due_times(store: Store, tables: TableRegistry[Any], limits: Limits) -> None:
    """A table that another server owns is left to that one."""
    for table_id in await store.due_tables(_TABLES_AT_A_TIME):
        logged_table.set(table_id)
        try:
            async with tables.locked(table_id) as table:
                await _meet_due_time(table, limits.away_seconds)
        except Refusal as error:
            if error.reason == "damaged":
                log.error("The table can't be resumed: %s", error)
                await store.seeks.drop_of_damaged(table_id)
                await store.clear_due_at(table_id)


async def _meet_due_time(table: Table, away_seconds: float) -> None:
    seating, guests = table.seating, table.guests
    if table.due_at is None or table.due_at > time.time():
        return
    if table.match:
        ending = ending_for(dict.fromkeys(awaited_people(table.match, seating), "late"))
    elif table.can_start(seating, ()):
        await table.start_anyway()
        return
    else:
        absent = [n for n, seat in enumerate(seating.seats) if not seat.bot and not guests.holds(n)]
        # Absence counts from the table's loading, so those who were waiting at a server that died can return.
        is_sure = all(guests.seconds_away(seat) >= away_seconds for seat in absent)
        ending = ending_for(dict.fromkeys(absent, "no-show")) if is_sure else None
    if ending:
        await table.end(ending)
