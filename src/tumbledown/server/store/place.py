"""Opens the database that a folder or a URL names."""

from pathlib import Path

from tumbledown.core.errors import Invalid
from tumbledown.core.extras import needing_extra
from tumbledown.server.store.database import Database
from tumbledown.server.store.sqlite import SqliteDatabase


def open_place(place: Path | str) -> Database:
    if isinstance(place, Path):
        return SqliteDatabase(place)
    if not (url := place.strip()).startswith(("postgresql://", "postgres://")):
        raise Invalid(
            "--database must be like postgresql://USER:PASSWORD@HOST/NAME. For a folder, use --data."
        )
    with needing_extra("postgres"):
        from tumbledown.server.store.postgresql import PostgresDatabase

    return PostgresDatabase(url)
