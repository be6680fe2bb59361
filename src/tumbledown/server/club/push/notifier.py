"""Decides when a player is sent a push. A move only leaves a note here, which a chore reads."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any, Final, NamedTuple

from tumbledown.core.errors import Invalid, Refusal
from tumbledown.core.game import AnyGame, side_of
from tumbledown.core.messages import Text, message
from tumbledown.core.registry import load_game
from tumbledown.server.background import BackgroundTasks
from tumbledown.server.club.lobby import SLOW_SEEK_DAYS
from tumbledown.server.club.push.subscribers import Notification, Subscribers
from tumbledown.server.limits import Limits
from tumbledown.server.store.club.pushes import Challenge, PushStore
from tumbledown.server.tables.forfeits import awaited_people
from tumbledown.server.tables.registry import TableRegistry
from tumbledown.server.tables.table import Table

# Someone who has been away for less may only be loading the page.
_AWAY_SECONDS: Final = 3
_NOT_STARTED: Final = -1
_DAY: Final = 24 * 3600
_LIVE_LIFETIME: Final = 600


class _Wait(NamedTuple):
    """Kept apart from its table, which may leave memory first. `last_moves` is None before the start."""

    seats: set[int]
    last_moves: dict[int, int] | None
    game: AnyGame
    names: list[Text]
    is_arranged: bool
    lifetime: int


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
        self._waits: dict[str, _Wait] = {}

    def start(self) -> None:
        self._tables.on_change.append(self._note)
        self._tasks.repeat(self._tell_the_absent, 1)
        self._tasks.repeat(self._note_arranged_tables, 2)
        self._tasks.repeat(self._tell_of_challenges, 2)

    def _note(self, table: Table) -> None:
        seating = table.seating
        if seating.scenario or not (seats := _awaited(table)):
            self._waits.pop(table.id, None)
            return
        is_hurried = not table.match or table.seconds_to_deadline is not None
        lifetime = _LIVE_LIFETIME if is_hurried else _DAY * ((seating.terms and seating.terms.days) or 1)
        self._waits[table.id] = _Wait(
            seats, table.last_moves, table.game, table.names, bool(seating.terms), lifetime
        )

    async def _note_arranged_tables(self) -> None:
        """No server has these in memory until somebody comes."""
        for table_id in await self._store.waiting_tables(seconds=1):
            with suppress(Refusal):  # another server owns it, and does the same
                self._note(await self._tables.find(table_id))

    async def _tell_the_absent(self) -> None:
        """Those who are there are told if they go without moving: a sleeping phone can seem to be there."""
        loaded = {table.id: table for table in self._tables.in_memory()} if self._waits else {}
        least = min(_AWAY_SECONDS, self._limits.away_seconds)
        absent: dict[str, tuple[_Wait, set[int]]] = {}
        for table_id, wait in list(self._waits.items()):
            table = loaded.get(table_id)
            if away := {n for n in wait.seats if not table or table.guests.seconds_away(n) >= least}:
                absent[table_id] = wait, away
            elif not wait.seats:
                del self._waits[table_id]
        for table_id, player, seats, has_company in (
            await self._store.subscribers_at(absent) if absent else ()
        ):
            wait, away = absent[table_id]
            # A private game against a bot, or against oneself, can wait.
            if away.intersection(seats) and (has_company or wait.is_arranged):
                moves = wait.last_moves
                last_move = _NOT_STARTED if moves is None else max(moves.get(seat, 0) for seat in seats)
                claim = partial(self._store.claim_table_push, table_id, player, last_move)
                self._tasks.spawn(self._tell(player, claim, _about_table(table_id, seats[0], wait)))
        for wait, away in absent.values():
            wait.seats.difference_update(away)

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


def _awaited(table: Table) -> set[int]:
    """The people who must come or act. Someone whose own move came last knows that already."""
    if match := table.match:
        moves = table.last_moves or {}
        return {seat for seat in awaited_people(match, table.seating) if moves.get(seat) != match.step}
    seats = table.seating.seats
    return {n for n, seat in enumerate(seats) if not seat.bot} if all(seat.taken for seat in seats) else set()


def _about_table(table_id: str, seat: int, wait: _Wait) -> Notification:
    title = message("push-table-waits") if wait.last_moves is None else message("push-your-turn")
    opponents = tuple(name for number, name in enumerate(wait.names) if side_of(number) != side_of(seat))
    body = message("push-match", game=wait.game.named("title", wait.game.title), opponents=opponents)
    return Notification(title, body, f"/t/{table_id}", wait.lifetime)


def _about_challenge(challenge: Challenge) -> Notification:
    game = load_game(challenge.game)
    body = message("push-challenger", name=challenge.challenger, game=game.named("title", game.title))
    lifetime = SLOW_SEEK_DAYS * _DAY if challenge.days else _LIVE_LIFETIME
    return Notification(message("push-challenge"), body, "/club", lifetime)
