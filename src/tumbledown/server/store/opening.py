"""Opens the database's file at the current version, making or migrating it first if need be.

SQLite's `user_version` holds the version, since every release reads that before anything else.
"""

import sqlite3
from pathlib import Path

from tumbledown.core.errors import Invalid
from tumbledown.server.store.compiled import SCHEMA, VERSION, set_revision, start_uptime


def open_database(path: Path) -> sqlite3.Connection:
    """The one connection that writes. The caller holds the folder's lock."""
    connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    try:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if not 0 <= version <= VERSION:
            raise Invalid(f"{path} has format version {version}. This Tumbledown reads version {VERSION}.")
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
        if version == 0:
            _create(connection)
        elif version < VERSION:
            # Imported only here, because Alembic and SQLAlchemy take 30 MB for as long as the server runs.
            from tumbledown.server.store.migrations.migrate import migrate

            migrate(connection, path, version)
    except BaseException:
        connection.close()
        raise
    return connection


def _create(connection: sqlite3.Connection) -> None:
    connection.execute("BEGIN IMMEDIATE")
    for definition in SCHEMA:
        connection.execute(definition)
    connection.execute(*start_uptime())
    connection.execute(*set_revision(version_num=str(VERSION)))
    connection.execute(f"PRAGMA user_version = {VERSION}")
    connection.execute("COMMIT")
