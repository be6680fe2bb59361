"""Deletes tables. Each leaves a mark, from which running servers learn of it and its series stays linked."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any, Final

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from tumbledown.core.errors import Refusal
from tumbledown.core.messages import message
from tumbledown.server.seating import Seating
from tumbledown.server.store import compiled as sql
from tumbledown.server.store.club.values import as_keys
from tumbledown.server.store.club.writes import write_in_turn
from tumbledown.server.store.database import Database

TABLES_A_WRITE: Final = 100
# Longer than a write takes.
_WRITE_SECONDS: Final = 10
_DAMAGE: Final = (msgspec.MsgspecError, UnicodeDecodeError, RecursionError)


class _Links(Struct):
    previous: str | None = None
    rematch: str | None = None


class Deletions:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def delete(self, table_id: str) -> None:
        if not (rows := await self._database.read(sql.load_table(table=table_id))):
            raise Refusal("no-table", message("store-no-table"))
        [(seating, _)] = rows
        mark = sql.mark_deleted(table=table_id, **_links_of(seating))
        await self._database.write([mark, *sql.drop_lately_deleted(seconds=_WRITE_SECONDS)])
        await self._drop_unused_tokens([(table_id, seating)])

    async def delete_old(self, seconds: float, *, finished: bool) -> int:
        """Some of those that ended so long ago, or else that were opened then and never started."""
        query = sql.old_finished_tables if finished else sql.old_unstarted_tables
        old = sorted(await self._database.read(query(seconds=seconds, most=TABLES_A_WRITE)))
        if old:
            marks = [sql.mark_deleted_if_old(table=t, seconds=seconds, **_links_of(s)) for t, s in old]
            await self._database.write([*marks, *sql.drop_lately_deleted(seconds=_WRITE_SECONDS)])
            await self._drop_unused_tokens(old)
        return len(old)

    async def in_last(self, seconds: float) -> set[str]:
        return {table_id for (table_id,) in await self._database.read(sql.lately_deleted(seconds=seconds))}

    async def drop_late_writes(self, seconds: float) -> None:
        """Those that a server made to a table before it learnt that the table was deleted."""
        await self._database.write(sql.drop_lately_deleted(seconds=seconds))

    async def relinked(self, seating: Seating) -> Seating:
        """Its links lead past any deleted tables of its series."""
        if not (seating.previous or seating.rematch):
            return seating
        previous, rematch = await self._past(seating.previous, 0), await self._past(seating.rematch, 1)
        return replace(seating, previous=previous, rematch=rematch)

    async def _drop_unused_tokens(self, deleted: Iterable[tuple[str, bytes]]) -> None:
        """A token passes from a table to its rematch, so it stays while a neighbour in the series has it."""
        unused: set[str] = set()
        for table_id, stored in deleted:
            with suppress(*_DAMAGE):
                seating = await self.relinked(msgspec.json.decode(stored, type=Seating))
                tokens = seating.token_hashes
                # The table itself was spared if it started meanwhile.
                for other in filter(None, (table_id, seating.previous, seating.rematch)):
                    for kept, _ in await self._database.read(sql.load_table(table=other)):
                        tokens -= msgspec.json.decode(kept, type=Seating).token_hashes
                unused |= tokens
        if unused:
            await write_in_turn(self._database, *sql.drop_tokens(tokens=as_keys(unused)))

    async def _past(self, table_id: str | None, link: int) -> str | None:
        seen = set()
        while table_id and table_id not in seen:
            seen.add(table_id)
            if not (rows := await self._database.read(sql.load_deleted_links(table=table_id))):
                return table_id
            table_id = rows[0][link]
        return None


def _links_of(seating: bytes) -> dict[str, Any]:
    """A damaged table can be deleted too."""
    try:
        return msgspec.structs.asdict(msgspec.json.decode(seating, type=_Links))
    except _DAMAGE:
        return msgspec.structs.asdict(_Links())
