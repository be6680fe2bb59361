"""What a backup holds: every SQL table of `schema.metadata`."""

from typing import Any, Final

from sqlalchemy import Table

from tumbledown.core.errors import Invalid
from tumbledown.server.store.club.schema import club
from tumbledown.server.store.schema import alembic_version, metadata, uptime

# In an order that foreign keys allow.
CONTENTS: Final = metadata.sorted_tables


def select_all(table: Table) -> str:
    # Without its table's name, SQLite would take a missing column's quoted name for a string.
    columns = ", ".join(f'"{table.name}"."{column.name}"' for column in table.columns)
    return f'SELECT {columns} FROM "{table.name}"'


def has_contents(connection: Any) -> bool:
    """More than a new database has."""
    tables = (table for table in CONTENTS if table not in (alembic_version, club, uptime))
    return any(connection.execute(f'SELECT 1 FROM "{table.name}" LIMIT 1').fetchall() for table in tables)


def not_empty(place: str) -> Invalid:
    return Invalid(f"There is a site in {place} already. To replace all that it holds, add --overwrite.")
