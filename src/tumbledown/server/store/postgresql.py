"""A PostgreSQL database, which any number of servers share."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any, Final, TypeAlias

import psycopg
from psycopg.conninfo import conninfo_to_dict

from tumbledown.core.errors import Invalid, Refusal
from tumbledown.core.messages import message
from tumbledown.server.store.compiled import (
    POSTGRESQL_SCHEMA,
    VERSION,
    set_revision,
    start_club,
    start_uptime,
)
from tumbledown.server.store.database import Statement, database_away
from tumbledown.server.store.postgresql_session import Session, cause_of

Connection: TypeAlias = psycopg.Connection[tuple[Any, ...]]

READERS: Final = 4
_READ_SECONDS: Final = 30
_OLDEST: Final = 14  # the first with `idle_session_timeout`
_SETTINGS: Final = {"connect_timeout": 3, "tcp_user_timeout": 5000, "application_name": "tumbledown"}
_FIRST_VERSION: Final = 3
CHANGING_SCHEMA: Final = 0  # an advisory lock's number, which no server has
# The leases of running servers. See `owners.py`.
LEASES: Final = f"""
    SELECT 1 FROM pg_locks JOIN pg_database ON pg_database.oid = database
    WHERE locktype = 'advisory' AND mode = 'ExclusiveLock' AND datname = current_database()
    AND (classid, objid) <> (0, {CHANGING_SCHEMA})
"""


class PostgresDatabase:
    """`session` takes every write. Whoever finds it closed replaces it: see `OwnerStore`."""

    def __init__(self, url: str) -> None:
        """Makes or migrates its SQL tables. No error quotes the URL, which may hold a password."""
        self._settings: dict[str, Any] = _SETTINGS | _parse(url) | {"client_encoding": "utf8"}
        try:
            with self.connect() as connection:
                if (version := _check_or_create(connection)) < VERSION:
                    # Imported only here, because Alembic and SQLAlchemy take 30 MB for good.
                    from tumbledown.server.store.migrations.postgresql import migrate

                    migrate(self._settings, version)
                info = connection.info
                self.place = f"PostgreSQL's database {info.dbname} at {info.host}, port {info.port}"
            self.session = Session(self.connect())
        except psycopg.Error as error:
            raise Invalid(f"Can't keep tables in PostgreSQL: {cause_of(error)}.") from None
        self._threads = ThreadPoolExecutor(READERS, "database-reader")
        self._readers: SimpleQueue[Connection] = SimpleQueue()

    def connect(self) -> Connection:
        """A new connection that takes `$1` for a parameter, and whose commits wait for the disk."""
        connection = psycopg.connect(**self._settings, autocommit=True, cursor_factory=psycopg.RawCursor)
        connection.execute(
            "SELECT set_config('synchronous_commit', 'on', false) "
            "WHERE current_setting('synchronous_commit') = 'off'"
        )
        return connection

    def write(self, statements: Sequence[Statement]) -> "asyncio.Future[None]":
        if not self.session.is_open:
            raise database_away()
        return self.session.write(statements)

    async def read(self, query: Statement) -> list[Any]:
        if not self.session.is_open:
            raise database_away()
        try:
            async with asyncio.timeout(_READ_SECONDS):
                return await asyncio.get_running_loop().run_in_executor(self._threads, self._rows, query)
        except (psycopg.OperationalError, TimeoutError):
            raise database_away() from None
        except psycopg.Error as error:
            raise Refusal("storage", message("store-cannot-read", cause=cause_of(error))) from None

    def close(self) -> None:
        self.session.close()
        self._threads.shutdown(wait=False, cancel_futures=True)
        while not self._readers.empty():
            self._readers.get().close()

    def _rows(self, query: Statement) -> list[Any]:
        sql, values = query
        if any(isinstance(value, str) and "\0" in value for value in values):
            return []  # PostgreSQL's text can't hold that, so nothing stored matches it
        while True:
            try:
                reader, is_new = self._readers.get_nowait(), False
            except Empty:
                reader, is_new = self.connect(), True
            try:
                return reader.execute(sql.postgresql.encode(), values, binary=True).fetchall()
            except psycopg.OperationalError:
                if is_new or not reader.closed:  # an old one may only have outlived a restart
                    raise
            finally:
                if not reader.closed:
                    self._readers.put(reader)


def _parse(url: str) -> dict[str, Any]:
    # With a bare @ or / in the password, part of it would be looked up as a host, and quoted in the error.
    login = url.partition("://")[2].partition("?")[0].rpartition("@")[0]
    with suppress(psycopg.Error):
        if "@" not in login and "/" not in login:
            return conninfo_to_dict(url)
    raise Invalid(
        "--database must be like postgresql://USER:PASSWORD@HOST/NAME. "
        "In a password, write @ as %40, / as %2F, ? as %3F, a space as %20 and % as %25."
    )


def _check_or_create(connection: Connection) -> int:
    """Gives its version."""
    if connection.info.server_version < _OLDEST * 10_000:
        raise Invalid(f"Tumbledown needs PostgreSQL {_OLDEST} or later.")
    if (encoding := connection.info.parameter_status("server_encoding")) != "UTF8":
        raise Invalid(f"That database's encoding is {encoding}. Make one with `createdb --encoding UTF8`.")
    with connection.transaction():
        connection.execute("SET LOCAL idle_in_transaction_session_timeout = '10s'")
        # Servers may start together.
        connection.execute("SELECT pg_advisory_xact_lock($1)", [CHANGING_SCHEMA])
        if connection.execute("SELECT to_regclass('alembic_version')").fetchall() == [(None,)]:
            for definition in POSTGRESQL_SCHEMA:
                connection.execute(definition)
            for sql, values in (start_uptime(), start_club(), set_revision(version_num=str(VERSION))):
                connection.execute(sql.postgresql, values)
        found = ", ".join(each for (each,) in connection.execute("SELECT version_num FROM alembic_version"))
    if found not in map(str, range(_FIRST_VERSION, VERSION + 1)):
        raise Invalid(f"That database has format version {found}. This Tumbledown reads version {VERSION}.")
    return int(found)
