"""An audience in the database: one row for its books, and one for each viewer."""

import asyncio
from typing import Final

import msgspec
from msgspec import Struct

from tumbledown.audience.state import EconomyState, Viewer
from tumbledown.audience.viewers import Viewers
from tumbledown.core.errors import Illegal
from tumbledown.server.database import Database, Statement

VERSION: Final = 1


class Sale(Struct, frozen=True):
    """`backers` are viewers' keys."""

    step: int
    round: int
    side: int
    item: str
    backers: tuple[str, ...]
    delay: float


class ShopState(Struct, frozen=True):
    """`simulated_round` is the last in which the simulated viewers pledged, or None once they have left."""

    ledger: EconomyState
    simulated_round: int | None
    twitch_only: bool = False
    channel: str = ""
    sales: tuple[Sale, ...] = ()
    version: int = VERSION


def save_books(table_id: str, books: ShopState) -> Statement:
    return "INSERT OR REPLACE INTO audiences VALUES (?, ?)", (table_id, msgspec.json.encode(books))


def take_changes(table_id: str, viewers: Viewers) -> list[Statement]:
    """Any number of viewers go in one statement, since the writer waits for the GIL after each."""
    statements: list[Statement] = []
    if viewers.dropped:
        query = "DELETE FROM viewers WHERE table_id = ? AND key IN (SELECT value FROM json_each(?))"
        statements.append((query, (table_id, msgspec.json.encode(viewers.dropped).decode())))
    if viewers.changed:
        query = (
            "INSERT OR REPLACE INTO viewers SELECT ?, json_extract(value, '$.key'), value FROM json_each(?)"
        )
        changed = [viewers.get(key) for key in viewers.changed]
        statements.append((query, (table_id, msgspec.json.encode(changed).decode())))
    viewers.dropped.clear()
    viewers.changed.clear()
    return statements


async def load(database: Database, table_id: str, most: int) -> tuple[ShopState | None, Viewers]:
    rows = await database.read(
        "SELECT books, (SELECT group_concat(viewer) FROM viewers "
        "WHERE viewers.table_id = audiences.table_id) "
        "FROM audiences WHERE table_id = ?",
        table_id,
    )
    for books, viewers in rows:
        return await asyncio.to_thread(_decode, books, f"[{viewers or ''}]", most)
    return None, Viewers(most=most)


def _decode(books: bytes, viewers: str, most: int) -> tuple[ShopState, Viewers]:
    try:
        decoded = msgspec.json.decode(books, type=ShopState)
        if decoded.version == VERSION:
            return decoded, Viewers(msgspec.json.decode(viewers, type=list[Viewer]), most)
    except msgspec.MsgspecError:
        pass
    raise Illegal("damaged", "This table's audience was stored in a form that this server can't read.")
