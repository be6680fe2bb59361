"""Compresses a match's steps into one row, since a row for each takes more room than its record does.

The last step stays as it is, with the clock. The others never change, so any server may pack any table.
"""

import asyncio
import zlib
from collections.abc import Iterable
from typing import Any, Final

from tumbledown.core.errors import Refusal
from tumbledown.core.messages import message
from tumbledown.server.store import compiled as sql
from tumbledown.server.store.database import Database, Statement

# A match is packed when it ends, and once if it is still unfinished this long after its start.
UNFINISHED_SECONDS: Final = 3600
_TABLES_A_WRITE: Final = 20


async def pack_due_tables(database: Database) -> None:
    while due := await database.read(sql.tables_to_pack(most=_TABLES_A_WRITE)):
        writes: list[Statement] = []
        for table_id, pack_at in sorted(due):
            steps = await database.read(sql.load_unpacked_steps(table=table_id))
            writes += await asyncio.to_thread(_packing, table_id, steps[:-1])
            writes.append(sql.mark_packed(table=table_id, due=pack_at))
        await database.write(writes)
        if len(due) < _TABLES_A_WRITE:
            break


def unpacked_steps(rows: Iterable[Any]) -> list[bytes]:
    """Each step's lines, from the rows of `load_steps`."""
    steps: list[bytes] = []
    for _, is_packed, lines, *_ in rows:
        try:
            steps += zlib.decompress(lines).splitlines(keepends=True) if is_packed else [lines or b""]
        except zlib.error:
            raise Refusal("damaged", message("store-damaged-record")) from None
    return steps


def _packing(table_id: str, steps: list[Any]) -> list[Statement]:
    """Damaged steps are left as they are."""
    lines = [line for _, line in steps]
    if not steps or (whole := b"".join(lines)).splitlines(keepends=True) != lines:
        return []
    add = sql.add_packed_steps(
        table=table_id, first_step=steps[0][0], last_step=steps[-1][0], lines=zlib.compress(whole)
    )
    return [add, sql.drop_packed_steps(table=table_id)]
