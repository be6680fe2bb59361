"""What the server's benchmarks share: a server of their own, tables that keep a beat, and its cost."""

import asyncio
import resource
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from random import Random

import psutil

from tests.support.load import Pair
from tests.support.server import Server


@contextmanager
def serving(
    *arguments: str, env: dict[str, str] | None = None, python: Path | None = None
) -> Iterator[Server]:
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 8192), hard))  # for this side of each socket
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder), *arguments, env=env, python=python)
        try:
            yield server
        finally:
            server.stop()


def long_duel(server: Server) -> Pair:
    """A table of Throwdown that seldom ends during a run."""
    return Pair(server, "throwdown", rounds_to_win=5)


def processes(server: Server) -> list[psutil.Process]:
    main = psutil.Process(server.process.pid)
    return [main, *main.children(recursive=True)]


def cpu_seconds(server: Server) -> float:
    """With the workers', also those that have ended."""
    return _total(server, lambda process: sum(process.cpu_times()[:4]))


def megabytes(server: Server) -> float:
    """Resident, so a library that several processes share counts for each."""
    return _total(server, lambda process: process.memory_info().rss) / 1e6


def _total(server: Server, figure: Callable[[psutil.Process], float]) -> float:
    while True:
        with suppress(psutil.NoSuchProcess):  # a worker has just ended
            return sum(map(figure, processes(server)))
        if server.process.poll() is not None:
            raise SystemExit(server.log())


async def keep_moving(pair: Pair, every: float, until: float, rng: Random, waits: list[float]) -> None:
    """Moves are due on a fixed beat, so a slow answer can't thin out the load."""
    due = time.monotonic() + rng.uniform(0, every)
    while due < until:
        await asyncio.sleep(due - time.monotonic())
        if not (seat := await pair.mover()):
            return
        sent = time.perf_counter()
        _, answer = await seat.move(rng)
        waits.append(time.perf_counter() - sent)
        if answer["type"] != "ack":
            raise SystemExit(f"A move was refused: {answer}")
        due += every


def milliseconds(waits: list[float], share: float) -> float:
    """The wait that this share of all the waits is within."""
    return 1000 * sorted(waits)[int(share * len(waits))]
