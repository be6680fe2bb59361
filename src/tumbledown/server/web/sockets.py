"""WebSockets, within their limits. Sending never waits, so a slow client delays nobody."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable, Collection, Coroutine
from contextlib import suppress
from typing import Any, Final

import msgspec
from litestar import WebSocket

from tumbledown.core.errors import Invalid, Refusal, TumbledownError
from tumbledown.core.messages import message
from tumbledown.server.limits import Allowance, Limits, address_key
from tumbledown.server.protocol.frames import decode, encode
from tumbledown.server.protocol.tables import Pong
from tumbledown.server.store.club.players import PlayerStore
from tumbledown.server.web.metrics import counted_refusal
from tumbledown.server.web.socket_protocol import SocketProtocol

_POLICY_VIOLATION: Final = 1008


class _Numbered(msgspec.Struct):
    id: int | None = None


_numbered = msgspec.json.Decoder(_Numbered)
PONG: Final = encode(Pong())


class Closed(Exception):
    """The connection is over."""


class SocketConnection:
    def __init__(self, protocol: SocketProtocol, address: str | None, limits: Limits) -> None:
        self.address = address
        self.revocable: Collection[str] = ()  # see `PlayerStore.granted`
        self.allowance = Allowance(10 * limits.messages_a_second, limits.messages_a_second)
        self._protocol = protocol
        self._limits = limits
        self._closing = False
        self._listener: asyncio.Task[Any] | None = None

    def send(self, frame: bytes) -> None:
        if self._closing:
            return
        if self._protocol.backlog_bytes > self._limits.backlog_bytes:
            self._protocol.clear_backlog()
            self.close(Refusal("too-slow", message("web-too-slow")))
        else:
            self._protocol.queue_text(frame)

    def refuse(self, frame: str | bytes, error: TumbledownError) -> None:
        """Answer a frame, under its `id` if that much of it can be read."""
        command_id = None
        with suppress(Invalid):
            command_id = decode(frame, _numbered).id
        self.send(encode(counted_refusal(error, command_id)))

    def close(self, reason: TumbledownError | None = None) -> None:
        """What is queued is still sent, then the reason."""
        if self._closing:
            return
        if reason:
            self._protocol.queue_text(encode(counted_refusal(reason)))
        self._closing = True
        # Only a wait for a frame is interrupted. A command in hand must run to its end.
        if self._listener:
            self._listener.cancel()

    async def receive(self) -> str | bytes:
        """The next frame. Raises `Closed` at the end, and `Refusal` past a limit."""
        if self._closing:
            raise Closed
        # Not in a local, which would make a cycle with the traceback that ends this task.
        self._listener = asyncio.current_task()
        try:
            event = await self._protocol.receive()
        except asyncio.CancelledError:
            if self._closing and self._listener and self._listener.uncancel() == 0:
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


class SocketRegistry:
    """Admits WebSockets, up to the limits on their number."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._open: dict[SocketProtocol, SocketConnection] = {}
        self._by_address: Counter[str | None] = Counter()

    def __len__(self) -> int:
        return len(self._open)

    async def serve(
        self,
        socket: WebSocket[Any, Any, Any],
        listen: Callable[[SocketConnection], Coroutine[Any, Any, None]],
    ) -> None:
        """An error that leaves `listen` is sent as a refusal, and ends the connection."""
        try:
            await socket.accept()
        except OSError:  # the client gave up while its table's owner was being found
            return
        address = address_key(socket.client.host) if socket.client else None
        protocol = SocketProtocol.of(socket.scope)
        connection = SocketConnection(protocol, address, self._limits)
        self._open[protocol] = connection
        self._by_address[address] += 1
        try:
            try:
                self._check_room(address)
                # In a task of its own, so that a frame doesn't resume every middleware above this.
                await asyncio.create_task(listen(connection))
            except TumbledownError as error:
                connection.close(error)
            except Closed:
                connection.close()
            await protocol.drain()
            with suppress(OSError, RuntimeError):  # the client has left, or missed a ping
                await socket.close(_POLICY_VIOLATION)
        finally:
            del socket.receive, socket.send  # they refer back to the socket
            del self._open[protocol]
            self._by_address[address] -= 1
            if not self._by_address[address]:
                del self._by_address[address]

    def drop_stalled(self) -> None:
        """Called every second: one sweep costs far less than a timer for each frame."""
        stalled = time.monotonic() - self._limits.stall_seconds
        for protocol in [protocol for protocol in self._open if protocol.blocked_since < stalled]:
            protocol.transport.abort()

    async def drop_revoked(self, players: PlayerStore) -> None:
        """Every server does this, since any may revoke a device."""
        if revoked := await players.lately_revoked():
            for connection in [c for c in self._open.values() if not revoked.isdisjoint(c.revocable)]:
                connection.close(Refusal("revoked", message("club-revoked")))

    def _check_room(self, address: str | None) -> None:
        limits = self._limits
        if len(self._open) > limits.connections:
            raise Refusal("full", message("web-too-many-connections", most=limits.connections))
        if address and self._by_address[address] > limits.connections_an_address:
            raise Refusal("full", message("web-too-many-at-address", most=limits.connections_an_address))
