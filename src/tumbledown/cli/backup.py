"""`tumbledown backup` and `tumbledown restore`"""

from pathlib import Path
from typing import Annotated

import typer

from tumbledown.cli.place import Data, DatabaseUrl, chosen_place

File = Annotated[Path, typer.Argument(metavar="FILE", help="A backup, such as site.zip.")]


def backup(
    file: File,
    data: Data = None,
    database: DatabaseUrl = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace FILE if it exists.")] = False,
) -> None:
    """Save a whole site to a file. Its servers may be running."""
    from tumbledown.core.text import count
    from tumbledown.server.store.backup.site import back_up

    tables = back_up(chosen_place(data, database), file, overwrite=overwrite)
    print(
        f"Saved {count(tables, 'table')} to {file}. It holds the secrets of live matches, so keep it private."
    )


def restore(
    file: File,
    data: Data = None,
    database: DatabaseUrl = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the site that is there.")] = False,
) -> None:
    """Check a backup, and make a site of it. Stop that site's servers first."""
    from tumbledown.core.text import count
    from tumbledown.server.store.backup import site

    tables = site.restore(file, chosen_place(data, database), overwrite=overwrite)
    print(f"Restored {count(tables, 'table')}.")
