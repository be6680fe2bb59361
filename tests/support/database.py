"""Reads and alters a database from outside the store. Its `place` is a data folder, or PostgreSQL's URL."""

import sqlite3
from contextlib import closing, contextmanager

import psycopg


def execute(place, statement, *values, file="tumbledown.sqlite3"):
    if isinstance(place, str):
        with psycopg.connect(place) as database:
            cursor = database.execute(statement.replace("?", "%s"), values or None)
            return cursor.fetchall() if cursor.description else []
    with closing(sqlite3.connect(place / file, timeout=30)) as database, database:
        return database.execute(statement, values).fetchall()


@contextmanager
def refusing(place, table, condition="true"):
    """For a while, the database refuses some new rows, as a full disk would."""
    if isinstance(place, str):
        execute(
            place, "CREATE FUNCTION refuse() RETURNS trigger AS $$BEGIN RAISE 'full'; END$$ LANGUAGE plpgsql"
        )
        refuse, undo = f"FOR EACH ROW WHEN ({condition}) EXECUTE FUNCTION refuse()", "FUNCTION refuse CASCADE"
    else:
        refuse, undo = f"WHEN {condition} BEGIN SELECT RAISE(ABORT, 'full'); END", "TRIGGER refuse"
    execute(place, f"CREATE TRIGGER refuse BEFORE INSERT ON {table} {refuse}")
    yield
    execute(place, f"DROP {undo}")
