"""One client's stay at a table's shop, from its hello until it leaves."""

import secrets
from typing import Any

import msgspec
from litestar import WebSocket, websocket

from tumbledown.core.errors import Illegal, TumbledownError
from tumbledown.server import archive
from tumbledown.server.protocol import shop as messages
from tumbledown.server.protocol.tables import Ping
from tumbledown.server.seating import hashed, tidy_name
from tumbledown.server.shop import controls, frames
from tumbledown.server.shop.clients import ShopClient
from tumbledown.server.shop.live import LiveShop
from tumbledown.server.shop.spending import PHONE, Spending
from tumbledown.server.tables.registry import TableRegistry
from tumbledown.server.web.sockets import PONG, Connection, decode, encode

_decoder: msgspec.json.Decoder[messages.ClientFrame] = msgspec.json.Decoder(messages.ClientFrame)


@websocket("/api/tables/{table_id:str}/audience")
async def audience_socket(socket: WebSocket[Any, Any, Any], table_id: str) -> None:
    hall: TableRegistry = socket.app.state.hall
    async with hall.services.door.admit(socket) as connection:
        hello = decode(await connection.first_frame(), _decoder)
        if not isinstance(hello, messages.Hello):
            raise Illegal("hello", "The first message must be a hello.")
        watcher = await _arrive(hall, table_id, connection, hello)
        try:
            while True:
                frame = await connection.receive()
                try:
                    connection.send(await _answer(watcher, decode(frame, _decoder)))
                except TumbledownError as error:
                    connection.refuse(frame, error)
        finally:
            watcher.gallery.watchers.discard(watcher)


async def _arrive(
    hall: TableRegistry, table_id: str, connection: Connection, hello: messages.Hello
) -> ShopClient:
    """A link to any earlier table of a series leads to the latest, so a streamer sets the overlay up once."""
    while True:
        table = hall.in_memory(table_id)
        # Only the seating of a table that is over is read: loading it would replay its match.
        seating = table.seating if table else await archive.load_seating(hall.services.database, table_id)
        if seating.rematch:
            table_id = seating.rematch
            continue
        gallery = hall.gallery(await hall.find(table_id))
        if gallery is None or gallery.till.office.economy.shop.mode == "off":
            raise Illegal("no-shop", "This table has no audience shop.")
        # Between batches, all that a newcomer is shown is on disk.
        async with gallery.till.lock:
            if not gallery.table.seating.rematch:
                return _admit(gallery, connection, hello)


def _admit(gallery: LiveShop, connection: Connection, hello: messages.Hello) -> ShopClient:
    table = gallery.table
    host = hello.host is not None and hashed(hello.host) == table.seating.host_hash
    overlay = secrets.compare_digest((hello.key or "").encode(), frames.overlay_key(table).encode())
    viewer = PHONE + hashed(hello.viewer)[:24] if hello.viewer else None
    if not host and not overlay:
        if table.seating.locked and not gallery.till.office.economy.viewers.get(viewer or ""):
            raise Illegal("locked", "The host has locked this table.")
        if len(gallery.watchers) >= (most := table.services.limits.audience_connections):
            raise Illegal("full", f"This table's audience is at its limit of {most:,} connections.")
    watcher = ShopClient(gallery, connection, viewer, host, overlay)
    gallery.admit(watcher)
    return watcher


async def _answer(watcher: ShopClient, message: messages.ClientFrame) -> str:
    if isinstance(message, Ping):
        return PONG
    if isinstance(message, messages.Hello):
        raise Illegal("hello", "Only the first message is a hello.")
    if isinstance(message, messages.ViewerCommand):
        if not (key := watcher.viewer):
            raise Illegal("viewers-only", "To take part, say hello with a viewer's secret.")
        coins = await watcher.gallery.ask(
            lambda office: _spend(office, key, watcher.connection.address, message)
        )
        watcher.gallery.send_purse(watcher)
        return encode(messages.Ack(message.id, coins))
    if not watcher.host:
        raise Illegal("host-only", "Only the host can do that.")
    return encode(await watcher.gallery.ask(lambda office: _manage(office, watcher, message)))


def _spend(office: Spending, key: str, address: str | None, command: messages.ViewerCommand) -> int:
    if isinstance(command, messages.Join):
        name = tidy_name(command.name) or f"Viewer {int(key[-6:], 16) % 9000 + 1000}"
        office.join(key, name, command.side, address)
        return 0
    viewer = office.economy.viewers.get(key)
    return office.pledge(key, viewer.name if viewer else "", command.item, command.coins, address)


def _manage(
    office: Spending, watcher: ShopClient, command: messages.HostCommand
) -> messages.Ack | messages.Found:
    match command:
        case messages.Find():
            return frames.found(office, command)
        case messages.SetShop():
            controls.set_shop(office, command)
        case messages.SetItem():
            controls.set_item(office, command)
        case messages.SetChannel():
            controls.set_channel(office, command, watcher.gallery.channel)
        case messages.Mute():
            controls.mute(office, command)
    return messages.Ack(command.id)
