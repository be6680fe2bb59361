"""Makes the parts that serve and run tournaments, and hands each the others that it needs."""

from functools import partial
from typing import Any

from tumbledown.server.background import BackgroundTasks, StoredWork
from tumbledown.server.club.tournaments.changes import TournamentChanges
from tumbledown.server.club.tournaments.requests import TournamentRequests
from tumbledown.server.club.tournaments.runner import TournamentRunner
from tumbledown.server.club.tournaments.tables import end_overdue_tables, start_bot_tables
from tumbledown.server.club.tournaments.views import TournamentViews
from tumbledown.server.limits import Limits
from tumbledown.server.store.store import Store
from tumbledown.server.tables.registry import TableRegistry


class Tournaments:
    """`site` starts each link. With no `finished_days`, finished tournaments are kept for ever."""

    def __init__(self, store: Store, site: str, limits: Limits, finished_days: int | None) -> None:
        self._store = store
        self._limits = limits
        self.views = TournamentViews(store.tournaments, site)
        changes = TournamentChanges(store.tournaments, self.views.forget)
        self.requests = TournamentRequests(store, changes, limits)
        self._runner = TournamentRunner(store, changes, limits, finished_days)

    def start(self, tasks: BackgroundTasks, work: StoredWork, tables: TableRegistry[Any]) -> None:
        work.repeat("tournaments", self._runner.advance_due)
        work.repeat("tournaments", partial(start_bot_tables, self._store, tables, self._limits))
        work.repeat("tournaments", partial(end_overdue_tables, self._store, tables))
        tasks.repeat(self._runner.delete_old, 60)
        tasks.repeat(self._runner.end_idle_worker, 10)

    def close(self) -> None:
        self._runner.close()
