"""Uvicorn's WebSocket, with what ASGI lacks: several frames in one write."""

from collections.abc import Iterable
from typing import Any, Final

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.exceptions import InvalidState

_EXTENSION: Final = "tumbledown.socket"


class SocketProtocol(WebSocketsSansIOProtocol):
    @staticmethod
    def of(scope: Any) -> "SocketProtocol":
        """Only once for a socket: left in its scope, this would make a reference cycle."""
        protocol: SocketProtocol = scope["extensions"].pop(_EXTENSION)
        return protocol

    async def run_asgi(self) -> None:
        extensions: Any = self.scope["extensions"]
        extensions[_EXTENSION] = self
        await super().run_asgi()

    async def send_texts(self, frames: Iterable[bytes]) -> None:
        """A move's update and its ack go together, since a write is the dearest part of a move.

        Waits while the client is behind. Raises `ConnectionError` once it has gone.
        """
        await self.writable.wait()
        if self.transport.is_closing():
            raise ConnectionError
        try:
            for frame in frames:
                self.conn.send_text(frame)
        except InvalidState:
            raise ConnectionError from None
        self.transport.write(b"".join(self.conn.data_to_send()))
