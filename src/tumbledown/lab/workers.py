"""Where games are played: in processes on this machine, or on a Dask cluster. Both give an `Executor`."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import AbstractContextManager, contextmanager, suppress
from typing import Any, Final, NamedTuple

from tumbledown.core.errors import Invalid

MOST_WORKERS: Final = 61 if os.name == "nt" else 512
_THREAD_SETTINGS: Final = (
    "OMP_NUM_THREADS",
    "OPENBLAS_NUM_THREADS",
    "MKL_NUM_THREADS",
    "VECLIB_MAXIMUM_THREADS",
    "NUMBA_NUM_THREADS",
    "RAYON_NUM_THREADS",
)


class Workers(NamedTuple):
    executor: Executor
    size: int


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def local_workers(size: int | None = None) -> AbstractContextManager[Workers]:
    """Single-threaded processes, by default one for each core. They stop at once when the block ends."""
    if size is not None and not 1 <= size <= MOST_WORKERS:
        raise Invalid(f"The number of workers must be from 1 to {MOST_WORKERS}, not {size}.")
    return _processes(size or min(cores(), MOST_WORKERS))


def use_one_thread() -> None:
    """Call this before any numerical library loads."""
    os.environ.update(dict.fromkeys(_THREAD_SETTINGS, "1"))


@contextmanager
def _processes(size: int) -> Iterator[Workers]:
    context = multiprocessing.get_context("spawn")
    lifeline, hold = context.Pipe(duplex=False)
    with lifeline, _Pool(size, context, _begin, (lifeline,)) as pool, hold:
        yield Workers(pool, size)


class _Pool(ProcessPoolExecutor):
    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        # A submission may start a worker, which mustn't hear Ctrl-C while it is still loading.
        with _interrupts_held():
            return super().submit(_work, fn, *args, **kwargs)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


_working = threading.Event()


def _begin(lifeline: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    use_one_thread()
    os.dup2(2, 1)  # a bot that prints mustn't spoil --json
    threading.Thread(target=_leave_when_cut, args=(lifeline,), daemon=True).start()


def _work(task: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
    _working.set()
    try:
        return task(*args, **kwargs)
    finally:
        _working.clear()


def _leave_when_cut(lifeline: Any) -> None:
    """The parent cuts the line when it has had enough, and so does its death."""
    with suppress(EOFError, OSError):
        lifeline.recv()
    _working.wait(2)  # to leave halfway through sending a result would hang the pool
    os._exit(0)
