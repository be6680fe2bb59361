"""Decides when a player is sent a push. A move only marks its table, for a chore to look at."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any, Final

from tumbledown.core.errors import Invalid, Refusal
from tumbledown.core.game import side_of
from tumbledown.core.messages import message
from tumbledown.core.registry import load_game
from tumbledown.server.background import BackgroundTasks, StoredWork
from tumbledown.server.club.lobby import SLOW_SEEK_SECONDS
from tumbledown.server.club.push.subscribers import Notification, Subscribers
from tumbledown.server.limits import DAY, Limits
from tumbledown.server.store.club.pushes import Challenge, PushStore
from tumbledown.server.tables.registry import TableRegistry
from tumbledown.server.tables.table import Table

# Someone who has been away for less may only be loading the page.
_AWAY_SECONDS: Final = 3
_NOT_STARTED: Final = -1
_LIVE_LIFETIME: Final = 600


class Notifier:
    """A player is told of a table once, and not again until they have moved there."""

    def __init__(
        self,
        store: PushStore,
        subscribers: Subscribers,
        tables: TableRegistry[Any],
        limits: Limits,
        tasks: BackgroundTasks,
    ) -> None:
        self._store = store
        self._subscribers = subscribers
        self._tables = tables
        self._limits = limits
        self._tasks = tasks
        self._changed: set[Table] = set()

    def start(self, work: StoredWork) -> None:
        self._tables.on_change.append(self._changed.add)
        self._tasks.repeat(self._tell_the_absent, 1)
        work.repeat("due-tables", self._mark_arranged_tables, 2)
        work.repeat("seeks", self._tell_of_challenges, 2)

    async def _mark_arranged_tables(self) -> None:
        """No server has these in memory until somebody comes."""
        for table_id in await self._store.waiting_tables(seconds=1):
            with suppress(Refusal):  # another server owns it, and does the same
                self._changed.add(await self._tables.find(table_id))

    async def _tell_the_absent(self) -> None:
        """Leaving marks a table too, since a sleeping phone can seem to be there when its turn comes."""
        least, changed = min(_AWAY_SECONDS, self._limits.away_seconds), list(self._changed)
        self._changed.clear()
        with_absent: dict[str, Table] = {}
        for table in changed:
            for seat in _awaited_and_away(table):
                if table.guests.seconds_away(seat) >= least:
                    with_absent[table.id] = table
                else:
                    self._changed.add(table)
        for table_id, player, seats, has_company in (
            await self._store.subscribers_at(with_absent) if with_absent else ()
        ):
            table = with_absent[table_id]
            away = (table.guests.seconds_away(seat) for seat in _awaited_and_away(table) if seat in seats)
            # A private game against a bot, or against oneself, can wait.
            if any(seconds >= least for seconds in away) and (has_company or table.seating.terms):
                last_move = max(map(table.last_move, seats)) if table.match else _NOT_STARTED
                claim = partial(self._store.claim_table_push, table_id, player, last_move)
                self._tasks.spawn(self._tell(player, claim, _about_table(table, seats[0])))

    async def _tell_of_challenges(self) -> None:
        seconds = self._limits.challenge_push_seconds
        for player, challenge in (await self._store.new_challenges(seconds)).items():
            with suppress(Invalid):  # its game isn't installed here
                claim = partial(self._store.claim_challenge_push, player, seconds)
                self._tasks.spawn(self._tell(player, claim, _about_challenge(challenge)))

    async def _tell(
        self, player: str, claim: Callable[[], Awaitable[None]], notification: Notification
    ) -> None:
        with suppress(Refusal):  # it has been sent already, or the database is away
            await claim()
            await self._subscribers.notify(player, notification)


def _awaited_and_away(table: Table) -> list[int]:
    """The absent people who must come or act. Someone whose own move came last knows that already."""
    seating, match = table.seating, table.match
    away = [n for n, seat in enumerate(seating.seats) if not seat.bot and not table.guests.holds(n)]
    if not away or seating.scenario:
        return []
    if match:
        return [n for n in away if n in match.to_act and not 0 < table.last_move(n) == match.step]
    return away if all(seat.taken for seat in seating.seats) else []


def _about_table(table: Table, seat: int) -> Notification:
    game, terms = table.game, table.seating.terms
    title = message("push-your-turn") if table.match else message("push-table-waits")
    opponents = tuple(name for number, name in enumerate(table.names) if side_of(number) != side_of(seat))
    body = message("push-match", game=game.named("title", game.title), opponents=opponents)
    is_hurried = not table.match or table.seconds_to_deadline is not None
    lifetime = _LIVE_LIFETIME if is_hurried else DAY * ((terms and terms.days) or 1)
    return Notification(title, body, f"/t/{table.id}", lifetime)


def _about_challenge(challenge: Challenge) -> Notification:
    game = load_game(challenge.game)
    body = message("push-challenger", name=challenge.challenger, game=game.named("title", game.title))
    lifetime = SLOW_SEEK_SECONDS if challenge.days else _LIVE_LIFETIME
    return Notification(message("push-challenge"), body, "/club", lifetime)
