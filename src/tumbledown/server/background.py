"""Work that goes on after the request that started it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from tumbledown.core.errors import Refusal

log = logging.getLogger(__name__)


class BackgroundTasks:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[Any]] = set()

    def spawn(self, work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        """Run until done, or until the server stops. A failure is logged."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._forget)
        return task

    def repeat(self, chore: Callable[[], Awaitable[None]], seconds: float) -> None:
        """Now, and then this long after each time, until the server stops."""

        async def keep_doing() -> None:
            while True:
                try:
                    await chore()
                except Refusal:  # the database is away or full
                    pass
                except Exception:
                    log.exception("A chore failed.")
                await asyncio.sleep(seconds)

        self.spawn(keep_doing())

    async def cancel_all(self) -> None:
        tasks = list(self._tasks)
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _forget(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("A background task failed.", exc_info=error)
