"""One WebSocket, within its limits. Sending never waits, so a slow client delays nobody."""

import asyncio
import math
import time
from collections import Counter, deque
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, suppress
from typing import Any, Final

import msgspec
from litestar import WebSocket
from litestar.exceptions import WebSocketDisconnect

from tumbledown.core.errors import Invalid, Refusal, TumbledownError
from tumbledown.core.messages import message
from tumbledown.server.limits import Allowance, Limits, address_key
from tumbledown.server.protocol.frames import decode, encode, refused
from tumbledown.server.protocol.tables import Pong
from tumbledown.server.web.socket_protocol import SocketProtocol

_POLICY_VIOLATION: Final = 1008
_BYTES_A_WRITE: Final = 64 * 1024


class _Numbered(msgspec.Struct):
    id: int | None = None


_numbered = msgspec.json.Decoder(_Numbered)
PONG: Final = encode(Pong())


class Closed(Exception):
    """The connection is over."""


class SocketConnection:
    def __init__(self, socket: WebSocket[Any, Any, Any], address: str | None, limits: Limits) -> None:
        self.address = address
        self.allowance = Allowance(10 * limits.messages_a_second, limits.messages_a_second)
        self.writing_since = math.inf
        self._socket = socket
        self._protocol = SocketProtocol.of(socket.scope)
        self._limits = limits
        self._backlog: deque[bytes] = deque()
        self._backlog_size = 0
        self._has_work = asyncio.Event()
        self._closing = False
        self._listener: asyncio.Task[Any] | None = None

    def send(self, frame: bytes) -> None:
        if self._closing:
            return
        if self._backlog_size > self._limits.backlog_bytes:
            self._backlog.clear()
            self._backlog_size = 0
            self.close(Refusal("too-slow", message("web-too-slow")))
            return
        self._backlog.append(frame)
        self._backlog_size += len(frame)
        self._has_work.set()

    def refuse(self, frame: str | bytes, error: TumbledownError) -> None:
        """Answer a frame, under its `id` if that much of it can be read."""
        command_id = None
        with suppress(Invalid):
            command_id = decode(frame, _numbered).id
        self.send(encode(refused(error, command_id)))

    def close(self, reason: TumbledownError | None = None) -> None:
        """What is queued is still sent, then the reason."""
        if self._closing:
            return
        if reason:
            self._backlog.append(encode(refused(reason)))
        self._closing = True
        self._has_work.set()
        # Only a wait for a frame is interrupted. A command in hand must run to its end.
        if self._listener:
            self._listener.cancel()

    async def receive(self) -> str | bytes:
        """The next frame. Raises `Closed` at the end, and `Refusal` past a limit."""
        if self._closing:
            raise Closed
        listener = self._listener = asyncio.current_task()
        try:
            event = await self._socket.receive()
        except asyncio.CancelledError:
            if self._closing and listener and listener.uncancel() == 0:
                raise Closed from None
            raise
        finally:
            self._listener = None
        if event["type"] != "websocket.receive":
            raise Closed
        frame = event.get("text") or event.get("bytes") or ""
        if len(frame.encode() if isinstance(frame, str) else frame) > self._limits.message_bytes:
            raise Refusal("too-large", message("web-large-frame", most=self._limits.message_bytes))
        if not self.allowance.take():
            raise Refusal("rate", message("web-too-many-frames", most=self._limits.messages_a_second))
        return frame

    async def first_frame(self) -> str | bytes:
        try:
            async with asyncio.timeout(self._limits.stall_seconds):
                return await self.receive()
        except TimeoutError:
            raise Refusal("hello", message("web-late-hello")) from None

    async def keep_sending(self) -> None:
        # A send to a client that has left raises OSError or, after a missed ping, RuntimeError.
        with suppress(OSError, RuntimeError, WebSocketDisconnect):
            while self._backlog or not self._closing:
                if not self._backlog:
                    await self._has_work.wait()
                    self._has_work.clear()
                    continue
                self.writing_since = time.monotonic()
                await self._protocol.send_texts(self._take_frames())
                self.writing_since = math.inf
            self.writing_since = time.monotonic()
            await self._socket.close(_POLICY_VIOLATION)

    def _take_frames(self) -> Iterator[bytes]:
        taken = 0
        while self._backlog and taken < _BYTES_A_WRITE:
            frame = self._backlog.popleft()
            self._backlog_size -= len(frame)
            taken += len(frame)
            yield frame


class SocketRegistry:
    """Admits WebSockets, up to the limits on their number."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._senders: dict[SocketConnection, asyncio.Task[None]] = {}
        self._by_address: Counter[str | None] = Counter()

    @asynccontextmanager
    async def admit(self, socket: WebSocket[Any, Any, Any]) -> AsyncIterator[SocketConnection]:
        """An error that leaves the block is sent as a refusal, and ends the connection."""
        await socket.accept()
        address = address_key(socket.client.host) if socket.client else None
        connection = SocketConnection(socket, address, self._limits)
        sender = self._senders[connection] = asyncio.create_task(connection.keep_sending())
        sender.add_done_callback(lambda _: connection.close())
        self._by_address[address] += 1
        try:
            if over_limit := self._over_limit(address):
                connection.close(over_limit)
            yield connection
        except TumbledownError as error:
            connection.close(error)
        except (Closed, WebSocketDisconnect):
            pass
        finally:
            self._by_address[address] -= 1
            if not self._by_address[address]:
                del self._by_address[address]
            connection.close()
            await asyncio.wait([sender])
            del self._senders[connection]

    def drop_stalled(self) -> None:
        """Called every second: one sweep costs far less than a timer for each frame."""
        stalled = time.monotonic() - self._limits.stall_seconds
        for connection, sender in self._senders.items():
            if connection.writing_since < stalled:
                sender.cancel()

    def _over_limit(self, address: str | None) -> Refusal | None:
        limits = self._limits
        if len(self._senders) > limits.connections:
            return Refusal("full", message("web-too-many-connections", most=limits.connections))
        if address and self._by_address[address] > limits.connections_an_address:
            return Refusal("full", message("web-too-many-at-address", most=limits.connections_an_address))
        return None
