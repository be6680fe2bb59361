"""Acknowledgement times, CPU and memory with many live tables, and with many spectators at one.

Each table makes a move every 2 s; a tenth of them play Topple Towers, flicking half the time or more.
One run has a playtest of Brick Battles going in the lab. The baselines are 100 tables, and no spectators.
Usage: python benchmarks/server_load.py [SECONDS]
"""

import asyncio
import gc
import resource
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random

import psutil
import uvloop
from websockets.asyncio.client import connect

from tests.support.load import Pair
from tests.support.server import Server

# Long matches, so that few tables end during a run.
LONG = {"throwdown": {"rounds_to_win": 5}, "topple-towers": {}}


@contextmanager
def serving() -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder))
        try:
            yield server
        finally:
            server.stop()


def processes(server: Server) -> list[psutil.Process]:
    main = psutil.Process(server.process.pid)
    return [main, *main.children(recursive=True)]


def cpu_seconds(server: Server) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in processes(server))


async def keep_moving(pair: Pair, every: float, until: float, rng: Random, waits: list[float]) -> None:
    """Moves are due on a fixed beat, so a slow answer can't thin out the load."""
    due = time.monotonic() + rng.uniform(0, every)
    while due < until and (seat := await pair.mover()):
        await asyncio.sleep(due - time.monotonic())
        sent = time.perf_counter()
        _, answer = await seat.move(rng)
        waits.append(time.perf_counter() - sent)
        if answer["type"] != "ack":
            raise SystemExit(f"A move was refused: {answer}")
        due += every


async def measure(name: str, server: Server, pairs: list[Pair], every: float, seconds: float) -> None:
    rng = Random(1)
    gc.collect()
    gc.disable()  # a pause in this process would count against the server
    for length in (2 * every + 1, seconds):  # the first pass starts the physics workers
        waits: list[float] = []
        cpu, until = cpu_seconds(server), time.monotonic() + length
        await asyncio.gather(*(keep_moving(pair, every, until, rng, waits) for pair in pairs))
    gc.enable()
    cpu = cpu_seconds(server) - cpu
    memory = sum(process.memory_info().rss for process in processes(server))
    waits.sort()
    p50, p99 = (1000 * waits[int(share * len(waits))] for share in (0.5, 0.99))
    print(
        f"{name:<24}{len(waits):>7}{p50:>9.1f}{p99:>9.1f}{1000 * waits[-1]:>9.1f}"
        f"{1000 * cpu / len(waits):>14.2f}{100 * cpu / seconds:>7.0f}{memory / 1e6:>6.0f}",
        flush=True,
    )


async def many_tables(count: int, seconds: float, *, playtest: bool = False) -> None:
    with serving() as server:
        games = ["throwdown" if number % 10 else "topple-towers" for number in range(count)]
        pairs = [Pair(server, game, **LONG[game]) for game in games]
        for pair in pairs:
            await pair.connect()
        if playtest:
            asked = {"game": "brick-battles", "players": ["expert", "expert"], "games": 1000}
            server.http.post("/api/lab/playtests", json=asked).raise_for_status()
        await measure(f"{count} tables{', a playtest' * playtest}", server, pairs, 2, seconds)
        await asyncio.gather(*(pair.close() for pair in pairs))


async def spectate(url: str, seen: list[int]) -> None:
    async with connect(url, proxy=None, ping_interval=None, open_timeout=60) as socket:
        await socket.send('{"type": "hello"}')
        seen.append(0)
        place = len(seen) - 1
        while True:
            seen[place] += (await socket.recv(decode=False)).startswith(b'{"type":"update"')


async def many_spectators(count: int, seconds: float) -> None:
    with serving() as server:
        pair = Pair(server, "throwdown", **LONG["throwdown"])
        await pair.connect()
        seen: list[int] = []
        crowd = [asyncio.create_task(spectate(server.socket_url(pair.id), seen)) for _ in range(count)]
        async with asyncio.timeout(60):
            while len(seen) < count or not all(seen):  # noqa: ASYNC110
                await asyncio.sleep(0.1)
        await measure(f"1 table, {count} spectators", server, [pair], 0.2, seconds)
        await asyncio.sleep(1)
        if set(seen) - {pair.seats[0].update["step"] + 1}:
            raise SystemExit("A spectator missed an update.")
        for spectator in crowd:
            spectator.cancel()
        await asyncio.gather(*crowd, pair.close(), return_exceptions=True)


async def main(seconds: float) -> None:
    print(" " * 24 + "  moves   p50 ms   p99 ms  most ms CPU ms a move  CPU %    MB")
    for count in (100, 300, 1000):
        await many_tables(count, seconds)
    await many_tables(300, seconds, playtest=True)
    for count in (0, 500):
        await many_spectators(count, seconds)


if __name__ == "__main__":
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 8192), hard))
    uvloop.run(main(float(sys.argv[1]) if sys.argv[1:] else 20))
