"""A shop's WebSocket, from a client's hello until it leaves."""

from functools import partial
from time import perf_counter
from typing import Any

import msgspec
from litestar import WebSocket, websocket
from litestar.handlers import WebsocketRouteHandler

from tumbledown.core.errors import Refusal, TumbledownError
from tumbledown.core.messages import message
from tumbledown.server.limits import Limits
from tumbledown.server.protocol.frames import decode, encode
from tumbledown.server.protocol.shop import ClientFrame, Hello
from tumbledown.server.protocol.tables import Ping
from tumbledown.server.shop.commands import ShopCommands, arrive
from tumbledown.server.shop.live import LiveShop
from tumbledown.server.store.store import Store
from tumbledown.server.tables.registry import TableRegistry
from tumbledown.server.web.metrics import answer_times
from tumbledown.server.web.sockets import PONG, SocketConnection, SocketRegistry

_decoder: msgspec.json.Decoder[ClientFrame] = msgspec.json.Decoder(ClientFrame)


def shop_socket(
    sockets: SocketRegistry, tables: TableRegistry[LiveShop], store: Store, limits: Limits
) -> WebsocketRouteHandler:
    async def attend(table_id: str, connection: SocketConnection) -> None:
        hello = decode(await connection.first_frame(), _decoder)
        if not isinstance(hello, Hello):
            raise Refusal("hello", message("web-no-hello"))
        is_host = False
        if hello.host is not None:
            host_hash = (await store.load_seating(table_id)).host_hash
            granted, connection.revocable = await store.players.granted([hello.host], {host_hash})
            is_host = bool(granted)
        commands = await arrive(tables, table_id, connection, hello, is_host, limits)
        try:
            await _listen(connection, commands)
        finally:
            commands.leave()

    @websocket("/api/tables/{table_id:str}/audience")
    async def serve(socket: WebSocket[Any, Any, Any], table_id: str) -> None:
        await sockets.serve(socket, partial(attend, table_id))

    return serve


async def _listen(connection: SocketConnection, commands: ShopCommands) -> None:
    while True:
        text = await connection.receive()
        try:
            frame = decode(text, _decoder)
            if isinstance(frame, Hello):
                raise Refusal("hello", message("shop-second-hello"))
            if isinstance(frame, Ping):
                connection.send(PONG)
            else:
                started = perf_counter()
                connection.send(encode(await commands.carry_out(frame)))
                answer_times["audience"].add_since(started)
        except TumbledownError as error:
            connection.refuse(text, error)
