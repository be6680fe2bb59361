"""Acknowledgement times, CPU and memory with many live tables, and with many spectators at one.

Each table makes a move every 2 s; a tenth of them play Topple Towers, flicking half the time or more.
One run has a playtest of Brick Battles going in the lab. The baselines are 100 tables, and no spectators.
Usage: python benchmarks/server_load.py [SECONDS]
"""

import asyncio
import gc
import sys
import time
from random import Random

import uvloop
from steady_load import cpu_seconds, keep_moving, long_duel, milliseconds, processes, serving
from websockets.asyncio.client import connect

from tests.support.load import Pair
from tests.support.server import Server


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
    p50, p99 = milliseconds(waits, 0.5), milliseconds(waits, 0.99)
    print(
        f"{name:<24}{len(waits):>7}{p50:>9.1f}{p99:>9.1f}{1000 * max(waits):>9.1f}"
        f"{1000 * cpu / len(waits):>14.2f}{100 * cpu / seconds:>7.0f}{memory / 1e6:>6.0f}",
        flush=True,
    )


async def many_tables(count: int, seconds: float, *, playtest: bool = False) -> None:
    with serving() as server:
        pairs = [long_duel(server) if n % 10 else Pair(server, "topple-towers") for n in range(count)]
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
        pair = long_duel(server)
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
    uvloop.run(main(float(sys.argv[1]) if sys.argv[1:] else 20))
