"""Keeps a table moving when no person has to: bots, the audience and the clock."""

import asyncio
from typing import Final

from tumbledown.core.actions import AUDIENCE
from tumbledown.core.errors import Illegal
from tumbledown.match.match import Match
from tumbledown.server.shop.live import LiveShop
from tumbledown.server.tables.table import Table

RETRY_SECONDS: Final = 2


class Autoplay:
    def __init__(self, table: Table, gallery: LiveShop | None) -> None:
        self._table = table
        self.gallery = gallery
        self._player: asyncio.Task[None] | None = None
        self._alarm: asyncio.TimerHandle | None = None
        table.on_change.append(self.notice)

    @property
    def busy(self) -> bool:
        return bool(self._player or self._alarm or (self.gallery and self.gallery.busy))

    def notice(self) -> None:
        """Look at the table again, after any change."""
        progress, services = self._table.progress, self._table.services
        if self._alarm:
            self._alarm.cancel()
            self._alarm = None
        if not progress:
            return
        if progress.deadline is not None:
            wait = max(progress.deadline - services.uptime.now(), 0.002)
            self._alarm = asyncio.get_running_loop().call_later(
                wait, lambda: services.spawn(self._call_time())
            )
        if not self._player and self._table.seating.machines_among(progress.match.to_act):
            self._player = services.spawn(self._keep_playing())

    async def _call_time(self) -> None:
        try:
            await self._table.call_time()
        except Illegal:
            await asyncio.sleep(RETRY_SECONDS)
        self.notice()

    async def _keep_playing(self) -> None:
        table = self._table
        try:
            while (match := table.match) and (actors := table.seating.machines_among(match.to_act)):
                try:
                    await self._play(match, actors[0])
                except Illegal:
                    # Mostly the clock or a teammate got there first. Otherwise the disk or a worker failed.
                    if table.match is match:
                        await asyncio.sleep(RETRY_SECONDS)
        finally:
            self._player = None

    async def _play(self, match: Match, actor: int) -> None:
        table = self._table
        unhurried = table.seating.only_bots
        if unhurried and table.guests:
            # With no person to wait for, bots would leave their spectators far behind.
            await asyncio.sleep(table.shown_until - table.services.uptime.now())
        if actor == AUDIENCE:
            assert self.gallery
            await self.gallery.deliver(match)
        elif bot := table.seating.seats[actor].bot:
            action = await table.services.bots.choose(
                table.game, bot, match.decision(actor), hurry=not unhurried
            )
            if table.seating.seats[actor].bot:  # its person may have come back meanwhile
                await table.act(actor, match.step, action)
