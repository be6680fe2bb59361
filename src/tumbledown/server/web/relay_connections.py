"""The connections over which a server passes a request or a socket to a table's owner."""

import asyncio
from typing import Any

from httptools import HttpResponseParser
from litestar.types import Scope

from tumbledown.server.web.socket_protocol import SocketProtocol


class OwnerConnection(asyncio.Protocol):
    transport: asyncio.Transport

    def __init__(self) -> None:
        self.ended = asyncio.Event()

    def connection_made(self, transport: Any) -> None:
        self.transport = transport

    def connection_lost(self, exc: Exception | None) -> None:
        self.ended.set()

    def write(self, data: bytes) -> None:
        if not self.transport.is_closing():
            self.transport.write(data)


class RequestRelay(OwnerConnection):
    """`answer` is the status, the body and the headers for its encoding, once they are whole."""

    def __init__(self) -> None:
        super().__init__()
        self.answer: tuple[int, bytes, list[tuple[bytes, bytes]]] | None = None
        self._body: list[bytes] = []
        self._headers: list[tuple[bytes, bytes]] = []
        self._parser = HttpResponseParser(self)

    def data_received(self, data: bytes) -> None:
        self._parser.feed_data(data)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        del self._parser  # it refers back to this

    def on_header(self, name: bytes, value: bytes) -> None:
        if name in (b"content-encoding", b"vary"):
            self._headers.append((name, value))

    def on_body(self, part: bytes) -> None:
        self._body.append(part)

    def on_message_complete(self) -> None:
        self.answer = self._parser.get_status_code(), b"".join(self._body), self._headers


class SocketRelay(OwnerConnection):
    """From the owner's first answer on, bytes pass both ways unread. So the owner applies every limit."""

    def __init__(self, scope: Scope, stall_seconds: float) -> None:
        super().__init__()
        self.has_answered = False
        self._scope = scope
        self._stall_seconds = stall_seconds
        self._client: _ClientConnection | None = None

    def data_received(self, data: bytes) -> None:
        if not self.has_answered:
            self.has_answered = True
            protocol = SocketProtocol.of(self._scope)
            if protocol.transport.is_closing():
                return self.transport.abort()
            self._client = _ClientConnection(protocol, self, self._stall_seconds)
        if self._client and not self._client.transport.is_closing():
            self._client.transport.write(data)
        return None

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        if self._client:
            self._client.close()
            self._client = None

    def pause_writing(self) -> None:
        if self._client and not self._client.transport.is_closing():
            self._client.transport.pause_reading()

    def resume_writing(self) -> None:
        if self._client and not self._client.transport.is_closing():
            self._client.transport.resume_reading()


class _ClientConnection(asyncio.Protocol):
    """It takes a client's transport over from uvicorn, which still closes that when the server stops."""

    def __init__(self, protocol: SocketProtocol, owner: SocketRelay, stall_seconds: float) -> None:
        self.transport = protocol.transport
        self._protocol = protocol
        self._owner = owner
        self._stall_seconds = stall_seconds
        self._dropping: asyncio.TimerHandle | None = None
        protocol.handshake_complete = protocol.close_sent = True
        self.transport.set_protocol(self)

    def close(self) -> None:
        """What the owner sent is still delivered, if the client reads it."""
        if not self.transport.is_closing():
            self._drop_if_stalled()
            self.transport.close()

    def data_received(self, data: bytes) -> None:
        self._owner.write(data)

    def connection_lost(self, exc: Exception | None) -> None:
        if self._dropping:
            self._dropping.cancel()
        self._protocol.connection_lost(exc)
        self._owner.transport.abort()

    def pause_writing(self) -> None:
        self._drop_if_stalled()
        if not self._owner.transport.is_closing():
            self._owner.transport.pause_reading()

    def resume_writing(self) -> None:
        if self._dropping and not self._owner.transport.is_closing():
            self._dropping.cancel()
            self._dropping = None
            self._owner.transport.resume_reading()

    def _drop_if_stalled(self) -> None:
        loop = asyncio.get_running_loop()
        self._dropping = self._dropping or loop.call_later(self._stall_seconds, self.transport.abort)
