"""Other processes, for the work that must never hold up the event loop."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar, TypeVarTuple

from tumbledown.core.errors import Refusal
from tumbledown.core.messages import message
from tumbledown.core.processes import WORKER_DIED, ProcessPool

log = logging.getLogger(__name__)

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class WorkerPool:
    """Up to `size` workers, whose tasks may each run for `seconds`.

    Each worker is a `ProcessPool` of one. So it starts only when all the others are busy, and its death or
    time limit harms no other task.
    """

    def __init__(self, size: int, seconds: float, niceness: int = 0) -> None:
        self._size = size
        self._seconds = seconds
        self._niceness = niceness
        self._waiting: deque[tuple[Callable[[], Any], float, asyncio.Future[Any]]] = deque()
        self._started: set[ProcessPool] = set()
        self._idle: list[ProcessPool] = []

    async def run(
        self, function: Callable[[*Arguments], T], *args: *Arguments, seconds: float | None = None
    ) -> T:
        """Tries once more if the worker dies. A second death, or the time limit, is a `Refusal`."""
        seconds = seconds or self._seconds
        try:
            for _ in range(2):
                with suppress(*WORKER_DIED):
                    return await self._queue(partial(function, *args), seconds)
        except TimeoutError:
            log.error("A worker was killed after %s seconds in %s.", seconds, function)
            raise Refusal("fault", message("workers-too-slow", seconds=seconds)) from None
        log.error("A worker process died twice running. The machine may be short of memory.")
        raise Refusal("fault", message("workers-died"))

    def close(self) -> None:
        """Work in hand is abandoned: none of it has been acknowledged."""
        self._waiting.clear()
        self._idle.clear()
        while self._started:
            self._started.pop().shutdown()

    def _queue(self, task: Callable[[], T], seconds: float) -> asyncio.Future[T]:
        """Cancelling this lets a running task finish, to keep a worker that took seconds to load."""
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((task, seconds, answer))
        self._start_waiting_tasks()
        return answer

    def _start_waiting_tasks(self) -> None:
        while self._waiting and (self._idle or len(self._started) < self._size):
            task, seconds, answer = self._waiting.popleft()
            if not answer.cancelled():
                worker = self._idle.pop() if self._idle else ProcessPool(1, self._niceness)
                self._started.add(worker)
                worker.submit_with_limit(task, seconds).add_done_callback(
                    partial(self._on_done, worker, answer)
                )

    def _on_done(self, worker: ProcessPool, answer: asyncio.Future[Any], done: Future[Any]) -> None:
        """Runs in one of Pebble's threads."""
        with suppress(RuntimeError):  # the event loop has closed
            answer.get_loop().call_soon_threadsafe(self._finish, worker, answer, done)

    def _finish(self, worker: ProcessPool, answer: asyncio.Future[Any], done: Future[Any]) -> None:
        if worker not in self._started:  # the pool has closed
            return
        error = done.exception()
        if isinstance(error, (*WORKER_DIED, TimeoutError)):
            self._started.remove(worker)
            worker.shutdown()
        else:
            self._idle.append(worker)
        self._start_waiting_tasks()
        if answer.cancelled():
            return
        if error:
            answer.set_exception(error)
        else:
            answer.set_result(done.result())
