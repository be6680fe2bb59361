"""Uvicorn's WebSocket, with what ASGI lacks: sending without waiting, and several frames in one write."""

import math
import time
from collections import deque
from struct import pack
from typing import Any, Final

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import apply_mask  # type: ignore[attr-defined]
from websockets.protocol import State

_EXTENSION: Final = "tumbledown.socket"
_BYTES_A_WRITE: Final = 64 * 1024
_WHOLE_TEXT: Final = 0x81
_WHOLE_BINARY: Final = 0x82
_FINAL_AND_MASKED: Final = 0x80  # the first bit of a frame's first byte, and of its second
_JSON_START: Final = ord("{")


class SocketProtocol(WebSocketsSansIOProtocol):
    """`blocked_since` is when the client last stopped reading, or infinity while it keeps up."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.backlog_bytes = 0
        self.blocked_since = math.inf
        self._backlog: deque[bytes] = deque()
        self._is_between_frames = True

    @staticmethod
    def of(scope: Any) -> "SocketProtocol":
        """Only once for a socket: left in its scope, this would make a reference cycle."""
        protocol: SocketProtocol = scope["extensions"].pop(_EXTENSION)
        return protocol

    def connection_made(self, transport: Any) -> None:
        """The HTTP protocol that hands over is in a cycle with its parser, which it no longer needs."""
        transport.get_protocol().parser = None
        super().connection_made(transport)

    def connection_lost(self, exc: Exception | None) -> None:
        """The library's protocol is in a cycle with its parser, which only a full collection would free."""
        super().connection_lost(exc)
        self.conn.parser.close()

    async def run_asgi(self) -> None:
        extensions: Any = self.scope["extensions"]
        extensions[_EXTENSION] = self
        await super().run_asgi()

    def data_received(self, data: bytes) -> None:
        """A command nearly always comes as one whole read. The library's parser would add a twentieth to it.

        After any read that isn't one whole frame, the library alone knows where the next one starts.
        """
        if self._is_between_frames and self.conn.state is State.OPEN:
            if not (start := payload_start(data)):
                self._is_between_frames = False
            elif data[0] == _WHOLE_TEXT and len(data) - start <= self.config.ws_max_size:
                self.curr_msg_data_type = "text"
                self.frames = [apply_mask(data[start:], data[start - 4 : start])]
                return self.send_receive_event_to_app()
        elif self.handshake_initiated:
            self._is_between_frames = False
        return super().data_received(data)

    def send_receive_event_to_app(self) -> None:
        """Uvicorn stops reading after each frame, at two system calls. This stops only if frames pile up."""
        is_only_frame = self.queue.empty() and not self.read_paused
        self.read_paused |= is_only_frame
        super().send_receive_event_to_app()
        self.read_paused &= not is_only_frame

    def queue_text(self, frame: bytes) -> None:
        """Frames that are queued together, such as an update and its ack, share a write."""
        if not self._backlog:
            self.loop.call_soon(self._write_backlog)
        self._backlog.append(frame)
        self.backlog_bytes += len(frame)

    def clear_backlog(self) -> None:
        self._backlog.clear()
        self.backlog_bytes = 0

    async def drain(self) -> None:
        """Waits until the backlog is written, or the client has gone."""
        while self._backlog:
            await self.writable.wait()
            self._write_backlog()

    def pause_writing(self) -> None:
        super().pause_writing()
        self.blocked_since = time.monotonic()

    def resume_writing(self) -> None:
        super().resume_writing()
        self.blocked_since = math.inf
        self.loop.call_soon(self._write_backlog)

    def _write_backlog(self) -> None:
        while self._backlog and self.writable.is_set():
            if self.conn.state is not State.OPEN or self.transport.is_closing():
                self.clear_backlog()
                return
            leave = self.backlog_bytes - _BYTES_A_WRITE
            parts: list[bytes] = []
            while self._backlog and self.backlog_bytes > leave:
                frame = self._backlog.popleft()
                self.backlog_bytes -= len(frame)
                parts += header_of(frame), frame
            self.transport.write(b"".join(parts))


def payload_start(data: bytes) -> int | None:
    """If this is exactly one final frame from a client, of under 64 kB."""
    if len(data) < 6 or not data[0] & data[1] & _FINAL_AND_MASKED:
        return None
    start, length = 6, data[1] & 127
    if length == 126:
        start, length = 8, data[2] << 8 | data[3]
    return start if data[1] != 255 and len(data) == start + length else None


def header_of(frame: bytes) -> bytes:
    """By RFC 6455, section 5.2. Through the library, it would slow every move. Only JSON goes as text."""
    kind, length = _WHOLE_TEXT if frame[0] == _JSON_START else _WHOLE_BINARY, len(frame)
    if length < 126:
        return pack("!BB", kind, length)
    if length < 1 << 16:
        return pack("!BBH", kind, 126, length)
    return pack("!BBQ", kind, 127, length)
