"""`tumbledown delete`"""

import re
from typing import Annotated

import typer

from tumbledown.cli.place import Data, DatabaseUrl, chosen_place
from tumbledown.core.errors import Invalid, Refusal, quoted


def delete(
    table: Annotated[str, typer.Argument(metavar="TABLE", help="Its id, or any link to it.")],
    data: Data = None,
    database: DatabaseUrl = None,
) -> None:
    """Delete a table for good, with its record, chat and audience. Its servers may be running."""
    import asyncio
    from contextlib import closing

    from tumbledown.server.store.place import open_place
    from tumbledown.server.store.store import Store

    # What follows a # is an invitation or a token.
    if not (ids := re.findall(r"\b[0-9a-f]{16}\b", (link := table.partition("#")[0]).lower())):
        raise Invalid(f"{quoted(link)} isn't a table's id or link. An id is the 16 characters after /t/.")
    opened = open_place(chosen_place(data, database), beside_server=True)
    with closing(Store(opened)) as store:
        try:
            asyncio.run(store.deletions.delete(ids[-1]))
        except Refusal as error:
            if error.reason != "no-table":
                raise
            raise Invalid(f"There is no table {ids[-1]} in {opened.place}.") from None
    print(f"Deleted table {ids[-1]}.")
