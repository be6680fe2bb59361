"""Runs tournaments with nobody asking: starts them, counts their results and makes their rounds."""

import asyncio
import logging
import time
from typing import Final

from tumbledown.core.errors import Refusal
from tumbledown.core.registry import load_game
from tumbledown.server.club.arranging import arrange
from tumbledown.server.club.tournaments import rounds
from tumbledown.server.club.tournaments.changes import GRACE_SECONDS, Changed, TournamentChanges
from tumbledown.server.club.tournaments.rounds import DELETED, OUT_OF_TIME, MatchEnd
from tumbledown.server.club.tournaments.seeding import seeded
from tumbledown.server.club.tournaments.state import Tournament
from tumbledown.server.limits import DAY, Limits
from tumbledown.server.protocol.tournaments import FEWEST_PLAYERS
from tumbledown.server.seating import Terms
from tumbledown.server.store.club.tournaments import SavedTournament, TournamentWrite
from tumbledown.server.store.store import Store
from tumbledown.server.store.values import ArrangedTable
from tumbledown.server.workers.pool import WorkerPool

log = logging.getLogger(__name__)

_PAIRING_SECONDS: Final = 60
_WORKER_IDLE_SECONDS: Final = 60


class TournamentRunner:
    """Every server runs this. With no `finished_days`, finished tournaments are kept for ever."""

    def __init__(
        self, store: Store, changes: TournamentChanges, limits: Limits, finished_days: int | None
    ) -> None:
        self._store = store
        self._changes = changes
        self._limits = limits
        self._days = {False: limits.unstarted_days, True: finished_days}
        self._workers = WorkerPool(1, _PAIRING_SECONDS)
        self._paired_at = time.monotonic()
        self._unrunnable: set[str] = set()

    async def advance_due(self) -> None:
        for tournament_id in set(await self._store.tournaments.due(time.time())) - self._unrunnable:
            try:
                await self._changes.make(tournament_id, self._advanced)
            except Exception as error:
                # Damaged, or its game or bot is no longer installed. Any other refusal is tried again.
                if not isinstance(error, Refusal) or error.reason == "damaged":
                    log.error("A tournament can't go on: %r", error)
                    self._unrunnable.add(tournament_id)

    async def end_idle_worker(self) -> None:
        if not self._workers.tasks_running and time.monotonic() - self._paired_at > _WORKER_IDLE_SECONDS:
            self.close()

    async def delete_old(self) -> None:
        for finished, days in self._days.items():
            if days:
                await self._store.tournaments.delete_old(days * DAY, finished=finished)

    def close(self) -> None:
        """Ends the worker. Another starts when one is needed."""
        self._workers.close()

    async def _advanced(self, tournament: Tournament, saved: SavedTournament) -> Changed:
        if tournament.status == "open":
            if not _is_due(tournament) or len(tournament.entrants) < FEWEST_PLAYERS:
                return Changed(tournament)
            tournament = await seeded(self._store, tournament, saved)
        ends = await self._ends(tournament, saved.id)
        tournament = rounds.between_rounds(rounds.with_results(tournament, ends), time.time())
        # With no break, the results are still saved first, and the round is made when it is next looked at.
        if ends or not _is_due(tournament) or len(tournament.present) < 2:
            return Changed(tournament, TournamentWrite(counted=tuple(ends)))
        return await self._with_next_round(tournament, saved)

    async def _ends(self, tournament: Tournament, tournament_id: str) -> dict[str, MatchEnd]:
        if not tournament.unfinished:
            return {}
        ends_at, ends = tournament.rounds[-1].ends_at, dict[str, MatchEnd]()
        if time.time() >= ends_at + GRACE_SECONDS:
            ends = {each.table: MatchEnd(None, OUT_OF_TIME) for each in tournament.unfinished if each.table}
        for table, winner, ending in await self._store.tournaments.ended_matches(tournament_id):
            ends[table] = MatchEnd(winner, ending or DELETED)
        return ends

    async def _with_next_round(self, tournament: Tournament, saved: SavedTournament) -> Changed:
        if tournament.settings.system == "swiss":
            self._paired_at = time.monotonic()
            pairs = await self._workers.run(rounds.next_pairs, tournament)
        else:
            pairs = rounds.next_pairs(tournament)
        game = load_game(rounds.next_game(tournament))
        terms = Terms(rated=tournament.settings.rated, tournament=saved.id)
        tables: dict[tuple[int, ...], ArrangedTable] = {}
        for pair in (pair for pair in pairs if len(pair) == 2):
            seats = [tournament.entrants[number].bot or saved.people[number] for number in pair]
            tables[pair] = arrange(
                game, seats, terms, public=False, arrival_seconds=self._limits.arrival_seconds
            )
            await asyncio.sleep(0)
        placed = [(pair, tables[pair].id if pair in tables else None) for pair in pairs]
        tournament = rounds.with_round(tournament, placed, time.time())
        write = TournamentWrite(tables=tuple(tables.values()), ends_at=tournament.rounds[-1].ends_at)
        return Changed(tournament, write)


def _is_due(tournament: Tournament) -> bool:
    return tournament.next_at is not None and tournament.next_at <= time.time()
