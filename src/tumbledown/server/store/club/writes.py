"""The club reads, decides, and writes with `require` statements that fail if its reading is stale."""

from collections.abc import Awaitable, Callable
from typing import Final, TypeVar

from tumbledown.server.store import compiled as sql
from tumbledown.server.store.database import Conflict, Database, Statement

T = TypeVar("T")

_TRIES: Final = 20


async def write_in_turn(database: Database, *statements: Statement) -> None:
    """No other write of the club's, on any server, comes between these. Raises `Conflict`."""
    await database.write([sql.lock_club(), *statements])


async def despite_conflicts(attempt: Callable[[], Awaitable[T]]) -> T:
    """`attempt` reads and then writes. It is tried again if another write came between."""
    for _ in range(_TRIES - 1):
        try:
            return await attempt()
        except Conflict:
            pass
    return await attempt()
