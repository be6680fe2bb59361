"""Opens SQLite's file at the current version, making or migrating it first if need be.

SQLite's `user_version` holds the version, since every release reads that before anything else.
"""

import logging
import sqlite3
from contextlib import suppress
from pathlib import Path
from typing import Final

from tumbledown.core.errors import Invalid
from tumbledown.server.store.compiled import (
    SQLITE_SCHEMA,
    VERSION,
    load_uptime,
    set_revision,
    start_club,
    start_uptime,
)
from tumbledown.server.store.database import Statement

log = logging.getLogger(__name__)

_LONGEST_UPTIME: Final = 100 * 365 * 24 * 3600


def execute(connection: sqlite3.Connection, statement: Statement) -> sqlite3.Cursor:
    sql, values = statement
    return connection.execute(sql.sqlite, values)


def open_database(path: Path) -> sqlite3.Connection:
    """The one connection that writes. The caller holds the folder's lock."""
    connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    try:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if not 0 <= version <= VERSION:
            raise Invalid(f"{path} has format version {version}. This Tumbledown reads version {VERSION}.")
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
        # The log grows for as long as a backup reads. This cuts it back afterwards.
        connection.execute("PRAGMA journal_size_limit = 16000000")
        # On macOS, a plain fsync leaves the data in the drive's own cache. Elsewhere these do nothing.
        connection.execute("PRAGMA fullfsync = ON")
        connection.execute("PRAGMA checkpoint_fullfsync = ON")
        if version == 0:
            _create(connection)
        elif version < VERSION:
            # Imported only here, because Alembic and SQLAlchemy take 30 MB for as long as the server runs.
            from tumbledown.server.store.migrations.migrate import migrate

            migrate(connection, path, version)
        _mend_uptime(connection)
        _give_back_free_room(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def _create(connection: sqlite3.Connection) -> None:
    connection.execute("BEGIN IMMEDIATE")
    for definition in SQLITE_SCHEMA:
        connection.execute(definition)
    execute(connection, start_uptime())
    execute(connection, start_club())
    execute(connection, set_revision(version_num=str(VERSION)))
    connection.execute(f"PRAGMA user_version = {VERSION}")
    connection.execute("COMMIT")


def _give_back_free_room(connection: sqlite3.Connection) -> None:
    """From now on the file shrinks when rows go. If the disk is too full for this, the next start tries."""
    if connection.execute("PRAGMA auto_vacuum").fetchone() == (0,):
        with suppress(sqlite3.DatabaseError):
            connection.execute("PRAGMA auto_vacuum = FULL")
            connection.execute("VACUUM")
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _mend_uptime(connection: sqlite3.Connection) -> None:
    """It starts again from 0, so no clock loses time. A table cuts back a deadline that is too far off."""
    with suppress(sqlite3.OperationalError):
        match execute(connection, load_uptime()).fetchall():
            case [(float(seconds),)] if 0 <= seconds <= _LONGEST_UPTIME:
                return
    log.warning("The database's uptime is damaged. Each turn with a clock gets its time again.")
    connection.execute("BEGIN IMMEDIATE")
    connection.execute("DROP TABLE IF EXISTS uptime")
    connection.execute(next(each for each in SQLITE_SCHEMA if each.startswith("CREATE TABLE uptime ")))
    execute(connection, start_uptime())
    connection.execute("COMMIT")
