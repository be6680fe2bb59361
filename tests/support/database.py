"""Reads and alters a data folder's database from outside the store."""

import sqlite3
from contextlib import closing, contextmanager


def execute(folder, statement, *values, file="tumbledown.sqlite3"):
    with closing(sqlite3.connect(folder / file, timeout=30)) as database, database:
        return database.execute(statement, values).fetchall()


@contextmanager
def refusing(folder, table, condition="true"):
    """For a while, the database refuses some new rows, as a full disk would."""
    refuse = "BEGIN SELECT RAISE(ABORT, 'full'); END"
    execute(folder, f"CREATE TRIGGER refuse BEFORE INSERT ON {table} WHEN {condition} {refuse}")
    yield
    execute(folder, "DROP TRIGGER refuse")
