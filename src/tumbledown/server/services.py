"""What all the tables of one server share."""

import asyncio
import logging
import os
from collections.abc import Coroutine
from typing import Any

from tumbledown.server.address import Address
from tumbledown.server.bot_pool import BotPool
from tumbledown.server.connection import Door
from tumbledown.server.database import Database
from tumbledown.server.dealer import Dealer
from tumbledown.server.limits import Allowances, Limits
from tumbledown.server.uptime import Uptime
from tumbledown.server.workers import Workers

log = logging.getLogger(__name__)


class Services:
    def __init__(self, database: Database, uptime: Uptime, address: Address, limits: Limits) -> None:
        self.database = database
        self.uptime = uptime
        self.address = address
        self.limits = limits
        self.door = Door(limits)
        self.chat_allowances = Allowances(limits.chat_lines_a_minute, 60)
        size = max(2, min(os.cpu_count() or 2, 4))
        self._physics = Workers(size)
        self.dealer = Dealer(self._physics)
        self.bots = BotPool(size)
        self.chores = Workers(1, niceness=10)
        self._tasks: set[asyncio.Task[Any]] = set()

    def spawn(self, work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        """Run in the background until done, or until the server stops. A failure is logged."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._forget)
        return task

    async def close(self) -> None:
        tasks = list(self._tasks)
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        for pool in (self._physics, self.bots, self.chores):
            pool.close()

    def _forget(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("A background task failed.", exc_info=error)
