"""Tournaments, with their hosts, their entrants and the matches that they wait for."""

import re
import secrets
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Final, NamedTuple

from msgspec import Struct, structs

from tumbledown.core.errors import Refusal
from tumbledown.core.messages import message
from tumbledown.server.protocol.tournaments import ListedTournament
from tumbledown.server.store import compiled as sql
from tumbledown.server.store.club.values import Player, as_keys, page_bounds, player_from_row
from tumbledown.server.store.club.writes import write_in_turn
from tumbledown.server.store.database import Database, Statement
from tumbledown.server.store.table_writes import arranged_writes
from tumbledown.server.store.values import ArrangedTable

_DELETED_AT_A_TIME: Final = 100


class TournamentRow(Struct, frozen=True):
    """A tournament's encoded state, and what queries need of it."""

    state: bytes
    game: str
    system: str
    status: str
    players: int
    listed: bool
    due_at: float | None


class SavedTournament(Struct, frozen=True):
    """A deleted or banned player is left out, and if that is the host, so is the `name` that they typed.

    `people` are by entrant. `removed` has the players whom the host removed before the start.
    """

    id: str
    revision: int
    state: bytes
    opened_at: float
    status: str
    name: str
    host: Player | None
    people: dict[int, Player]
    removed: set[str]


class TournamentWrite(Struct, frozen=True):
    """What is saved with a new state. `entered` gives players their numbers, or None if they are removed.

    `left` are players who are no longer in it. `counted` are the tables whose results it now has.
    """

    left: Collection[str] = ()
    entered: Mapping[str, int | None] = {}
    counted: Collection[str] = ()
    tables: Sequence[ArrangedTable] = ()
    ends_at: float = 0


class EndedMatch(NamedTuple):
    """A table that has been deleted has nothing but its id."""

    table: str
    winner: int | None
    ending: str | None


def no_tournament() -> Refusal:
    return Refusal("no-tournament", message("tournament-none"))


class TournamentStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def unfinished_counts(self, host: str) -> tuple[int, int]:
        """In all, and this host's."""
        [(in_all, hosted)] = await self._database.read(sql.count_tournaments(owner=host))
        return in_all, hosted

    async def add(self, host: str, name: str, row: TournamentRow, *, most: int, most_a_host: int) -> str:
        tournament_id = secrets.token_hex(8)
        await write_in_turn(
            self._database,
            sql.require_member(owner=host),
            sql.require_room_for_tournament(owner=host, most=most, each=most_a_host),
            sql.add_tournament(tournament_id=tournament_id, **structs.asdict(row)),
            sql.add_tournament_host(tournament=tournament_id, player=host, name=name),
        )
        return tournament_id

    async def load(self, tournament_id: str) -> SavedTournament:
        if not (
            rows := await self._database.read(sql.load_tournament(tournament_id=_checked(tournament_id)))
        ):
            raise no_tournament()
        [(revision, state, opened_at, status, name, host_id)] = rows
        hosts = await self._database.read(sql.load_player(owner=host_id)) if host_id else []
        entered = await self._database.read(sql.load_entrants(tournament_id=tournament_id))
        people = {number: player_from_row(*player) for number, *player in entered if number is not None}
        removed = {player for number, player, *_ in entered if number is None}
        host = player_from_row(*hosts[0]) if hosts else None
        return SavedTournament(tournament_id, revision, state, opened_at, status, name, host, people, removed)

    async def save(self, read: SavedTournament, row: TournamentRow, write: TournamentWrite) -> None:
        """Raises `Conflict` if it has changed since it was read, or a player has been deleted or banned."""
        tournament_id = read.id
        writes = [
            _require_unchanged(read),
            sql.save_tournament(tournament_id=tournament_id, **structs.asdict(row)),
        ]
        writes += (sql.drop_entry(tournament_id=tournament_id, owner=player) for player in write.left)
        for player, number in write.entered.items():
            writes += [
                sql.require_member(owner=player),
                sql.save_entry(tournament=tournament_id, player=player, entrant=number),
            ]
        if write.counted:
            writes.append(sql.drop_tournament_matches(tables=as_keys(write.counted)))
        for table in write.tables:
            match = sql.add_tournament_match(
                played_at=table.id,
                tournament=tournament_id,
                only_bots=table.seating.only_bots,
                ends_at=write.ends_at,
            )
            writes += [*arranged_writes(table), match]
        await write_in_turn(self._database, *writes)

    async def delete(self, read: SavedTournament) -> None:
        await write_in_turn(
            self._database, _require_unchanged(read), *sql.drop_tournament(tournament_id=read.id)
        )

    async def delete_old(self, seconds: float, *, finished: bool) -> None:
        """Some that haven't changed for so long. One that hasn't started also goes with its host."""
        query = sql.old_finished_tournaments if finished else sql.old_unstarted_tournaments
        if old := await self._database.read(query(seconds=seconds, most=_DELETED_AT_A_TIME)):
            await write_in_turn(
                self._database,
                *(w for (tournament_id,) in old for w in sql.drop_tournament(tournament_id=tournament_id)),
            )

    async def role(self, tournament_id: str, player: str) -> tuple[bool, int | None]:
        """Whether they are the host, and their number as an entrant."""
        [(is_host, number)] = await self._database.read(
            sql.load_tournament_role(tournament_id=_checked(tournament_id), owner=player)
        )
        return bool(is_host), number

    async def is_blocked_by_host(self, tournament_id: str, player: str) -> bool:
        return bool(
            await self._database.read(sql.load_hosts_block(tournament_id=tournament_id, owner=player))
        )

    async def listed(self, page: int) -> list[ListedTournament]:
        rows = await self._database.read(sql.load_listed_tournaments(**page_bounds(page)))
        return [ListedTournament(*row) for row in rows]

    async def of_player(self, player: str, page: int | None) -> list[ListedTournament]:
        rows = await self._database.read(sql.load_own_tournaments(owner=player, **page_bounds(page)))
        return [ListedTournament(*row) for row in rows]

    async def due(self, by: float) -> list[str]:
        """Those whose time has come, or that have a result to count."""
        return [tournament_id for (tournament_id,) in await self._database.read(sql.due_tournaments(by=by))]

    async def ended_matches(self, tournament_id: str) -> list[EndedMatch]:
        return [
            EndedMatch(*row)
            for row in await self._database.read(sql.load_ended_matches(tournament_id=tournament_id))
        ]

    async def overdue_tables(self, by: float) -> list[str]:
        return [table for (table,) in await self._database.read(sql.overdue_matches(by=by))]

    async def waiting_bot_tables(self, passed: Iterable[str]) -> dict[str, str]:
        """For each tournament, a table of bots alone that hasn't started and isn't among `passed`."""
        return dict(await self._database.read(sql.waiting_bot_matches(passed=as_keys(passed))))


def _require_unchanged(read: SavedTournament) -> Statement:
    entries = len(read.people) + len(read.removed)
    return sql.require_tournament(tournament_id=read.id, read=read.revision, entries=entries)


def _checked(tournament_id: str) -> str:
    """PostgreSQL refuses some texts, instead of not finding them."""
    if not re.fullmatch(r"[0-9a-f]{16}", tournament_id):
        raise no_tournament()
    return tournament_id
