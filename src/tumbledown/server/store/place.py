"""Opens the database that a folder or a URL names."""

from pathlib import Path
from typing import TYPE_CHECKING

from tumbledown.core.errors import Invalid
from tumbledown.core.extras import needing_extra
from tumbledown.server.store.database import Database
from tumbledown.server.store.sqlite import SqliteDatabase

if TYPE_CHECKING:  # it needs the extra `postgres`
    from tumbledown.server.store.postgresql import PostgresDatabase


def open_place(place: Path | str, *, beside_server: bool = False) -> Database:
    if isinstance(place, Path):
        return SqliteDatabase(place, beside_server=beside_server)
    return open_postgresql(place)


def open_postgresql(place: str) -> "PostgresDatabase":
    if not (url := place.strip()).startswith(("postgresql://", "postgres://")):
        raise Invalid(
            "--database must be like postgresql://USER:PASSWORD@HOST/NAME. For a folder, use --data."
        )
    with needing_extra("postgres"):
        from tumbledown.server.store.postgresql import PostgresDatabase

    return PostgresDatabase(url)
