"""The one way to run child processes, on Pebble.

A worker is single-threaded, ignores Ctrl-C, prints to standard error, and dies with its parent.
"""

import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import contextmanager, suppress
from functools import partial
from multiprocessing import parent_process
from multiprocessing.connection import Connection
from multiprocessing.context import SpawnContext, SpawnProcess
from socket import socket
from types import ModuleType
from typing import Any, Final, Generic, ParamSpec, TypeVar

from tumbledown.core.deferred_import import deferring_import

# Only Pebble's decorators use asyncio, which with its TLS would add 7 MB to every worker.
with deferring_import("asyncio"), deferring_import("pebble.asynchronous"):
    import pebble

P = ParamSpec("P")
T = TypeVar("T")

# What a task raises if a worker of its pool has died.
WORKER_DIED: Final = (BrokenExecutor, pebble.ProcessExpired)
WORKER_DIED_MESSAGE: Final = "A worker died. It may have run out of memory, or a bot may have crashed it."
# A worker that is told to end has this long to release its semaphores, and is then killed.
_EXIT_SECONDS: Final = 0.5
_REPORT_SECONDS: Final = 0.2
_THREAD_SETTINGS: Final = (
    "OMP_NUM_THREADS",
    "OPENBLAS_NUM_THREADS",
    "MKL_NUM_THREADS",
    "VECLIB_MAXIMUM_THREADS",
    "NUMBA_NUM_THREADS",
    "RAYON_NUM_THREADS",
)

# How often a pool looks for dead workers and late tasks. Results don't wait for this.
pebble.CONSTS.sleep_unit = 1

# A pool outlives the thread that closes it. If that daemon thread freed the pool's semaphores as Python
# exits, it could be stopped half way, and a warning would be printed.
_closing: Final[dict[threading.Thread, pebble.ProcessPool]] = {}


class ProcessPool(Executor):
    """Its workers start with the first task. If one dies or is killed, the whole pool is broken.

    Cancelling a task that is running kills its worker.
    """

    def __init__(self, size: int, niceness: int = 0, pipe: Connection | socket | None = None) -> None:
        self._context = _Context(size, niceness)
        self._pool = pebble.ProcessPool(size, 0, _set_up_worker, (pipe,), self._context)

    @property
    def pids(self) -> list[int]:
        return [process.pid for process in self._context.processes if process.pid]

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        return self.submit_with_limit(partial(fn, *args, **kwargs), None)

    def submit_with_limit(self, task: Callable[[], T], seconds: float | None) -> Future[T]:
        """Once the task has run for `seconds`, its worker is killed and it raises `TimeoutError`."""
        try:
            return self._pool.schedule(task, timeout=seconds)
        except (RuntimeError, OSError) as error:  # the pool is broken, or its workers can't start
            failed: Future[T] = Future()
            failed.set_exception(BrokenExecutor(error))
            return failed

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Always ends the workers at once. Their tasks never finish."""
        self._pool.stop()  # type: ignore[no-untyped-call]
        workers = [process for process in self._context.processes if process.pid]
        for process in workers:
            process.terminate()
        deadline = time.monotonic() + _EXIT_SECONDS
        for process in workers:
            process.join(max(0, deadline - time.monotonic()))
            process.kill()
            process.join()
        # This closes the pool's pipes, after waiting for threads that may be asleep.
        closer = threading.Thread(target=self._pool.join, daemon=True)
        closer.start()
        _closing[closer] = self._pool
        for thread in list(_closing):
            if not thread.is_alive():
                _closing.pop(thread, None)


class StoppableTask(Generic[T]):
    """A task with a process of its own, in which it calls `report_progress` and `is_asked_to_stop`."""

    def __init__(self, task: Callable[[], T], seconds: float, niceness: int) -> None:
        self._pipe, self._workers_end = SpawnContext().Pipe()
        self._pool = ProcessPool(1, niceness, self._workers_end)
        self._was_asked = False
        self.future = self._pool.submit_with_limit(partial(_in_own_group, task), seconds)

    def latest_progress(self) -> Any:
        """The last thing that the task has reported, or None if there is nothing new."""
        progress = None
        while self._pipe.poll():
            progress = self._pipe.recv()
        return progress

    def ask_to_stop(self) -> None:
        if not self._was_asked:
            self._was_asked = True
            self._pipe.send(None)

    def close(self) -> None:
        """Ends the process, and with it any workers of its own."""
        self._pool.shutdown()
        self._pipe.close()
        self._workers_end.close()


def _in_own_group(task: Callable[[], T]) -> T:
    if sys.platform != "win32":
        os.setpgid(0, 0)
    return task()


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def skipping_main_module() -> Iterator[None]:
    """Workers that start inside this don't import the user's script, so it needs no `__main__` guard."""
    main = sys.modules["__main__"]
    sys.modules["__main__"] = ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = main


# These are set only in a worker.
_pipe_to_parent: Any = None
_reported_at = 0.0


def socket_to_parent() -> socket:
    """In a worker whose pool was given one."""
    assert isinstance(_pipe_to_parent, socket)
    return _pipe_to_parent


def report_progress(progress: object, *, may_skip: bool = False) -> None:
    """With `may_skip`, it is dropped if it comes soon after the last report."""
    global _reported_at
    assert _pipe_to_parent, "Only a StoppableTask reports progress."
    if not may_skip or time.monotonic() - _reported_at > _REPORT_SECONDS:
        _reported_at = time.monotonic()
        _pipe_to_parent.send(progress)


def is_asked_to_stop() -> bool:
    return _pipe_to_parent is not None and _pipe_to_parent.poll()


class _Context(SpawnContext):
    """Pebble makes its workers through this."""

    def __init__(self, size: int, niceness: int) -> None:
        self._size = size
        self._niceness = niceness
        self.processes: list[_Worker] = []

    def Process(self, **options: Any) -> "_Worker":  # type: ignore[override]  # noqa: N802
        # Pebble would replace a dead worker, but wait for ever for its task if it exited with 0 or at once.
        if len(self.processes) == self._size:
            raise ChildProcessError("A worker has died.")
        worker = _Worker(**options)
        worker.niceness = self._niceness
        self.processes.append(worker)
        return worker


class _Worker(SpawnProcess):
    """Its signals and priority are set by the parent, so that they hold while it is still loading."""

    niceness = 0

    def start(self) -> None:
        if os.name == "nt":
            super().start()
            return
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            super().start()
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)
        assert self.pid
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, self.pid, os.getpriority(os.PRIO_PROCESS, 0) + self.niceness)
            if self.niceness and sys.platform == "linux":
                # However nice, a process that is woken for a task would otherwise take its parent's core.
                os.sched_setscheduler(self.pid, os.SCHED_BATCH, os.sched_param(0))

    def terminate(self) -> None:
        """With any group that it leads: a worker of its own that is still loading would print an error."""
        with suppress(OSError):
            if sys.platform != "win32" and self.pid and self.is_alive() and os.getpgid(self.pid) == self.pid:
                return os.killpg(self.pid, signal.SIGTERM)
        return super().terminate()


def _set_up_worker(pipe: Connection | socket | None) -> None:
    global _pipe_to_parent
    _pipe_to_parent = pipe
    os.environ.update(dict.fromkeys(_THREAD_SETTINGS, "1"))  # before any numerical library loads
    os.dup2(2, 1)  # a bot that prints mustn't spoil --json
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(0)
