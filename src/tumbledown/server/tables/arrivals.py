"""A guest's arrival at a table, and their leaving."""

import asyncio
from typing import Final
from weakref import WeakSet

from tumbledown.core.errors import Refusal
from tumbledown.core.messages import message
from tumbledown.server.limits import Limits
from tumbledown.server.protocol.frames import Connection, encode
from tumbledown.server.protocol.tables import PROTOCOL, Hello, Welcome
from tumbledown.server.qr import qr_code
from tumbledown.server.seating import hashed
from tumbledown.server.tables.guests import Guest
from tumbledown.server.tables.table import Table

# Spectators are announced together. Telling everyone of each would cost the square of their number.
SPECTATORS_SECONDS: Final = 0.5

_announcing: WeakSet[Table] = WeakSet()


def welcome(table: Table, guest: Guest) -> Welcome:
    url = table.invite_url if guest.host else None
    code = qr_code(url, "m") if url and table.status == "waiting" else None
    return Welcome(
        PROTOCOL, list(guest.seats), guest.host, url, code, table.info(), table.chat.lines_for(guest.seats)
    )


async def arrive(table: Table, connection: Connection, hello: Hello, limits: Limits) -> Guest:
    token_hashes = frozenset(map(hashed, hello.tokens))
    async with table.lock:
        seating, had_started = table.seating, table.match is not None
        guest = Guest(
            connection, hello.words, seating.seats_of(token_hashes), seating.host_hash in token_hashes
        )
        if not guest.seats and not guest.host:
            if seating.locked:
                raise Refusal("locked", message("table-locked"))
            if table.guests.spectators >= limits.spectators:
                raise Refusal("full", message("table-too-many-spectators", most=limits.spectators))
        if (arrived := seating.with_arrivals(guest.seats)) != seating:
            await table.reseat(arrived)
        table.guests.add(guest)
        connection.send(encode(welcome(table, guest)))
        if table.match:
            connection.send(encode(table.update(guest.seats, guest.words, catch_up=had_started)))
        _announce(table, guest)
    return guest


def leave(table: Table, guest: Guest) -> None:
    table.guests.discard(guest)
    _announce(table, guest)


def _announce(table: Table, guest: Guest) -> None:
    def announce_spectators() -> None:
        _announcing.discard(table)
        table.announce()

    if guest.seats:
        table.announce()
    elif table not in _announcing:
        _announcing.add(table)
        asyncio.get_running_loop().call_later(SPECTATORS_SECONDS, announce_spectators)
