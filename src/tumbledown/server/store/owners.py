"""Which server owns each series of tables. It exists only on PostgreSQL, so its SQL is written out.

A server's lease is an advisory lock on its id, held by the one session through which it writes. PostgreSQL
ends a session that falls silent. A row of `owners` counts only while that lock is held, so by the time that
a series can be taken, its old owner has nothing left to write through.
"""

import asyncio
import time
from collections.abc import Collection
from typing import Final, NamedTuple

import psycopg

from tumbledown.server.peers import Peer
from tumbledown.server.store.database import Sql, Statement, database_away
from tumbledown.server.store.postgresql import PostgresDatabase
from tumbledown.server.store.postgresql_session import Session

LEASE_SECONDS: Final = 5

# The shared lock is given only if no session has the exclusive one.
_GONE: Final = "pg_try_advisory_xact_lock_shared"

_JOIN: Final = "INSERT INTO servers VALUES ($1, $2, $3, $4, $5) ON CONFLICT (id) DO NOTHING"
_OWNED: Final = "SELECT series, table_id FROM owners WHERE server = $1"
_RENEW: Final = "UPDATE servers SET uptime = $2 WHERE id = $1"
_LIVE: Final = f"SELECT id FROM servers WHERE NOT {_GONE}(id)"
# A series' time goes on from where its last owner's stopped. With no owner, it starts at the `uptime` row.
_CLAIM: Final = f"""
    INSERT INTO owners SELECT $1, $2, $3, seconds - $4 FROM uptime
    ON CONFLICT (series) DO UPDATE SET server = $3, uptime_offset =
        owners.uptime_offset + coalesce((SELECT uptime FROM servers WHERE id = owners.server), 0) - $4
    WHERE {_GONE}(owners.server)
"""
_OWNER: Final = f"""
    SELECT id, host, port, secret, table_id, uptime_offset, NOT {_GONE}(id)
    FROM owners JOIN servers ON id = server WHERE series = $1
"""
_SET_TABLE: Final = "UPDATE owners SET table_id = $3 WHERE series = $1 AND server = $2"
_RELEASE: Final = "DELETE FROM owners WHERE series = $1 AND server = $2"
_OWNERLESS: Final = f"""
    WITH gone AS MATERIALIZED (SELECT id FROM servers WHERE {_GONE}(id))
    SELECT series, table_id FROM owners WHERE server = ANY(ARRAY(SELECT id FROM gone))
    ORDER BY random() LIMIT $1
"""
_FORGET: Final = f"""
    DELETE FROM servers WHERE id <> $1 AND {_GONE}(id) AND NOT EXISTS (SELECT FROM owners WHERE server = id)
"""


def _statement(sql: str, *values: object) -> Statement:
    return Sql("", sql), values


class Owner(NamedTuple):
    server: Peer
    table_id: str
    uptime_offset: float


class OwnerStore:
    def __init__(self, database: PostgresDatabase, server: Peer) -> None:
        self.database = database
        self.server = server
        self._lease_ends = 0.0

    @property
    def has_lease(self) -> bool:
        return self.database.session.is_open and time.monotonic() < self._lease_ends

    async def take_lease(self, uptime: float) -> tuple[Session, dict[str, str]]:
        """Ends the database's session. Gives the next, and the table of each series that is still ours."""
        await self.database.session.end()
        try:
            return await asyncio.to_thread(self._take_lease, uptime)
        except psycopg.Error:
            raise database_away() from None

    async def renew_lease(self, uptime: float) -> None:
        asked_at = time.monotonic()
        await self.database.write([_statement(_RENEW, self.server.id, uptime)])
        self._lease_ends = asked_at + LEASE_SECONDS

    async def claim(self, series: str, table_id: str, uptime: float) -> None:
        """It does nothing if another server has the series. `owner` then says which."""
        await self.database.write([_statement(_CLAIM, series, table_id, self.server.id, uptime)])

    async def owner(self, series: str) -> Owner | None:
        """None unless a running server has it."""
        for *server, table_id, offset, is_live in await self.database.read(_statement(_OWNER, series)):
            if is_live:
                return Owner(Peer(*server), table_id, offset)
        return None

    async def set_table(self, series: str, table_id: str) -> None:
        await self.database.write([_statement(_SET_TABLE, series, self.server.id, table_id)])

    def release(self, series: Collection[str]) -> "asyncio.Future[None]":
        """It is queued at once, ahead of any later claim."""
        return self.database.write([_statement(_RELEASE, each, self.server.id) for each in series])

    async def live_servers(self) -> set[int]:
        return {server for (server,) in await self.database.read(_statement(_LIVE))}

    async def ownerless(self, most: int) -> dict[str, str]:
        """The table of each series whose server has gone. The order is random, so that servers share them."""
        return dict(await self.database.read(_statement(_OWNERLESS, most)))

    async def forget_gone_servers(self) -> None:
        await self.database.write([_statement(_FORGET, self.server.id)])

    def _take_lease(self, uptime: float) -> tuple[Session, dict[str, str]]:
        server, connection, asked_at = self.server, self.database.connect(), time.monotonic()
        try:
            for timeout in ("idle_session_timeout", "statement_timeout"):
                connection.execute("SELECT set_config($1, $2, false)", [timeout, f"{LEASE_SECONDS}s"])
            # This waits for this server's last session to end, and for any claim on its series to commit.
            connection.execute("SELECT pg_advisory_lock($1)", [server.id])
            connection.execute(_JOIN, [server.id, server.host, server.port, server.secret, uptime])
            owned = dict[str, str](connection.execute(_OWNED, [server.id]).fetchall())
        except BaseException:
            connection.close()
            raise
        self._lease_ends = asked_at + LEASE_SECONDS
        return Session(connection), owned
