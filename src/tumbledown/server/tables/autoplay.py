"""Keeps a table moving when no person has to: bots, the audience and the clock."""

import asyncio
import logging
from collections.abc import Awaitable
from random import Random
from typing import Final

from tumbledown.core.actions import AUDIENCE
from tumbledown.core.bots import RandomBot
from tumbledown.core.errors import TumbledownError
from tumbledown.core.messages import Text, english, message
from tumbledown.match.match import Match
from tumbledown.server.background import BackgroundTasks
from tumbledown.server.limits import Limits
from tumbledown.server.logs import logged_table
from tumbledown.server.protocol.frames import encode
from tumbledown.server.protocol.tables import Trouble
from tumbledown.server.tables.audience import Audience
from tumbledown.server.tables.table import Table
from tumbledown.server.workers.bots import BotPool

log = logging.getLogger(__name__)

FIRST_RETRY_SECONDS: Final = 2
LONGEST_RETRY_SECONDS: Final = 30
# After this many failures running, the players are told, and a table with no guests may leave memory.
FAILURES_BEFORE_TELLING: Final = 2


class Autoplay:
    def __init__(
        self, table: Table, audience: Audience | None, bots: BotPool, tasks: BackgroundTasks, limits: Limits
    ) -> None:
        self._table = table
        self._audience = audience
        self._bots = bots
        self._tasks = tasks
        self._limits = limits
        self._playing: asyncio.Task[None] | None = None
        self._timing_out: asyncio.Task[None] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._failures = 0
        self._failed_step = 0
        table.on_change.append(self.check)

    @property
    def is_failing(self) -> bool:
        return self._failures >= FAILURES_BEFORE_TELLING and self._failed_step == self._table.step

    @property
    def is_busy(self) -> bool:
        return bool(self._playing or self._timing_out) and not self.is_failing

    def check(self) -> None:
        """Set the timer for the deadline, and start on any action that is the server's to make."""
        table = self._table
        if self._timer:
            self._timer.cancel()
            self._timer = None
        if not table.match:
            return
        if not self._timing_out and (seconds := table.seconds_to_deadline) is not None:
            self._timer = asyncio.get_running_loop().call_later(max(seconds, 0.002), self._on_deadline)
        if not self._playing and self._actors(table.match):
            self._playing = self._tasks.spawn(self._keep_playing())

    def close(self) -> None:
        """It may interrupt a write, after which the table in memory must not be used."""
        for waiting in (self._timer, self._playing, self._timing_out):
            if waiting:
                waiting.cancel()
        self._timer = None

    def _actors(self, match: Match) -> list[int]:
        """Those for whom the server must act now."""
        return self._table.seating.played_by_server(match.to_act)

    def _on_deadline(self) -> None:
        self._timer, self._timing_out = None, self._tasks.spawn(self._time_out())

    async def _time_out(self) -> None:
        try:
            await self._attempt(self._table.time_out(self._limits.abandoned_seconds))
        finally:
            self._timing_out = None
        self.check()

    async def _keep_playing(self) -> None:
        table = self._table
        try:
            while (match := table.match) and (actors := self._actors(match)):
                await self._attempt(self._play(match, actors[0]))
        finally:
            self._playing = None

    async def _attempt(self, work: Awaitable[None]) -> None:
        """After a failure, this waits before the caller tries again."""
        table = self._table
        match, seating = table.match, table.seating
        logged_table.set(table.id)
        try:
            await work
        except Exception as error:
            if table.match is not match or table.seating is not seating:
                return  # the clock, a teammate or the seat's own person got there first
            if not isinstance(error, TumbledownError):
                log.exception("The table can't make its next move.")
            self._failures = self._failures + 1 if self._failed_step == table.step else 1
            self._failed_step = table.step
            if self.is_failing:
                self._tell(message("table-stuck"))
            await asyncio.sleep(min(FIRST_RETRY_SECONDS * self._failures, LONGEST_RETRY_SECONDS))

    def _tell(self, text: Text) -> None:
        self._table.guests.send(encode(Trouble(english(text), text)))

    async def _play(self, match: Match, actor: int) -> None:
        table = self._table
        only_bots = table.seating.only_bots
        if only_bots and table.guests:
            # With no person to wait for, bots would leave their spectators far behind.
            await asyncio.sleep(table.seconds_unshown)
        if actor == AUDIENCE:
            assert self._audience
            await self._audience.take_turn(match)
        elif bot := table.seating.seats[actor].bot:
            decision = match.decision(actor)
            chosen = await self._bots.choose(match.game, bot, decision, hurry=not only_bots)
            action = RandomBot().choose(decision, Random()) if chosen is None else chosen
            await table.act(actor, match.step, action, bot=bot)
            if chosen is None:
                self._tell(message("workers-random-move", name=match.playing(table.names)[actor]))
