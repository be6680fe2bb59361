"""The time that clocks run on. It stands still while the server is down."""

import time

from tumbledown.server.database import Database, Statement


class Uptime:
    """Seconds that servers have run on this database. A crash forgives those since it was last saved."""

    def __init__(self, seconds: float) -> None:
        self._offset = seconds - time.monotonic()

    @classmethod
    async def resume(cls, database: Database) -> "Uptime":
        [(seconds,)] = await database.read("SELECT seconds FROM uptime")
        return cls(seconds)

    def now(self) -> float:
        return time.monotonic() + self._offset

    def save(self) -> Statement:
        return "UPDATE uptime SET seconds = max(seconds, ?)", (self.now(),)
