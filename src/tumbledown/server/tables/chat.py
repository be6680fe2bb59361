"""A table's chat: one channel for everyone, and one for each team."""

import asyncio
from collections import deque
from collections.abc import Collection, Mapping
from contextlib import nullcontext
from typing import Final, NamedTuple

from msgspec.structs import replace

from tumbledown.core.errors import Invalid, Refusal
from tumbledown.core.game import side_of
from tumbledown.core.messages import Text, english, message
from tumbledown.core.text import plain
from tumbledown.server.protocol.tables import ChatLine, Say
from tumbledown.server.store.store import Store
from tumbledown.server.store.values import SavedChatLine
from tumbledown.server.tables.guests import Guest

MOST_CHARACTERS: Final = 500
MOST_KEY_CHARACTERS: Final = 64
LINES_KEPT: Final = 200
_EVERYONE: Final = -1


def _channel(seat: int | None, team: bool) -> int:
    return side_of(seat) if team and seat is not None else _EVERYONE


class _Kept(NamedTuple):
    order: int
    saved: SavedChatLine
    line: ChatLine


class Chat:
    def __init__(self, store: Store, table_id: str, *, is_for_players_only: bool) -> None:
        self._is_for_players_only = is_for_players_only
        self._store = store
        self._table_id = table_id
        self._lock = asyncio.Lock()
        # Spectators queue here first, so a player's line and next move wait for one of theirs at most.
        self._spectators_lock = asyncio.Lock()
        self._channels: dict[int, deque[_Kept]] = {}
        self._order = 0
        # Where the latest spectators spoke from, so that a new key doesn't end a mute. It is never stored.
        self._addresses: dict[str, str] = {}

    async def load(self, new_names: Mapping[int, Text]) -> None:
        for saved in await self._store.load_chat(self._table_id):
            if saved.seat is not None and (name := new_names.get(saved.seat)):
                saved = replace(saved, name=english(name), name_data=None if isinstance(name, str) else name)
            self._keep(saved)

    def may_read(self, line: ChatLine, seats: Collection[int]) -> bool:
        if (channel := _channel(line.seat, line.team)) == _EVERYONE:
            return bool(seats) or not self._is_for_players_only
        return any(side_of(seat) == channel for seat in seats)

    def lines_for(self, seats: Collection[int]) -> list[ChatLine]:
        kept = sorted(
            (each for channel in self._channels.values() for each in channel), key=lambda k: k.order
        )
        return [each.line for each in kept if self.may_read(each.line, seats)]

    def spectator_who_said(self, number: int) -> str:
        for each in self._channels.get(_EVERYONE, ()):
            if each.line.number == number and each.saved.spectator:
                return each.saved.spectator
        raise Refusal("mute", message("table-no-such-spectator"))

    def lines_of(self, spectators: Collection[str]) -> list[int]:
        return [k.line.number for k in self._channels.get(_EVERYONE, ()) if k.saved.spectator in spectators]

    def is_muted(self, guest: Guest, muted: Collection[str]) -> bool:
        address = guest.connection.address
        return guest.key in muted or bool(
            address and any(self._addresses.get(key) == address for key in muted)
        )

    async def add(self, said: Say, name: Text, guest: Guest) -> ChatLine | None:
        """Stores a line, unless its `key` shows it to be a repeat."""
        if not 0 < len(text := plain(said.text)) <= MOST_CHARACTERS:
            raise Invalid(message("table-chat-length", most=MOST_CHARACTERS))
        if len(said.key) > MOST_KEY_CHARACTERS:
            raise Invalid(message("table-chat-key-length", most=MOST_KEY_CHARACTERS))
        if said.team and said.seat is None:
            raise Invalid(message("table-chat-no-team"))
        channel = _channel(said.seat, said.team)
        async with self._spectators_lock if said.seat is None else nullcontext(), self._lock:
            kept = self._channels.get(channel, ())
            if said.key and any((said.key, said.seat) == (old.saved.key, old.saved.seat) for old in kept):
                return None
            saved = SavedChatLine(
                number=kept[-1].line.number + 1 if kept else 1,
                key=said.key,
                name=english(name),
                seat=said.seat,
                team=said.team,
                text=text,
                name_data=None if isinstance(name, str) else name,
                spectator=guest.key if said.seat is None and not guest.host else "",
            )
            await self._store.add_chat_line(self._table_id, channel, saved, keep=LINES_KEPT)
            if saved.spectator and guest.connection.address:
                self._note_address(saved.spectator, guest.connection.address)
            return self._keep(saved)

    def _note_address(self, spectator: str, address: str) -> None:
        self._addresses[spectator] = address
        if len(self._addresses) > 5 * LINES_KEPT:
            del self._addresses[next(iter(self._addresses))]

    def _keep(self, saved: SavedChatLine) -> ChatLine:
        line = ChatLine(saved.number, saved.name, saved.seat, saved.team, saved.text, saved.name_data)
        self._order += 1
        channel = self._channels.setdefault(_channel(line.seat, line.team), deque(maxlen=LINES_KEPT))
        channel.append(_Kept(self._order, saved, line))
        return line
