"""Frames into text and back, and the connection that they go over."""

from typing import Protocol, TypeVar

import msgspec

from tumbledown.core.errors import Illegal, Invalid, Refusal, TumbledownError
from tumbledown.core.messages import english, message
from tumbledown.core.text import plain
from tumbledown.server.protocol.tables import Refused

T = TypeVar("T")

_encoder = msgspec.json.Encoder()


class Connection(Protocol):
    """A client, as tables and shops know it. `address` is what limits count by, or None for this machine."""

    address: str | None

    def send(self, frame: bytes) -> None:
        """Never waits."""

    def close(self, reason: TumbledownError | None = None) -> None:
        """What is queued is still sent, then the reason."""


def encode(frame: msgspec.Struct) -> bytes:
    """UTF-8 text to send to any number of connections."""
    return _encoder.encode(frame)


def decode(frame: str | bytes, decoder: "msgspec.json.Decoder[T]") -> T:
    try:
        return decoder.decode(frame)
    except (msgspec.MsgspecError, UnicodeError, RecursionError) as error:
        raise Invalid(message("web-malformed", cause=plain(str(error))[:200])) from None


def refused(error: TumbledownError, command_id: int | None = None) -> Refused:
    rule = (
        error.rule
        if isinstance(error, Illegal)
        else error.reason
        if isinstance(error, Refusal)
        else "malformed"
    )
    return Refused(command_id, rule, english(error.text), error.text)
