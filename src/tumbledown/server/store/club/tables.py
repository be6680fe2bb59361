"""Lists of tables, read without loading any."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import itemgetter
from typing import Any, Final

import msgspec
from msgspec import structs

from tumbledown.server.protocol.club import ListedTable, MyTable, Person
from tumbledown.server.seating import Seating
from tumbledown.server.store import compiled as sql
from tumbledown.server.store.club.values import page_bounds, player_from_row
from tumbledown.server.store.database import Database

# A match with no clock that its players have left never ends.
_PUBLIC_SECONDS: Final = 24 * 3600


class TableLists:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def public(self, page: int) -> list[ListedTable]:
        rows = await self._database.read(sql.load_public_tables(seconds=_PUBLIC_SECONDS, **page_bounds(page)))
        fields = len(ListedTable.__struct_fields__)
        return [ListedTable(*structs.astuple(table)[:fields]) for table in _tables(rows, "")]

    async def of_player(self, player: str, page: int | None, *, over: bool) -> list[MyTable]:
        query = sql.load_finished_tables if over else sql.load_unfinished_tables
        return list(_tables(await self._database.read(query(owner=player, **page_bounds(page))), player))

    async def last_finished(self, player: str, most: int) -> list[MyTable]:
        rows = await self._database.read(sql.load_finished_tables(owner=player, most=most, skip=0))
        return list(_tables(rows, player))

    async def set_forgotten(self, player: str, table_id: str, forgotten: bool) -> None:
        change = sql.forget_table if forgotten else sql.list_table_again
        await self._database.write([change(owner=player, table=table_id)])


def _tables(rows: Iterable[Any], reader: str) -> Iterator[MyTable]:
    """A damaged one is left out."""
    for (table_id, stored, over, winner, opened_at, due_at, to_act), seats in groupby(
        rows, itemgetter(slice(7))
    ):
        try:
            seating = msgspec.json.decode(stored, type=Seating)
        except (msgspec.MsgspecError, UnicodeDecodeError, RecursionError):
            continue
        players = [player_from_row(*row[7:]) if row[7] else None for row in seats]
        mine = [number for number, player in enumerate(players) if player and player.id == reader]
        yield MyTable(
            id=table_id,
            game=seating.game,
            status="over" if over else "waiting" if to_act is None else "playing",
            players=[
                player.person if player else Person(seat.name, bot=seat.own_bot)
                for player, seat in zip(players, seating.seats, strict=False)
            ],
            winner=winner,
            terms=seating.terms,
            opened_at=opened_at,
            seats=mine,
            your_turn=bool(due_at) and not seating.is_slow
            if to_act is None
            else any(to_act >> n & 1 for n in mine),
            due_at=due_at,
            is_rematch=seating.previous is not None,
        )
