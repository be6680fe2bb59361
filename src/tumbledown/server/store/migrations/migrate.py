"""Copies the database, and then applies every revision in one transaction, which a crash undoes whole."""

import sqlite3
from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy import Connection, StaticPool, create_engine
from sqlalchemy.exc import DBAPIError

from tumbledown.core.errors import Invalid
from tumbledown.server.store.migrations.backup import keep_copy
from tumbledown.server.store.schema import VERSION


def migrate(connection: sqlite3.Connection, path: Path, version: int) -> None:
    print(
        f"Upgrading {path} from format version {version} to {VERSION}, and keeping a copy beside it.",
        flush=True,
    )
    copy = None
    try:
        copy = keep_copy(connection, path, version)
        apply_revisions(connection)
    except (OSError, sqlite3.Error, DBAPIError) as error:
        if copy and connection.execute("PRAGMA user_version").fetchone() == (version,):
            copy.unlink()  # the database is as it was, and a full disk needs the room back
        cause = error.orig if isinstance(error, DBAPIError) else getattr(error, "strerror", error)
        raise Invalid(
            f"Can't upgrade {path}, so nothing changed ({cause}). "
            "Its disk may be full: an upgrade needs free room of up to twice the file's size."
        ) from None


def apply_revisions(connection: sqlite3.Connection) -> None:
    engine = create_engine("sqlite://", creator=lambda: connection, poolclass=StaticPool)
    with engine.begin() as transaction:
        # The driver begins no transaction by itself, and would commit each change of schema alone.
        transaction.exec_driver_sql("BEGIN IMMEDIATE")
        upgrade(transaction)
        transaction.exec_driver_sql(f"PRAGMA user_version = {VERSION}")


def upgrade(transaction: Connection) -> None:
    config = Config(attributes={"connection": transaction})
    config.set_main_option("script_location", "tumbledown.server.store:migrations")
    command.upgrade(config, str(VERSION))
