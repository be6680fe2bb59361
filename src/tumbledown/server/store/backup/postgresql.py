"""Copies a site between PostgreSQL and a backup's SQLite database, a row at a time."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from typing import Any, Final

import msgspec
import psycopg
from sqlalchemy import Table

from tumbledown.core.errors import Invalid, quoted
from tumbledown.server.seating import Seating
from tumbledown.server.store.backup.contents import CONTENTS, has_contents, not_empty, select_all
from tumbledown.server.store.postgresql import LEASES, Connection, PostgresDatabase
from tumbledown.server.store.postgresql_session import cause_of
from tumbledown.server.store.schema import ownership_metadata

# How far each owned series' time is ahead of the time that it starts at with no owner. See `owners.py`.
_CLOCK_LEADS: Final = """
    SELECT series, uptime_offset + coalesce(servers.uptime, 0) - (SELECT seconds FROM uptime)
    FROM owners LEFT JOIN servers ON id = server
"""
_PUT_CLOCK_BACK: Final = """
    UPDATE steps SET deadline = deadline - ?1, paused_until = paused_until - ?1
    WHERE table_id = ?2 AND step = (SELECT max(step) FROM steps WHERE table_id = ?2)
"""


def copy_out(database: PostgresDatabase, target: sqlite3.Connection) -> None:
    target.execute("PRAGMA journal_mode = OFF")
    target.execute("BEGIN")
    with _transaction(database) as source:
        source.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        for table in CONTENTS:
            target.execute(f'DELETE FROM "{table.name}"')
            insert = f'INSERT INTO "{table.name}" VALUES ({", ".join("?" * len(table.columns))})'
            rows: Any = source.cursor().stream(select_all(table), binary=True)
            with closing(rows):  # an unfinished stream would keep the connection from rolling back
                target.executemany(insert, rows)
        leads = dict(source.execute(_CLOCK_LEADS).fetchall())
    # A backup has no owners, so each clock is restated to have the same time left without one.
    for table_id, seating in target.execute("SELECT id, seating FROM tables WHERE NOT over"):
        with suppress(msgspec.MsgspecError, UnicodeDecodeError):
            if lead := leads.get(msgspec.json.decode(seating, type=Seating).series):
                target.execute(_PUT_CLOCK_BACK, [lead, table_id])
    target.execute("COMMIT")


def copy_in(source: sqlite3.Connection, database: PostgresDatabase, *, overwrite: bool) -> None:
    source.text_factory = lambda text: text.decode(errors="replace")
    names = ", ".join(f'"{table.name}"' for table in (*CONTENTS, *ownership_metadata.sorted_tables))
    with _transaction(database) as target:
        # Asked before the lock too, which would hold up the running servers.
        _check_free(target, database.place, overwrite)
        target.execute(f"LOCK {names}")
        _check_free(target, database.place, overwrite)
        target.execute(f"TRUNCATE {names}")
        for table in CONTENTS:
            columns = ", ".join(f'"{column.name}"' for column in table.columns)
            kinds = [column.type.python_type for column in table.columns]
            with target.cursor().copy(f'COPY "{table.name}" ({columns}) FROM STDIN') as copy:
                for row in source.execute(select_all(table)):
                    copy.write_row(_typed(table, kinds, row))
        target.execute(f"ANALYZE {names}")


def _check_free(connection: Connection, place: str, overwrite: bool) -> None:
    if connection.execute(LEASES).fetchall():
        raise Invalid(f"Servers are using {place}. Stop them all first.")
    if not overwrite and has_contents(connection):
        raise not_empty(place)


def _typed(table: Table, kinds: Sequence[type], row: Sequence[Any]) -> list[Any]:
    """SQLite lets any column hold any type, and text hold a NUL. PostgreSQL does neither."""
    typed: list[Any] = []
    for kind, value in zip(kinds, row, strict=True):
        if value is None or kind is bytes:
            typed.append(value if isinstance(value, bytes | None) else str(value).encode())
        elif kind is str:
            text = value.decode(errors="replace") if isinstance(value, bytes) else str(value)
            typed.append(text.replace("\0", "\ufffd"))
        elif isinstance(value, int | float):
            typed.append(kind(value))
        else:
            raise Invalid(
                f"A row of {table.name} for {quoted(row[0])} is damaged, so nothing was restored. "
                "If that is a table's id, remove it with `tumbledown delete` and back up again."
            )
    return typed


@contextmanager
def _transaction(database: PostgresDatabase) -> Iterator[Connection]:
    try:
        with database.connect() as connection, connection.transaction():
            yield connection
    except psycopg.Error as error:
        raise Invalid(f"Can't use {database.place}: {cause_of(error)}.") from None
