"""One client's stay at a table, from its hello until it leaves."""

import asyncio
from typing import Any, Final
from weakref import WeakSet

import msgspec
from litestar import WebSocket, websocket

from tumbledown.core.errors import Illegal, TumbledownError
from tumbledown.server.protocol.tables import AskHint, ClientFrame, Command, Hello, Ping
from tumbledown.server.refusals import refusal
from tumbledown.server.seating import hashed
from tumbledown.server.services import Services
from tumbledown.server.tables.commands import Commands, welcome
from tumbledown.server.tables.guests import Guest
from tumbledown.server.tables.registry import TableRegistry
from tumbledown.server.tables.table import Table
from tumbledown.server.web.sockets import PONG, Connection, decode, encode

# A crowd arrives one by one. Telling everyone of each arrival would cost the square of its size.
CROWD_SECONDS: Final = 0.5

_decoder: msgspec.json.Decoder[ClientFrame] = msgspec.json.Decoder(ClientFrame)
_crowd_changed: WeakSet[Table] = WeakSet()


@websocket("/api/tables/{table_id:str}/socket")
async def table_socket(socket: WebSocket[Any, Any, Any], table_id: str) -> None:
    hall: TableRegistry = socket.app.state.hall
    async with hall.services.door.admit(socket) as connection:
        hello = decode(await connection.first_frame(), _decoder)
        if not isinstance(hello, Hello):
            raise Illegal("hello", "The first message must be a hello.")
        table = await hall.find(table_id)
        guest = await _arrive(table, connection, hello)
        try:
            await _listen(connection, Commands(hall, table, guest), hall.services)
        finally:
            table.guests.discard(guest)
            _announce(table, guest)


async def _arrive(table: Table, connection: Connection, hello: Hello) -> Guest:
    guest = Guest(connection, frozenset(map(hashed, hello.tokens)), hello.words)
    async with table.lock:
        seating, started = table.seating, table.progress is not None
        guest.seats = seating.seats_of(guest.token_hashes)
        guest.host = seating.host_hash in guest.token_hashes
        if not guest.seats and not guest.host:
            if seating.locked:
                raise Illegal("locked", "The host has locked this table.")
            if table.guests.spectators >= (most := table.services.limits.spectators):
                raise Illegal("full", f"This table is at its limit of {most:,} spectators.")
        if (greeted := seating.greeted(guest.seats)) != seating:
            await table.reseat(greeted)
        table.guests.add(guest)
        connection.send(encode(welcome(table, guest)))
        if table.progress:
            connection.send(encode(table.update(guest.seats, guest.words, catch_up=started)))
        _announce(table, guest)
    return guest


async def _listen(connection: Connection, commands: Commands, services: Services) -> None:
    """Commands are carried out in order, except that a hint, which may be slow, holds up nothing."""
    hinting: asyncio.Task[None] | None = None
    while True:
        frame = await connection.receive()
        try:
            message = decode(frame, _decoder)
            if isinstance(message, Ping):
                connection.send(PONG)
            elif isinstance(message, Hello):
                raise Illegal("hello", "Only the first message is a hello. Connect again to change tokens.")
            elif not isinstance(message, AskHint):
                await _answer(message, commands, connection)
            elif hinting and not hinting.done():
                raise Illegal("hints", "Your last hint is still being worked out.")
            else:
                hinting = services.spawn(_answer(message, commands, connection))
        except TumbledownError as error:
            connection.refuse(frame, error)


async def _answer(command: Command, commands: Commands, connection: Connection) -> None:
    try:
        connection.send(encode(await commands.carry_out(command)))
    except TumbledownError as error:
        connection.send(encode(refusal(error, command.id)))


def _announce(table: Table, guest: Guest) -> None:
    """Tell the table that a guest has come or gone."""

    def announce_crowd() -> None:
        _crowd_changed.discard(table)
        table.announce()

    if guest.seats:
        table.announce()
    elif table not in _crowd_changed:
        _crowd_changed.add(table)
        asyncio.get_running_loop().call_later(CROWD_SECONDS, announce_crowd)
