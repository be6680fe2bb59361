"""Acknowledgement times, CPU and memory under the load of `mixed_load.py`, and with many spectators.

With --most, one server is given more and more tables, until it no longer holds them.
Usage: python benchmarks/server_load.py [--tables N]… [--most] [--spectators] [--whole] [--seconds S]
"""

import argparse
import asyncio
import itertools
import time
from collections.abc import Iterable
from random import Random

import uvloop
from mixed_load import MixedLoad, Tally
from steady_load import cpu_seconds, keep_moving, milliseconds, serving
from websockets.asyncio.client import connect

from tests.support.load import Pair

# A server holds its tables if its p99 is within this, and its bots leave time for nearly every move.
HELD_MILLISECONDS = 100
HELD_PACE = 0.95
MORE_TABLES = 150


def is_held(tally: Tally) -> bool:
    return milliseconds(tally.acks, 0.99) <= HELD_MILLISECONDS and tally.pace >= HELD_PACE


async def many_tables(counts: Iterable[int], seconds: float, *, light: bool, until_full: bool) -> None:
    print("tables  moves   pace  p50 ms  p99 ms  bot's reply, p99 ms  cores  the server's own     MB")
    most = 0
    with serving() as server:
        load = MixedLoad(server, light=light)
        for count in counts:
            await load.grow_to(count)
            tally = await load.measure(seconds)
            print(
                f"{count:>6}{len(tally.acks):>7}{tally.pace:>7.2f}{milliseconds(tally.acks, 0.5):>8.1f}"
                f"{milliseconds(tally.acks, 0.99):>8.1f}{milliseconds(tally.turns, 0.99):>21.0f}"
                f"{tally.cores:>7.2f}{tally.server_cores:>18.2f}{tally.megabytes:>7.0f}",
                flush=True,
            )
            if until_full and not is_held(tally):
                print(f"The most that were held at {HELD_MILLISECONDS} ms: {most}, to within {MORE_TABLES}.")
                break
            most = count
        await load.close()


async def spectate(url: str, light: bool, seen: list[int]) -> None:
    async with connect(url, proxy=None, ping_interval=None, open_timeout=60) as socket:
        await socket.send('{"type": "hello", "light": 1}' if light else '{"type": "hello"}')
        seen.append(0)
        place = len(seen) - 1
        while True:
            seen[place] += (await socket.recv(decode=False)).startswith((b'{"type":"update"', b"\1"))


async def many_spectators(count: int, light: bool) -> None:
    """Two people play a battle at random, five moves a second."""
    with serving() as server:
        pair = Pair(server, "brick-battles", audience="off")
        await pair.connect(light=light)
        seen: list[int] = []
        crowd = [asyncio.create_task(spectate(server.socket_url(pair.id), light, seen)) for _ in range(count)]
        async with asyncio.timeout(60):
            while len(seen) < count or not all(seen):  # noqa: ASYNC110
                await asyncio.sleep(0.1)
        await asyncio.sleep(2)  # while the physics worker loads
        waits: list[float] = []
        before = cpu_seconds(server)
        await keep_moving(pair, 0.2, time.monotonic() + 8, Random(1), waits)
        cpu = 1000 * (cpu_seconds(server) - before) / len(waits)
        print(
            f"{count:>10}{'light' if light else 'whole':>7}{milliseconds(waits, 0.5):>8.1f}{cpu:>15.2f}",
            flush=True,
        )
        async with asyncio.timeout(60):  # every spectator gets every update
            while set(seen) - {len(waits) + 1}:  # noqa: ASYNC110
                await asyncio.sleep(0.1)
        for spectator in crowd:
            spectator.cancel()
        await asyncio.gather(*crowd, pair.close(), return_exceptions=True)


async def main(options: argparse.Namespace) -> None:
    if options.spectators:
        print("spectators   wire  p50 ms  CPU ms a move")
        for count, light in itertools.product((0, 500), (False, True)):
            await many_spectators(count, light)
        return
    counts = sorted(options.tables or [300])
    if options.most:
        counts += range(counts[-1] + MORE_TABLES, 5000, MORE_TABLES)
    await many_tables(counts, options.seconds, light=not options.whole, until_full=options.most)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, action="append", help="300 unless given")
    parser.add_argument("--most", action="store_true", help="go on adding tables")
    parser.add_argument("--spectators", action="store_true", help="measure one watched battle instead")
    parser.add_argument("--whole", action="store_true", help="play as old clients, with no light wire")
    parser.add_argument("--seconds", type=float, default=20, help="of measuring, for each count")
    uvloop.run(main(parser.parse_args()))
