"""The last few things that viewers did. We can't write to Twitch, so its viewers read their answers here."""

from collections.abc import Container
from typing import Final

from tumbledown.core.messages import Text, english
from tumbledown.server.protocol.shop import Notice

_SHOWN: Final = 4
_REMEMBERED: Final = 200


class Notices:
    """Each viewer has one line, so that nobody can fill it."""

    def __init__(self) -> None:
        self._by_viewer: dict[str, Notice] = {}
        self._count = 0
        self.shop_calls = 0

    def add(self, key: str, name: str, side: int | None, text: Text, *, refused: bool = False) -> None:
        self._count += 1
        self._by_viewer.pop(key, None)
        self._by_viewer[key] = Notice(self._count, name, side, english(text), text, refused)
        if len(self._by_viewer) > _REMEMBERED:
            del self._by_viewer[next(iter(self._by_viewer))]

    def latest(self, muted: Container[str]) -> list[Notice]:
        return [notice for key, notice in list(self._by_viewer.items())[-_SHOWN:] if key not in muted]

    def keys(self) -> list[str]:
        """Latest first."""
        return list(reversed(self._by_viewer))
