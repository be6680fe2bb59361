"""Other processes, for the work that must never hold up the event loop."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from typing import ParamSpec, TypeVar

from tumbledown.core.errors import Illegal

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")


def _begin(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    if hasattr(os, "nice"):
        os.nice(niceness)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


class Workers:
    """A pool that starts on first use, outlives a crashed worker, and dies with the server."""

    def __init__(self, size: int, niceness: int = 0) -> None:
        self._size = size
        self._niceness = niceness
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Tries once more if the worker dies, and then raises `Illegal` with the rule `fault`."""
        for _ in range(2):
            with suppress(BrokenExecutor):
                return await self._run(function, *args, **kwargs)
        log.error("A worker process died twice running. The machine may be short of memory.")
        raise Illegal("fault", "The server's worker died, so nothing changed. Try again.")

    def close(self) -> None:
        """Work in hand is abandoned: none of it has been acknowledged."""
        if pool := self._pool:
            self._pool = None
            processes = list((pool._processes or {}).values())  # no public way to stop them before 3.14
            for process in processes:
                process.kill()
            pool.shutdown(cancel_futures=True)

    async def _run(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        if self._pool is None:
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(self._size, context, _begin, (self._niceness,))
        pool = self._pool
        try:
            return await asyncio.wrap_future(pool.submit(function, *args, **kwargs))
        except BrokenExecutor:
            if self._pool is pool:
                self._pool = None
            raise
