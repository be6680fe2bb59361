"""The time that clocks run on. It stands still while the server is down."""

import math
import time


class Uptime:
    """Seconds that servers have run on this database. A crash loses those since it was last saved."""

    def __init__(self, saved: float) -> None:
        self._offset = saved - time.monotonic()
        self._limit = math.inf

    def now(self) -> float:
        return min(time.monotonic() + self._offset, self._limit)

    def stop_at(self, limit: float) -> None:
        """It runs no further, and goes back if it is past that. Time spent stopped is never made up."""
        self._offset = min(self.now(), limit) - time.monotonic()
        self._limit = limit


class SeriesUptime(Uptime):
    """The time of a series that has moved between servers, each with an uptime of its own."""

    def __init__(self, server: Uptime, offset: float) -> None:
        self._server = server
        self._offset = offset

    def now(self) -> float:
        return self._server.now() + self._offset
