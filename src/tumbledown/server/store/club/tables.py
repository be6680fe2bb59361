"""Lists of tables, read without loading any."""

from itertools import groupby
from operator import itemgetter
from typing import Final

import msgspec
from msgspec import structs

from tumbledown.server.limits import DAY
from tumbledown.server.protocol.club import ListedTable, MyTable, Person
from tumbledown.server.seating import Seating
from tumbledown.server.store import compiled as sql
from tumbledown.server.store.club.players import PlayerStore
from tumbledown.server.store.club.values import page_bounds, player_from_row
from tumbledown.server.store.database import Database, Statement

# A match with no clock that its players have left never ends.
_PUBLIC_SECONDS: Final = DAY


class TableLists:
    def __init__(self, database: Database, players: PlayerStore) -> None:
        self._database = database
        self._players = players

    async def public(self, page: int) -> list[ListedTable]:
        tables = await self._read(sql.load_public_tables(seconds=_PUBLIC_SECONDS, **page_bounds(page)), "")
        fields = len(ListedTable.__struct_fields__)
        return [ListedTable(*structs.astuple(table)[:fields]) for table in tables]

    async def of_player(self, player: str, page: int | None, *, over: bool) -> list[MyTable]:
        query = sql.load_finished_tables if over else sql.load_unfinished_tables
        return await self._read(query(owner=player, **page_bounds(page)), player)

    async def last_finished(self, player: str, most: int) -> list[MyTable]:
        return await self._read(sql.load_finished_tables(owner=player, most=most, skip=0), player)

    async def set_forgotten(self, player: str, table_id: str, forgotten: bool) -> None:
        change = sql.forget_table if forgotten else sql.list_table_again
        await self._database.write([change(owner=player, table=table_id)])

    async def _read(self, query: Statement, reader: str) -> list[MyTable]:
        """A damaged one is left out."""
        tables: list[MyTable] = []
        guests: list[tuple[Person, str]] = []
        for (table_id, stored, over, winner, opened_at, due_at, to_act), rows in groupby(
            await self._database.read(query), itemgetter(slice(7))
        ):
            try:
                seating = msgspec.json.decode(stored, type=Seating)
            except (msgspec.MsgspecError, UnicodeDecodeError, RecursionError):
                continue
            players = [player_from_row(*row[7:]) if row[7] else None for row in rows]
            people = []
            for player, seat in zip(players, seating.seats, strict=False):
                people.append(player.person if player else Person(seat.name, bot=seat.own_bot))
                if not player and seat.name and seat.token_hash:
                    guests.append((people[-1], seat.token_hash))
            mine = [number for number, player in enumerate(players) if player and player.id == reader]
            must_come = bool(due_at) and not seating.is_slow
            tables.append(
                MyTable(
                    id=table_id,
                    game=seating.game,
                    status="over" if over else "waiting" if to_act is None else "playing",
                    players=people,
                    winner=winner,
                    terms=seating.terms,
                    opened_at=opened_at,
                    seats=mine,
                    your_turn=must_come if to_act is None else any(to_act >> n & 1 for n in mine),
                    due_at=due_at,
                    is_rematch=seating.previous is not None,
                )
            )
        # A deleted player's seat looks like a guest's.
        new_names = await self._players.new_names([token_hash for _, token_hash in guests])
        for person, token_hash in guests:
            person.name = new_names.get(token_hash, person.name)
        return tables
