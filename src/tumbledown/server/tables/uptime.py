"""The time that clocks run on. It stands still while the server is down."""

import time


class Uptime:
    """Seconds that servers have run on this database. A crash loses those since it was last saved."""

    def __init__(self, saved: float) -> None:
        self._offset = saved - time.monotonic()

    def now(self) -> float:
        return time.monotonic() + self._offset
