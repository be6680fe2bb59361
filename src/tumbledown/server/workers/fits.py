"""Makes the cache's files that bots lack, each once and in a process of its own."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path
from typing import Final

from tumbledown.core.cache import making_files
from tumbledown.core.errors import Refusal
from tumbledown.core.messages import message
from tumbledown.server.workers.pool import WorkerPool

log = logging.getLogger(__name__)

MOST_UNSAVED: Final = 32
# For this long after a fit fails, it isn't tried again.
_FAILURE_SECONDS: Final = 600


class Fits:
    """`unsaved` has the contents of the latest files that the disk wouldn't take."""

    def __init__(self, at_once: int, seconds: float, niceness: int) -> None:
        self._places = asyncio.Semaphore(at_once)
        self._seconds = seconds
        self._niceness = niceness
        self._making: dict[Path, asyncio.Task[bool]] = {}
        self.unsaved: dict[Path, bytes] = {}

    async def make(self, path: Path, task: Callable[[], object], *, may_wait: bool) -> None:
        """`task` is one that needs the file. With `may_wait`, it takes its turn behind other fits."""
        if path not in self._making:
            self._making[path] = asyncio.create_task(self._make(path, task, may_wait))
        if not await asyncio.shield(self._making[path]):
            raise Refusal("fault", message("workers-died"))

    async def run_alone(self, task: Callable[[], object], *, may_wait: bool) -> dict[Path, bytes]:
        """Gives the files that it made and couldn't save."""
        async with self._places if may_wait else nullcontext():
            alone = WorkerPool(1, self._seconds, self._niceness)
            try:
                return await alone.run(making_files, task)
            finally:
                alone.close()

    def close(self) -> None:
        for task in self._making.values():
            task.cancel()

    async def _make(self, path: Path, task: Callable[[], object], may_wait: bool) -> bool:
        try:
            self.unsaved |= await self.run_alone(task, may_wait=may_wait)
        except Exception:
            log.exception("%s couldn't be made.", path)
            asyncio.get_running_loop().call_later(_FAILURE_SECONDS, self._making.pop, path)
            return False
        self.unsaved = dict(list(self.unsaved.items())[-MOST_UNSAVED:])
        del self._making[path]
        return True
