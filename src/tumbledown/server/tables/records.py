"""A table's record, as clients may have it."""

from tumbledown.core.errors import Refusal
from tumbledown.core.messages import message
from tumbledown.core.record import with_needed_version
from tumbledown.server.store.store import Store
from tumbledown.server.tables.new_names import record_with_names, with_new_names


async def finished_record(store: Store, table_id: str) -> bytes:
    """A record holds every secret of its match, so it is given out only after the end."""
    if not (record := await store.load_finished_record(table_id)):
        raise Refusal("live", message("table-early-record"))
    try:
        _, names = await with_new_names(store, await store.load_seating(table_id))
    except Refusal as error:
        if error.reason != "damaged":  # a damaged seating needn't lose the record
            raise
        names = {}
    return with_needed_version(record_with_names(record, names))
