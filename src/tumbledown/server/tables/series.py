"""The other tables of a series of rematches.

Each link is read only after the caller has dealt with the table before. So a rematch that is opened meanwhile
is either visited, or copied from a seating that the caller has changed already.
"""

from collections.abc import AsyncIterator
from typing import Any

from tumbledown.server.tables.registry import TableRegistry
from tumbledown.server.tables.table import Table


async def later_tables(tables: TableRegistry[Any], table: Table) -> AsyncIterator[Table]:
    while table.seating.rematch:
        table = await tables.find(table.seating.rematch)
        yield table


async def earlier_tables(tables: TableRegistry[Any], table: Table) -> AsyncIterator[Table]:
    while table.seating.previous:
        table = await tables.find(table.seating.previous)
        yield table
