"""Work that goes on after the request that started it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection, Coroutine
from typing import Any, Literal, TypeAlias

from tumbledown.core.errors import Refusal

log = logging.getLogger(__name__)

# `store/statements.py` says when there is work of each kind.
WorkKind: TypeAlias = Literal["deletions", "due-tables", "packing", "revocations", "seeks", "tournaments"]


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


class StoredWork:
    """Runs a chore only while the database has work of its kind. One query looks for every kind."""

    def __init__(self, tasks: BackgroundTasks, find_kinds: Callable[[], Awaitable[Collection[str]]]) -> None:
        self._tasks = tasks
        self._find_kinds = find_kinds
        self._chores: list[tuple[WorkKind, asyncio.Event]] = []

    def repeat(self, kind: WorkKind, chore: Callable[[], Awaitable[None]], seconds: float = 0) -> None:
        """After each `look` that finds this kind, but with at least `seconds` between two runs."""
        self._chores.append((kind, has_work := asyncio.Event()))

        async def when_found() -> None:
            await has_work.wait()
            has_work.clear()
            await chore()

        self._tasks.repeat(when_found, seconds)

    async def look(self) -> None:
        try:
            found = await self._find_kinds()
        except Refusal:  # damage to one kind's rows mustn't stop the other kinds
            found = [kind for kind, _ in self._chores]
        for kind, has_work in self._chores:
            if kind in found:
                has_work.set()
