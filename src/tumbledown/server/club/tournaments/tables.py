"""What a server does at tournaments' tables: it starts those of bots alone, and ends those that overrun."""

import time
from collections import Counter
from contextlib import suppress
from typing import Any

from tumbledown.core.actions import CallTime
from tumbledown.core.errors import Refusal
from tumbledown.server.limits import Limits
from tumbledown.server.store.store import Store
from tumbledown.server.tables.registry import TableRegistry
from tumbledown.server.tables.table import Table


async def start_bot_tables(store: Store, tables: TableRegistry[Any], limits: Limits) -> None:
    """Only a few play at once, and the tournament that has the fewest of those goes next.

    One that is watched needn't wait for that, since it is played no faster than it is shown.
    """
    for table in _of_bots(tables, "waiting"):
        if table.guests:
            await _start(table.id, tables)
    passed: list[str] = []
    # Bounded, since a table may be refused, or may end as soon as it starts.
    for _ in range(2 * limits.tournament_bot_tables):
        unwatched = (table.seating.terms for table in _of_bots(tables, "playing") if not table.guests)
        playing = Counter(terms.tournament for terms in unwatched if terms)
        if playing.total() >= limits.tournament_bot_tables:
            return
        if not (waiting := await store.tournaments.waiting_bot_tables(passed)):
            return
        passed.append(waiting[min(waiting, key=playing.__getitem__)])
        await _start(passed[-1], tables)


async def end_overdue_tables(store: Store, tables: TableRegistry[Any]) -> None:
    for table_id in await store.tournaments.overdue_tables(time.time()):
        with suppress(Refusal):  # another server owns it, and does the same
            async with tables.locked(table_id) as table:
                if table.status != "over":
                    await table.end(CallTime())


def _of_bots(tables: TableRegistry[Any], status: str) -> list[Table]:
    return [t for t in tables.in_memory() if t.seating.terms and t.seating.only_bots and t.status == status]


async def _start(table_id: str, tables: TableRegistry[Any]) -> None:
    with suppress(Refusal):  # another server owns it, or this one is full
        async with tables.locked(table_id) as table:
            tables.check_room_for_bots(table.seating)
            await table.start_anyway()
