"""Saves a change to a tournament. Any server may, and one that read a stale state tries again."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Final, NamedTuple, TypeAlias
from weakref import WeakValueDictionary

from tumbledown.server.club.tournaments.entries import without
from tumbledown.server.club.tournaments.state import Tournament, decode_tournament, encode_tournament
from tumbledown.server.protocol.tournaments import FEWEST_PLAYERS, MOST_PLAYERS
from tumbledown.server.store.club.tournaments import (
    SavedTournament,
    TournamentRow,
    TournamentStore,
    TournamentWrite,
    no_tournament,
)
from tumbledown.server.store.database import Conflict

# After a round's time, its tables have this long to be ended. One that can't be is then counted all the same.
GRACE_SECONDS: Final = 60


class Changed(NamedTuple):
    tournament: Tournament
    write: TournamentWrite = TournamentWrite()


Change: TypeAlias = Callable[[Tournament, SavedTournament], Awaitable[Changed]]


def current_state(saved: SavedTournament) -> Tournament:
    """A deleted or banned player has withdrawn. If that is the host, a tournament yet to start is gone."""
    tournament = decode_tournament(saved.state)
    if tournament.status == "open" and not saved.host:
        raise no_tournament()
    gone = [n for n, entrant in tournament.entrants.items() if not entrant.bot and n not in saved.people]
    return without(tournament, gone, "withdrew")


def row_of(tournament: Tournament) -> TournamentRow:
    due_at = tournament.next_at
    if tournament.unfinished:
        due_at = tournament.rounds[-1].ends_at + GRACE_SECONDS
    elif tournament.status == "open" and len(tournament.entrants) < FEWEST_PLAYERS:
        due_at = None
    return TournamentRow(
        state=encode_tournament(tournament),
        game=tournament.game,
        system=tournament.settings.system,
        status=tournament.status,
        players=len(tournament.entrants),
        listed=tournament.settings.listed and tournament.status != "over",
        due_at=due_at,
    )


class TournamentChanges:
    """`on_change` is given the id of each tournament that this server has changed."""

    def __init__(self, store: TournamentStore, on_change: Callable[[str], None]) -> None:
        self._store = store
        self.on_change = on_change
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def make(self, tournament_id: str, change: Change) -> None:
        async with self._locks.setdefault(tournament_id, asyncio.Lock()):
            # Each conflict is another server's change, and all the players may be entering there at once.
            for _ in range(MOST_PLAYERS):
                with suppress(Conflict):
                    return await self._attempt(tournament_id, change)
            return await self._attempt(tournament_id, change)

    async def _attempt(self, tournament_id: str, change: Change) -> None:
        saved = await self._store.load(tournament_id)
        tournament, write = await change(current_state(saved), saved)
        row = row_of(tournament)
        if row.state != saved.state or write != TournamentWrite():
            await self._store.save(saved, row, write)
            self.on_change(tournament_id)
