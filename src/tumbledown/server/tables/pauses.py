"""A pause by agreement. Against bots alone, or at one screen, one guest's asking is everyone's."""

from collections.abc import Collection

from tumbledown.core.errors import Refusal
from tumbledown.core.messages import message
from tumbledown.server.protocol.frames import encode
from tumbledown.server.tables.table import Table


async def ask_for_pause(table: Table, seats: Collection[int], seconds: float) -> None:
    """The clock stops, for `seconds` at most, once everyone who is playing has asked."""
    async with table.lock:
        if table.seconds_to_deadline is None:
            raise Refusal("pause", message("table-no-clock"))
        if not table.clock_frame().paused_for:
            asking = table.asking_for_pause | set(seats)
            if all(
                seat.bot or seat.remote_bot or number in asking
                for number, seat in enumerate(table.seating.seats)
            ):
                await table.pause(seconds)
            else:
                table.asking_for_pause = asking
        table.guests.send(encode(table.clock_frame()))


async def end_pause(table: Table) -> None:
    """Any one player can end a pause, or turn a request for one down."""
    async with table.lock:
        if table.clock_frame().paused_for:
            await table.pause(0)
        table.asking_for_pause.clear()
        table.guests.send(encode(table.clock_frame()))
