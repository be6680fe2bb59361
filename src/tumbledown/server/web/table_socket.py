"""A table's WebSocket, from a client's hello until it leaves."""

import asyncio
import logging
from functools import partial
from time import perf_counter
from typing import Any

import msgspec
from litestar import WebSocket, websocket
from litestar.handlers import WebsocketRouteHandler

from tumbledown.core.errors import Refusal, TumbledownError
from tumbledown.core.messages import message
from tumbledown.server.background import BackgroundTasks
from tumbledown.server.limits import Limits
from tumbledown.server.protocol.frames import decode, encode
from tumbledown.server.protocol.tables import Act, AskHint, ClientFrame, Command, Hello, Ping
from tumbledown.server.tables.arrivals import arrive, leave
from tumbledown.server.tables.commands import GuestCommands
from tumbledown.server.tables.registry import TableRegistry
from tumbledown.server.tables.table import Table
from tumbledown.server.web.metrics import answer_times, counted_refusal
from tumbledown.server.web.sockets import PONG, SocketConnection, SocketRegistry
from tumbledown.server.workers.bots import BotPool

log = logging.getLogger(__name__)

_decoder: msgspec.json.Decoder[ClientFrame] = msgspec.json.Decoder(ClientFrame)
_TIMES = {Act: answer_times["move"], AskHint: answer_times["hint"]}


def table_socket(
    sockets: SocketRegistry, tables: TableRegistry[Any], bots: BotPool, tasks: BackgroundTasks, limits: Limits
) -> WebsocketRouteHandler:
    async def attend(table_id: str, connection: SocketConnection) -> None:
        hello = decode(await connection.first_frame(), _decoder)
        if not isinstance(hello, Hello):
            raise Refusal("hello", message("web-no-hello"))
        table = await tables.find(table_id)
        granted, connection.revocable = await table.store.players.granted(
            hello.tokens, table.seating.token_hashes
        )
        guest = await arrive(table, connection, hello, granted, limits)
        try:
            tables.require_loaded(table)
            await _listen(connection, table, GuestCommands(guest, table, tables, bots, limits), tasks)
        finally:
            leave(table, guest)

    @websocket("/api/tables/{table_id:str}/socket")
    async def serve(socket: WebSocket[Any, Any, Any], table_id: str) -> None:
        await sockets.serve(socket, partial(attend, table_id))

    return serve


async def _listen(
    connection: SocketConnection, table: Table, commands: GuestCommands, tasks: BackgroundTasks
) -> None:
    """Commands are carried out in order, except that a hint, which may be slow, holds up nothing."""

    async def answer(command: Command) -> None:
        before, started = table.step, perf_counter()
        try:
            connection.send(encode(await commands.carry_out(command)))
        except TumbledownError as error:
            connection.send(encode(counted_refusal(error, command.id)))
            return
        except Exception:
            log.exception("A command failed.")
            connection.send(
                encode(counted_refusal(Refusal("fault", message("table-game-fault")), command.id))
            )
            return
        finally:
            _TIMES.get(type(command), answer_times["command"]).add_since(started)
        if isinstance(command, Act) and table.step > before:
            connection.allowance.give_back()  # the game itself bounds real moves

    hinting: asyncio.Task[None] | None = None
    while True:
        text = await connection.receive()
        try:
            frame = decode(text, _decoder)
            if isinstance(frame, Ping):
                connection.send(PONG)
            elif isinstance(frame, Hello):
                raise Refusal("hello", message("web-second-hello"))
            elif not isinstance(frame, AskHint):
                await answer(frame)
            elif hinting and not hinting.done():
                raise Refusal("hints", message("table-hint-under-way"))
            else:
                hinting = tasks.spawn(answer(frame))
        except TumbledownError as error:
            connection.refuse(text, error)
