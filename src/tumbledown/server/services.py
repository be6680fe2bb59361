"""What all the tables of one server share."""

import logging
import os

from tumbledown.server.address import Address
from tumbledown.server.background import BackgroundTasks
from tumbledown.server.database import Database
from tumbledown.server.limits import Allowances, Limits
from tumbledown.server.tables.uptime import Uptime
from tumbledown.server.web.sockets import SocketRegistry
from tumbledown.server.workers.bots import BotPool
from tumbledown.server.workers.physics import PhysicsPool
from tumbledown.server.workers.pool import Workers

log = logging.getLogger(__name__)


class Services:
    def __init__(self, database: Database, uptime: Uptime, address: Address, limits: Limits) -> None:
        self.database = database
        self.uptime = uptime
        self.address = address
        self.limits = limits
        self.door = SocketRegistry(limits)
        self.chat_allowances = Allowances(limits.chat_lines_a_minute, 60)
        size = max(2, min(os.cpu_count() or 2, 4))
        self._physics = Workers(size)
        self.dealer = PhysicsPool(self._physics)
        self.bots = BotPool(size)
        self.chores = Workers(1, niceness=10)
        self.tasks = BackgroundTasks()
        self.spawn = self.tasks.spawn

    async def close(self) -> None:
        await self.tasks.cancel_all()
        for pool in (self._physics, self.bots, self.chores):
            pool.close()
