"""The last few things that viewers did. We can't write to Twitch, so its viewers read their answers here."""

from collections.abc import Callable, Container
from typing import Final

from tumbledown.core.messages import Text, english
from tumbledown.server.protocol.shop import Notice
from tumbledown.server.shop.names import viewer_name

_SHOWN: Final = 4
_REMEMBERED: Final = 200


class Notices:
    """Each viewer has one line, so that nobody can fill it."""

    def __init__(self) -> None:
        self._by_viewer: dict[str, Notice] = {}
        # The id of the chat message that a viewer's line answers.
        self._causes: dict[str, str] = {}
        self._count = 0
        self.shop_calls = 0

    def add(self, key: str, name: str, side: int | None, text: Text, *, refused: bool = False) -> None:
        self._count += 1
        self._drop(key)
        shown = viewer_name(key, name)
        self._by_viewer[key] = Notice(self._count, name, side, english(text), text, refused, shown)
        if len(self._by_viewer) > _REMEMBERED:
            self._drop(next(iter(self._by_viewer)))

    def note_cause(self, key: str, message_id: str) -> None:
        if key in self._by_viewer:
            self._causes[key] = message_id

    def remove_answer_to(self, message_id: str) -> None:
        self.remove(lambda key: self._causes.get(key) == message_id)

    def remove(self, is_removed: Callable[[str], bool]) -> None:
        for key in list(filter(is_removed, self._by_viewer)):
            self._drop(key)

    def latest(self, muted: Container[str]) -> list[Notice]:
        return [notice for key, notice in list(self._by_viewer.items())[-_SHOWN:] if key not in muted]

    def keys(self) -> list[str]:
        """Latest first."""
        return list(reversed(self._by_viewer))

    def _drop(self, key: str) -> None:
        self._by_viewer.pop(key, None)
        self._causes.pop(key, None)
