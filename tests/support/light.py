"""Reads the light wire, as docs/build/protocol.md describes it."""

import zlib
from typing import Any

import msgspec


class LightReader:
    """For one socket. Text frames pass through it too."""

    def __init__(self) -> None:
        self._last: Any = None
        self._window = b""

    def read(self, frame: str | bytes) -> Any:
        if isinstance(frame, str):
            return msgspec.json.decode(frame)
        assert frame[0] == 1, "Only version 1 is known."
        change = zlib.decompressobj(-15, self._window).decompress(frame[1:])
        self._window = (self._window + change)[-32768:]
        self._last = changed(self._last, msgspec.json.decode(change))
        return self._last


def changed(old: Any, change: Any) -> Any:
    if isinstance(change, dict):
        new = old.copy()
        for name, inner in change.items():
            key = int(name) if isinstance(old, list) else name
            new[key] = changed(old[key], inner)
        return new
    if len(change) == 1:
        return change[0]
    start, count, items = change
    return [*old[:start], *items, *old[start + count :]]
