"""A table's chat: one channel for everyone, and one for each team."""

from collections import deque
from collections.abc import Collection
from typing import Final

from tumbledown.core.errors import Invalid
from tumbledown.core.game import side_of
from tumbledown.core.messages import Text, english, message
from tumbledown.core.text import plain
from tumbledown.server.protocol.tables import ChatLine
from tumbledown.server.store.store import Store
from tumbledown.server.store.values import SavedChatLine

MOST_CHARACTERS: Final = 500
MOST_KEY_CHARACTERS: Final = 64
LINES_KEPT: Final = 200
_EVERYONE: Final = -1


def _channel(seat: int | None, team: bool) -> int:
    return side_of(seat) if team and seat is not None else _EVERYONE


def may_read(line: ChatLine, seats: Collection[int]) -> bool:
    channel = _channel(line.seat, line.team)
    return channel == _EVERYONE or any(side_of(seat) == channel for seat in seats)


class Chat:
    def __init__(self, store: Store, table_id: str) -> None:
        self._store = store
        self._table_id = table_id
        self._channels: dict[int, deque[tuple[int, str, ChatLine]]] = {}
        self._order = 0

    async def load(self) -> None:
        for saved in await self._store.load_chat(self._table_id):
            self._keep(saved)

    def lines_for(self, seats: Collection[int]) -> list[ChatLine]:
        kept = sorted((entry for channel in self._channels.values() for entry in channel), key=lambda e: e[0])
        return [line for _, _, line in kept if may_read(line, seats)]

    async def add(self, name: Text, seat: int | None, team: bool, text: str, key: str) -> ChatLine | None:
        """Stores a line, unless `key` shows it to be a repeat."""
        if not 0 < len(text := plain(text)) <= MOST_CHARACTERS:
            raise Invalid(message("table-chat-length", most=MOST_CHARACTERS))
        if len(key) > MOST_KEY_CHARACTERS:
            raise Invalid(message("table-chat-key-length", most=MOST_KEY_CHARACTERS))
        if team and seat is None:
            raise Invalid(message("table-chat-no-team"))
        channel = _channel(seat, team)
        kept = self._channels.get(channel, ())
        if key and any(key == old_key and seat == old.seat for _, old_key, old in kept):
            return None
        saved = SavedChatLine(
            number=kept[-1][2].number + 1 if kept else 1,
            key=key,
            name=english(name),
            seat=seat,
            team=team,
            text=text,
            name_data=None if isinstance(name, str) else name,
        )
        await self._store.add_chat_line(self._table_id, channel, saved, keep=LINES_KEPT)
        return self._keep(saved)

    def _keep(self, saved: SavedChatLine) -> ChatLine:
        line = ChatLine(saved.number, saved.name, saved.seat, saved.team, saved.text, saved.name_data)
        self._order += 1
        channel = self._channels.setdefault(_channel(line.seat, line.team), deque(maxlen=LINES_KEPT))
        channel.append((self._order, saved.key, line))
        return line
