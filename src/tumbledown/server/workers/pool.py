"""Other processes, for the work that must never hold up the event loop."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Final, TypeVar, TypeVarTuple

from tumbledown.core.errors import Refusal
from tumbledown.core.messages import message
from tumbledown.server.workers.worker import Worker

log = logging.getLogger(__name__)

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

# A worker's first task has this much longer, for Python and the game to load.
LOAD_SECONDS: Final = 10
_CHECK_SECONDS: Final = 0.25
# In a frugal pool: how long a task waits before another worker starts, and how often one may leave.
PATIENCE_SECONDS: Final = 0.5
SHRINK_SECONDS: Final = 10
_MOST_BUSY: Final = 0.8


class _Died(Exception):
    pass


class _TooSlow(Exception):
    pass


@dataclass
class _Attempt:
    task: Callable[[], Any]
    seconds_left: float
    is_retry: bool
    answer: asyncio.Future[Any]
    seconds_without_core: float | None = None
    running: asyncio.Task[None] | None = None
    queued_at: float = field(default_factory=time.monotonic)


class WorkerPool:
    """Up to `size` workers, whose tasks may each run for `seconds`.

    A worker starts only when all the others are busy, and its death or time limit harms no other task.
    A task's time runs from when it is handed to a worker, and leaves out the worker's waits for a core.

    A `frugal` pool is for work that can wait a moment, in workers that are large. Another starts only once a
    task has had to wait, and one leaves when the rest could do the work with time to spare.
    """

    def __init__(self, size: int, seconds: float, niceness: int = 0, *, frugal: bool = False) -> None:
        self._is_frugal = frugal
        self._seconds_worked = 0.0
        self._next_shrink: asyncio.TimerHandle | None = None
        self._size = size
        self._seconds = seconds
        self._niceness = niceness
        self._waiting: deque[_Attempt] = deque()
        self._busy: dict[Worker, _Attempt] = {}
        self._idle: list[Worker] = []
        self._next_check: asyncio.TimerHandle | None = None

    @property
    def tasks_waiting(self) -> int:
        return len(self._waiting)

    @property
    def tasks_running(self) -> int:
        return len(self._busy)

    async def run(
        self, function: Callable[[*Arguments], T], *args: *Arguments, seconds: float | None = None
    ) -> T:
        """If the worker dies, stops or runs out of time, a new one tries. If that fails too, a `Refusal`."""
        task, seconds = partial(function, *args), seconds or self._seconds
        try:
            with suppress(_Died, _TooSlow):
                return await self._queue(task, seconds, is_retry=False)
            return await self._queue(task, seconds, is_retry=True)
        except _TooSlow:
            log.error("Two workers were killed after %s seconds in %s.", seconds, function)
            raise Refusal("fault", message("workers-too-slow", seconds=seconds)) from None
        except _Died:
            log.error("A worker process died twice running. The machine may be short of memory.")
            raise Refusal("fault", message("workers-died")) from None

    def close(self) -> None:
        """Work in hand is abandoned: none of it has been acknowledged."""
        for worker in list(self._busy):
            self._end(worker)
        for worker in self._idle:
            worker.end()
        self._waiting.clear()
        self._idle.clear()

    def _queue(self, task: Callable[[], T], seconds: float, *, is_retry: bool) -> asyncio.Future[T]:
        """Cancelling this lets a running task finish, to keep a worker that took seconds to load."""
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.insert(0 if is_retry else len(self._waiting), _Attempt(task, seconds, is_retry, answer))
        self._start_waiting_tasks()
        return answer

    def _start_waiting_tasks(self) -> None:
        while self._waiting and len(self._busy) < self._size and not self._must_wait(self._waiting[0]):
            attempt = self._waiting.popleft()
            if not attempt.answer.cancelled():
                worker = self._worker_for(attempt)
                self._busy[worker] = attempt
                attempt.running = asyncio.create_task(self._run_on(worker, attempt))
        if self._busy and not self._next_check:
            self._next_check = asyncio.get_running_loop().call_later(_CHECK_SECONDS, self._check)

    def _must_wait(self, attempt: _Attempt) -> bool:
        needs_another = self._is_frugal and bool(self._busy) and not self._idle and not attempt.is_retry
        return needs_another and time.monotonic() - attempt.queued_at < PATIENCE_SECONDS

    def _shrink_later(self) -> None:
        if self._is_frugal and not self._next_shrink and len(self._idle) + len(self._busy) > 1:
            self._seconds_worked = 0
            self._next_shrink = asyncio.get_running_loop().call_later(SHRINK_SECONDS, self._shrink)

    def _shrink(self) -> None:
        self._next_shrink = None
        others = len(self._idle) + len(self._busy) - 1
        if self._idle and self._seconds_worked < others * SHRINK_SECONDS * _MOST_BUSY:
            self._idle.pop(0).end()
        self._shrink_later()

    def _worker_for(self, attempt: _Attempt) -> Worker:
        # A retry gets a new worker, since whatever killed one may have killed the idle ones too.
        while self._idle and not attempt.is_retry:
            if not (worker := self._idle.pop()).is_halted():
                return worker
            worker.end()
        if len(self._idle) + len(self._busy) == self._size:
            self._idle.pop(0).end()
        attempt.seconds_left += LOAD_SECONDS
        return Worker(self._niceness)

    def _check(self) -> None:
        """Time is counted in checks, so that none passes while the server itself is held up or asleep."""
        self._next_check = None
        for worker, attempt in list(self._busy.items()):
            before, now = attempt.seconds_without_core, worker.seconds_without_core()
            attempt.seconds_without_core = now
            attempt.seconds_left -= _CHECK_SECONDS - (0 if before is None else max(0, now - before))
            if worker.is_halted():
                self._fail(worker, _Died())
            elif attempt.seconds_left < 0:
                self._fail(worker, _TooSlow())
        self._start_waiting_tasks()

    def _fail(self, worker: Worker, error: Exception) -> None:
        answer = self._busy[worker].answer
        self._end(worker)
        if not answer.cancelled():
            answer.set_exception(error)

    def _end(self, worker: Worker) -> None:
        running = self._busy.pop(worker).running
        assert running
        running.cancel()
        worker.end()

    async def _run_on(self, worker: Worker, attempt: _Attempt) -> None:
        started = time.monotonic()
        result, error = await worker.run(attempt.task)
        self._seconds_worked += time.monotonic() - started
        del self._busy[worker]
        self._idle.append(worker)
        self._shrink_later()
        if not attempt.answer.cancelled():
            if error:
                attempt.answer.set_exception(error)
            else:
                attempt.answer.set_result(result)
        self._start_waiting_tasks()
