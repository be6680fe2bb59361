"""Taking a seat from its person: for good, for a rematch, or until they return."""

from collections.abc import AsyncIterator
from typing import Any

from msgspec.structs import replace

from tumbledown.core.errors import Refusal
from tumbledown.core.messages import message
from tumbledown.server.seating import Seat, hashed, new_token
from tumbledown.server.tables.arrivals import welcome_again
from tumbledown.server.tables.registry import TableRegistry
from tumbledown.server.tables.series import earlier_tables, later_tables
from tumbledown.server.tables.table import Table


async def remove(tables: TableRegistry[Any], table: Table, number: int, bot: str) -> None:
    """Voids a guest's token and the invitation, at this table and at the others of its series."""
    if not (token_hash := table.seating.seat(number).token_hash) or table.seating.seat(number).removed:
        raise Refusal("remove", message("table-no-guest"))

    async def remove_from(others: AsyncIterator[Table]) -> None:
        async for other in others:
            async with other.lock:
                await _remove_token(tables, other, token_hash, bot)

    # This table comes last, so that after a failure the same command can be given again.
    while True:
        rematch = table.seating.rematch
        await remove_from(later_tables(tables, table))
        await remove_from(earlier_tables(tables, table))
        async with table.lock:
            if table.seating.rematch == rematch:  # otherwise one was opened meanwhile, with the token
                return await _remove_token(tables, table, token_hash, bot)


async def _remove_token(tables: TableRegistry[Any], table: Table, token_hash: str, bot: str) -> None:
    seating = replace(table.seating, invite=new_token())
    numbers = seating.seats_of([token_hash])
    for number in numbers:
        if table.status == "waiting":
            seating = seating.with_seat(number, Seat())
        elif table.status == "playing":
            # The seat may hold secrets, so no other person ever gets it.
            seating = seating.with_seat(number, Seat(bot=bot, removed=True))
            tables.check_room_for_bots(seating)
        else:
            # The result names this person, so only the token changes, to one that nobody has.
            seat = replace(seating.seats[number], token_hash=hashed(new_token()), removed=True)
            seating = seating.with_seat(number, seat)
    await table.reseat(seating)
    for guest in table.guests:
        if set(numbers) & set(guest.seats):
            table.guests.discard(guest)
            guest.seats = ()
            guest.connection.close(Refusal("removed", message("table-removed")))
    welcome_again(table)
    table.announce()


async def free_seat(table: Table, number: int, least_seconds_away: float) -> None:
    """Lets a new person take the seat of one who hasn't come to a rematch."""
    async with table.lock:
        if (
            table.status != "waiting"
            or not table.seating.previous
            or not table.seating.seat(number).token_hash
        ):
            raise Refusal("free-seat", message("table-cannot-free-seat"))
        if table.guests.holds(number) or table.guests.seconds_away(number) < least_seconds_away:
            raise Refusal("free-seat", message("table-may-still-come"))
        await table.reseat(replace(table.seating.with_seat(number, Seat()), invite=new_token()))
        welcome_again(table)


async def hand_over(
    tables: TableRegistry[Any], table: Table, number: int, bot: str, *, by_host: bool, least_seconds_away: int
) -> None:
    async with table.lock:
        seat = table.seating.seat(number)
        if table.status == "over":
            raise Refusal("match-over", message("match-over"))
        if seat.bot:
            raise Refusal("hand-over", message("table-bot-has-seat"))
        if not seat.taken:
            if not by_host and not table.seating.previous:
                raise Refusal("host-only", message("table-host-only"))
        elif table.guests.seconds_away(number) < least_seconds_away:
            raise Refusal("hand-over", message("table-not-away", seconds=least_seconds_away))
        seating = table.seating.with_seat(number, replace(seat, bot=bot))
        tables.check_room_for_bots(seating)
        await table.reseat(seating)
