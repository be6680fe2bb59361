"""A table's chat: one channel for everyone, and one for each team."""

from collections import deque
from collections.abc import Collection
from typing import Final

import msgspec

from tumbledown.core.errors import Invalid
from tumbledown.core.game import side_of
from tumbledown.core.text import plain
from tumbledown.server.database import Database
from tumbledown.server.protocol.tables import ChatLine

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
    def __init__(self, database: Database, table_id: str) -> None:
        self._database = database
        self._table_id = table_id
        self._channels: dict[int, deque[tuple[int, str, ChatLine]]] = {}
        self._order = 0

    async def load(self) -> None:
        rows = await self._database.read(
            "SELECT key, line FROM chat WHERE table_id = ? ORDER BY rowid", self._table_id
        )
        for key, line in rows:
            self._keep(key, msgspec.json.decode(line, type=ChatLine))

    def lines_for(self, seats: Collection[int]) -> list[ChatLine]:
        kept = sorted((entry for channel in self._channels.values() for entry in channel), key=lambda e: e[0])
        return [line for _, _, line in kept if may_read(line, seats)]

    async def add(self, name: str, seat: int | None, team: bool, text: str, key: str) -> ChatLine | None:
        """Stores a line, unless `key` shows it to be a repeat."""
        if not 0 < len(text := plain(text)) <= MOST_CHARACTERS:
            raise Invalid(f"A chat line has from 1 to {MOST_CHARACTERS} characters.")
        if len(key) > MOST_KEY_CHARACTERS:
            raise Invalid(f"A chat line's key has {MOST_KEY_CHARACTERS} characters at most.")
        if team and seat is None:
            raise Invalid("A spectator has no team.")
        channel = _channel(seat, team)
        kept = self._channels.get(channel, ())
        if key and any(key == old_key and seat == old.seat for _, old_key, old in kept):
            return None
        line = ChatLine(kept[-1][2].number + 1 if kept else 1, name, seat, team, text)
        place = (self._table_id, channel)
        await self._database.write(
            (
                "INSERT INTO chat VALUES (?, ?, ?, ?, ?)",
                (*place, line.number, key, msgspec.json.encode(line)),
            ),
            (
                "DELETE FROM chat WHERE table_id = ? AND channel = ? AND number <= ?",
                (*place, line.number - LINES_KEPT),
            ),
        )
        self._keep(key, line)
        return line

    def _keep(self, key: str, line: ChatLine) -> None:
        self._order += 1
        channel = self._channels.setdefault(_channel(line.seat, line.team), deque(maxlen=LINES_KEPT))
        channel.append((self._order, key, line))
