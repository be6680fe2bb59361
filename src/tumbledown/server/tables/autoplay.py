"""Keeps a table moving when no person has to: bots, the audience and the clock."""

import asyncio
from typing import Final

from tumbledown.core.actions import AUDIENCE
from tumbledown.core.errors import Illegal, Refusal
from tumbledown.match.match import Match
from tumbledown.server.background import BackgroundTasks
from tumbledown.server.tables.audience import Audience
from tumbledown.server.tables.table import Table
from tumbledown.server.workers.bots import BotPool

RETRY_SECONDS: Final = 2


class Autoplay:
    def __init__(
        self, table: Table, audience: Audience | None, bots: BotPool, tasks: BackgroundTasks
    ) -> None:
        self._table = table
        self._audience = audience
        self._bots = bots
        self._tasks = tasks
        self._playing: asyncio.Task[None] | None = None
        self._timer: asyncio.TimerHandle | None = None
        table.on_change.append(self.check)

    @property
    def is_busy(self) -> bool:
        return bool(self._playing or self._timer)

    def check(self) -> None:
        """Set the timer for the deadline, and start on any action that is the server's to make."""
        table = self._table
        if self._timer:
            self._timer.cancel()
            self._timer = None
        if not table.match:
            return
        if (seconds := table.seconds_left) is not None:
            self._timer = asyncio.get_running_loop().call_later(
                max(seconds, 0.002), lambda: self._tasks.spawn(self._time_out())
            )
        if not self._playing and table.seating.played_by_server(table.match.to_act):
            self._playing = self._tasks.spawn(self._keep_playing())

    async def _time_out(self) -> None:
        try:
            await self._table.time_out()
        except (Illegal, Refusal):
            await asyncio.sleep(RETRY_SECONDS)
        self.check()

    async def _keep_playing(self) -> None:
        table = self._table
        try:
            while (match := table.match) and (actors := table.seating.played_by_server(match.to_act)):
                try:
                    await self._play(match, actors[0])
                except (Illegal, Refusal):
                    # Mostly the clock or a teammate got there first. Otherwise the disk or a worker failed.
                    if table.match is match:
                        await asyncio.sleep(RETRY_SECONDS)
        finally:
            self._playing = None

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
            action = await self._bots.choose(match.game, bot, match.decision(actor), hurry=not only_bots)
            if table.seating.seats[actor].bot:  # its person may have come back meanwhile
                await table.act(actor, match.step, action)
