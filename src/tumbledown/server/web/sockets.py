"""One WebSocket, within its limits. Sending never waits, so a slow client delays nobody."""

import asyncio
import math
import time
from collections import Counter, deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any, Final, TypeVar

import msgspec
from litestar import WebSocket
from litestar.exceptions import WebSocketDisconnect

from tumbledown.core.errors import Illegal, Invalid, TumbledownError
from tumbledown.core.text import plain
from tumbledown.server.limits import Allowance, Limits, address_key
from tumbledown.server.protocol.tables import Pong
from tumbledown.server.refusals import refusal

T = TypeVar("T")

_POLICY_VIOLATION: Final = 1008
_encoder = msgspec.json.Encoder()


def encode(message: msgspec.Struct) -> str:
    """A frame, to send to any number of connections."""
    return _encoder.encode(message).decode()


def decode(frame: str | bytes, decoder: "msgspec.json.Decoder[T]") -> T:
    try:
        return decoder.decode(frame)
    except (msgspec.MsgspecError, UnicodeError, RecursionError) as error:
        raise Invalid(f"That message is malformed: {plain(str(error))[:200]}.") from None


class _Numbered(msgspec.Struct):
    id: int | None = None


_numbered = msgspec.json.Decoder(_Numbered)
PONG: Final = encode(Pong())


class Gone(Exception):
    """The connection is over."""


class Connection:
    def __init__(self, socket: WebSocket[Any, Any, Any], address: str | None, limits: Limits) -> None:
        self.address = address
        self.allowance = Allowance(10 * limits.messages_a_second, limits.messages_a_second)
        self.writing_since = math.inf
        self._socket = socket
        self._limits = limits
        self._backlog: deque[str] = deque()
        self._backlog_size = 0
        self._has_work = asyncio.Event()
        self._closing = False
        self._listener: asyncio.Task[Any] | None = None

    def send(self, frame: str) -> None:
        if self._closing:
            return
        if self._backlog_size > self._limits.backlog_bytes:
            self._backlog.clear()
            self._backlog_size = 0
            self.close(Illegal("too-slow", "This connection fell too far behind. Connect again to catch up."))
            return
        self._backlog.append(frame)
        self._backlog_size += len(frame)
        self._has_work.set()

    def refuse(self, frame: str | bytes, error: TumbledownError) -> None:
        """Answer a frame, under its `id` if that much of it can be read."""
        command_id = None
        with suppress(Invalid):
            command_id = decode(frame, _numbered).id
        self.send(encode(refusal(error, command_id)))

    def close(self, reason: TumbledownError | None = None) -> None:
        """What is queued is still sent, then the reason."""
        if self._closing:
            return
        if reason:
            self._backlog.append(encode(refusal(reason)))
        self._closing = True
        self._has_work.set()
        # Only a wait for a frame is interrupted. A command in hand must run to its end.
        if self._listener:
            self._listener.cancel()

    async def receive(self) -> str | bytes:
        """The next frame. Raises `Gone` at the end, and `Illegal` past a limit."""
        if self._closing:
            raise Gone
        listener = self._listener = asyncio.current_task()
        try:
            event = await self._socket.receive()
        except asyncio.CancelledError:
            if self._closing and listener and listener.uncancel() == 0:
                raise Gone from None
            raise
        finally:
            self._listener = None
        if event["type"] != "websocket.receive":
            raise Gone
        frame = event.get("text") or event.get("bytes") or ""
        if len(frame.encode() if isinstance(frame, str) else frame) > self._limits.message_bytes:
            raise Illegal("too-large", f"A message may have {self._limits.message_bytes:,} bytes at most.")
        if not self.allowance.take():
            raise Illegal(
                "rate", f"Too many messages: the limit is {self._limits.messages_a_second} a second."
            )
        return frame

    async def first_frame(self) -> str | bytes:
        try:
            async with asyncio.timeout(self._limits.stall_seconds):
                return await self.receive()
        except TimeoutError:
            raise Illegal("hello", "The first message didn't come in time.") from None

    async def keep_sending(self) -> None:
        # A send to a client that has left raises OSError or, after a missed ping, RuntimeError.
        with suppress(OSError, RuntimeError, WebSocketDisconnect):
            while self._backlog or not self._closing:
                if not self._backlog:
                    await self._has_work.wait()
                    self._has_work.clear()
                    continue
                frame = self._backlog.popleft()
                self._backlog_size -= len(frame)
                self.writing_since = time.monotonic()
                await self._socket.send({"type": "websocket.send", "text": frame, "bytes": None})
                self.writing_since = math.inf
            self.writing_since = time.monotonic()
            await self._socket.close(_POLICY_VIOLATION)


class SocketRegistry:
    """Admits WebSockets, up to the limits on their number."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._senders: dict[Connection, asyncio.Task[None]] = {}
        self._by_address: Counter[str | None] = Counter()

    @asynccontextmanager
    async def admit(self, socket: WebSocket[Any, Any, Any]) -> AsyncIterator[Connection]:
        """An error that leaves the block is sent as a refusal, and ends the connection."""
        await socket.accept()
        address = address_key(socket.client.host) if socket.client else None
        connection = Connection(socket, address, self._limits)
        sender = self._senders[connection] = asyncio.create_task(connection.keep_sending())
        sender.add_done_callback(lambda _: connection.close())
        self._by_address[address] += 1
        try:
            if crowded := self._crowded(address):
                connection.close(crowded)
            yield connection
        except TumbledownError as error:
            connection.close(error)
        except (Gone, WebSocketDisconnect):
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

    def _crowded(self, address: str | None) -> Illegal | None:
        limits = self._limits
        if len(self._senders) > limits.connections:
            return Illegal("full", f"This server is at its limit of {limits.connections:,} connections.")
        if address and self._by_address[address] > limits.connections_an_address:
            return Illegal(
                "full", f"Your address is at its limit of {limits.connections_an_address} connections."
            )
        return None
