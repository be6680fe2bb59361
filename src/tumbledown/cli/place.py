"""The options that say where a site's tables are kept."""

import os
from pathlib import Path
from typing import Annotated

import typer

from tumbledown.core.errors import Invalid

Data = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="The folder that keeps the tables. [default: your user's data folder]"),
]
DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        help="A PostgreSQL database to keep them in instead. [default: $TUMBLEDOWN_DATABASE]",
    ),
]


def chosen_place(data: Path | None, database: str | None) -> Path | str:
    """A folder, or a database's URL. An option overrides the environment."""
    from tumbledown.core.folders import data_folder

    if data and database is not None:
        raise Invalid("Give --data for a folder, or --database for PostgreSQL, but not both.")
    if database is not None:
        return database
    return data or os.environ.get("TUMBLEDOWN_DATABASE") or data_folder()
