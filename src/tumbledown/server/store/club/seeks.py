"""Seeks, and the writes that give them tables."""

from collections.abc import Sequence
from typing import Final

from msgspec import Struct

from tumbledown.server.store import compiled as sql
from tumbledown.server.store.club.values import Player, as_keys, page_bounds, player_from_row
from tumbledown.server.store.club.writes import write_in_turn
from tumbledown.server.store.database import Database, Statement
from tumbledown.server.store.table_writes import arranged_writes
from tumbledown.server.store.values import ArrangedTable

# However soon its match ends, a seek can tell its player of the table for this long.
_PAIRED_SECONDS: Final = 60


class Wanted(Struct, frozen=True):
    """Seeks can be paired only if this is the same."""

    game: str
    rated: bool
    days: int | None
    seats: int


class SavedSeek(Struct, frozen=True):
    id: str
    wanted: Wanted
    public: bool
    rating: float
    table: str | None
    seconds_waited: float
    seconds_left: float
    player: Player
    opponent: Player | None


class SeekStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def load(self, seek_id: str) -> SavedSeek | None:
        return next(iter(await self._read(sql.load_seek(seek=seek_id))), None)

    async def open_to(self, reader: str, page: int) -> list[SavedSeek]:
        return await self._read(sql.load_open_seeks(owner=reader, **page_bounds(page)))

    async def to_pair(self) -> list[SavedSeek]:
        """The oldest first."""
        return await self._read(sql.load_seeks_to_pair())

    async def of_player(self, player: str) -> list[SavedSeek]:
        """Those that are open, or whose match isn't over."""
        return await self._read(sql.load_seeks_of(owner=player))

    async def challenges_to(self, player: str) -> list[SavedSeek]:
        return await self._read(sql.load_challenges_to(owner=player, **page_bounds(1)))

    async def count_open(self, *, slow: bool) -> int:
        [(in_all, slow_ones)] = await self._database.read(sql.count_open_seeks())
        return int(slow_ones if slow else in_all - slow_ones)

    async def blocks_among_seekers(self) -> set[frozenset[str]]:
        return set(map(frozenset, await self._database.read(sql.load_blocks_among_seekers())))

    async def either_blocks(self, one: str, other: str) -> bool:
        [(blocks,)] = await self._database.read(sql.load_either_blocks(owner=one, other=other))
        return bool(blocks)

    async def add(
        self,
        seek: SavedSeek,
        most_slow: int,
        table: ArrangedTable | None = None,
        accepted: SavedSeek | None = None,
    ) -> None:
        """With any `table` at once. Raises `Conflict` if its player has no room, or `accepted` isn't open."""
        player, wanted = seek.player.id, seek.wanted
        writes = [sql.require_member(owner=player)]
        if wanted.days:
            writes.append(sql.require_room_for_slow_game(owner=player, most=most_slow))
        else:
            writes += [sql.require_no_live_table(owner=player), sql.drop_live_seeks(owner=player)]
        writes.append(
            sql.add_seek(
                id=seek.id,
                player=player,
                game=wanted.game,
                rated=wanted.rated,
                days=wanted.days,
                seats=wanted.seats,
                public=seek.public,
                opponent=seek.opponent and seek.opponent.id,
                rating=seek.rating,
                seconds=seek.seconds_left,
            )
        )
        if table:
            writes += _pairing([seek, accepted] if accepted else [seek], table)
        await write_in_turn(self._database, *writes)

    async def pair(self, seeks: Sequence[SavedSeek], table: ArrangedTable) -> None:
        """Raises `Conflict` unless all are still open."""
        await write_in_turn(self._database, *_pairing(seeks, table))

    async def extend(self, seek_id: str, seconds: float) -> None:
        await write_in_turn(self._database, sql.extend_seek(seek=seek_id, seconds=seconds))

    async def withdraw(self, seek_id: str) -> None:
        """Unless it has been paired."""
        await write_in_turn(self._database, sql.drop_seek(seek=seek_id))

    async def drop_of_damaged(self, table_id: str) -> None:
        """Its match will never end, so it would count against its players for ever."""
        await write_in_turn(self._database, sql.drop_seeks_of_table(table=table_id))

    async def drop_ended(self) -> None:
        """The search goes through every slow game, so it is kept out of the write, which holds up moves."""
        if ended := [seek for (seek,) in await self._database.read(sql.load_ended_seeks())]:
            await write_in_turn(self._database, sql.drop_ended_seeks(ended=as_keys(ended)))

    async def _read(self, query: Statement) -> list[SavedSeek]:
        return [
            SavedSeek(
                seek_id,
                Wanted(game, bool(rated), days, seats),
                bool(public),
                rating,
                table,
                waited,
                left,
                player_from_row(*people[:5]),
                player_from_row(*people[5:]) if people[5] else None,
            )
            for seek_id, game, rated, days, seats, public, rating, table, waited, left, *people in (
                await self._database.read(query)
            )
        ]


def _pairing(seeks: Sequence[SavedSeek], table: ArrangedTable) -> list[Statement]:
    return [
        *(sql.require_open_seek(seek=seek.id) for seek in seeks),
        *(sql.pair_seek(seek=seek.id, table=table.id, seconds=_PAIRED_SECONDS) for seek in seeks),
        *arranged_writes(table),
    ]
