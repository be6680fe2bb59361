"""A guest's arrival at a table, and their leaving."""

import asyncio
from collections.abc import Collection
from typing import Final
from weakref import WeakSet

from tumbledown.core.errors import Refusal
from tumbledown.core.messages import message
from tumbledown.server.limits import Limits
from tumbledown.server.protocol.frames import Connection, encode
from tumbledown.server.protocol.tables import PROTOCOL, Hello, Welcome
from tumbledown.server.qr import qr_code
from tumbledown.server.seating import new_token, viewer_key
from tumbledown.server.tables.guests import Guest
from tumbledown.server.tables.light import LightStream
from tumbledown.server.tables.table import Table

# Spectators are announced together. Telling everyone of each would cost the square of their number.
SPECTATORS_SECONDS: Final = 0.5

_announcing: WeakSet[Table] = WeakSet()


def welcome(table: Table, guest: Guest) -> Welcome:
    url = table.invite_url if _may_invite(table, guest) else None
    code = qr_code(url, "m") if url and table.status == "waiting" else None
    chat, muted = (
        table.chat.lines_for(guest.seats),
        table.chat.lines_of(table.seating.muted) if guest.host else [],
    )
    return Welcome(PROTOCOL, list(guest.seats), guest.host, url, code, table.info(), chat, muted)


def welcome_again(table: Table) -> None:
    """After a change to what only a welcome holds: the invitation, or who is muted."""
    for guest in table.guests:
        if _may_invite(table, guest):
            guest.connection.send(encode(welcome(table, guest)))


def _may_invite(table: Table, guest: Guest) -> bool:
    """Any player may fill a rematch's free seat, since the one who left may be the host."""
    seating = table.seating
    has_room = table.status == "waiting" and not all(seat.taken for seat in seating.seats)
    return guest.host or bool(guest.seats and seating.previous and has_room)


async def arrive(
    table: Table, connection: Connection, hello: Hello, token_hashes: Collection[str], limits: Limits
) -> Guest:
    """`token_hashes` are those that the hello's tokens stand for."""
    async with table.lock:
        seating, had_started = table.seating, table.match is not None
        guest = Guest(
            connection,
            viewer_key(hello.viewer or new_token()),
            hello.words,
            seating.seats_of(token_hashes),
            seating.host_hash in token_hashes,
            hello.light > 0,
        )
        if not guest.seats and not guest.host:
            if seating.locked:
                raise Refusal("locked", message("table-locked"))
            if table.guests.spectators >= limits.spectators:
                raise Refusal("full", message("table-too-many-spectators", most=limits.spectators))
        # A stand-in that finished a match keeps its place in the result.
        arrived = seating if table.status == "over" else seating.with_arrivals(guest.seats)
        if arrived != seating or table.can_start(arrived, guest.seats):
            await table.reseat(arrived, arriving=guest.seats)
        table.guests.add(guest)
        connection.send(encode(welcome(table, guest)))
        if table.match:
            frame = table.updates(catch_up=had_started or table.step > 0).frame(*guest.wants)
            connection.send(LightStream().pack(frame) if guest.light else frame)
        if table.asking_for_pause:
            connection.send(encode(table.clock_frame()))
        _announce(table, guest)
    return guest


def leave(table: Table, guest: Guest) -> None:
    table.guests.discard(guest)
    _announce(table, guest)
    if guest.seats:
        table.changed()


def _announce(table: Table, guest: Guest) -> None:
    def announce_spectators() -> None:
        _announcing.discard(table)
        table.announce()

    if guest.seats:
        table.announce()
    elif table not in _announcing:
        _announcing.add(table)
        asyncio.get_running_loop().call_later(SPECTATORS_SECONDS, announce_spectators)
