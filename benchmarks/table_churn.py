"""Memory, and the event loop's longest pause, while tables keep opening and closing.

Four tables a second, of each game in turn, play a few moves and are resigned or abandoned. Half have a clock,
and a third have a bot. Another process pings the server every 5 ms, and the longest round trip bounds the
longest pause to within that. The baseline is a second server with no games, pinged alike: its pauses are the
machine's. PYTHON has another version of Tumbledown installed.
Usage: python benchmarks/table_churn.py [MINUTES [PYTHON]]
"""

import asyncio
import gc
import itertools
import multiprocessing
import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random

import uvloop
from steady_load import cpu_seconds, megabytes, processes, serving
from websockets.sync.client import connect

from tests.support.client import PATIENCE
from tests.support.load import Seat
from tests.support.server import Server

GAMES = ("topple-towers", "throwdown", "brick-battles")
TABLES_A_SECOND = 4
CLOCKS = (0, 0, 10, 120)
PING_SECONDS = 0.005
IDLE_SECONDS = 15


def ping(url: str, asker: Connection) -> None:
    """When asked, sends the longest round trip since it was last asked."""
    gc.disable()
    longest = 0.0
    with connect(url, proxy=None, ping_interval=None) as socket:
        socket.send('{"type": "hello"}')
        while True:
            if asker.poll(PING_SECONDS):
                asker.recv()
                asker.send(longest)
                longest = 0.0
            sent = time.perf_counter()
            socket.send('{"type": "ping"}')
            while '"pong"' not in str(socket.recv()):
                pass
            longest = max(longest, time.perf_counter() - sent)


@contextmanager
def pinged_server(python: Path | None) -> Iterator[tuple[Server, Connection]]:
    with serving("--limit", "messages_a_second=1000", python=python) as server:
        url = server.socket_url(server.open_table("throwdown", ["human", "human"])["id"])
        ours, theirs = multiprocessing.Pipe()
        pinger = multiprocessing.Process(target=ping, args=(url, theirs))
        pinger.start()
        theirs.close()
        try:
            yield server, ours
        finally:
            pinger.kill()
        print(server.log(), end="")


def longest_trip(pinger: Connection) -> float:
    pinger.send(None)
    seconds: float = pinger.recv()
    return seconds


def open_table(server: Server, game: str, rng: Random) -> tuple[str, list[str]]:
    players = ["human", rng.choice(["human", "human", "casual"])]
    table = server.open_table(game, players, turn_seconds=rng.choice(CLOCKS))
    return table["id"], [server.claim(table, seat) for seat in range(players.count("human"))]


async def visit(server: Server, number: int, done: Counter[str]) -> None:
    rng = Random(number)
    table_id, tokens = await asyncio.to_thread(open_table, server, GAMES[number % len(GAMES)], rng)
    seats = [await Seat.join(server, table_id, seat, token) for seat, token in enumerate(tokens)]
    for seat in seats:
        await seat.reach(0)
    await seats[0].socket.send('{"type": "say", "seat": 0, "text": "Good luck!"}')
    for _ in range(rng.randint(4, 16)):
        await asyncio.sleep(0.3)
        if movers := [seat for seat in seats if seat.offers]:
            _, answer = await rng.choice(movers).move(rng)
            done["moves"] += answer["type"] == "ack"
    if rng.random() < 0.5:
        await seats[0].socket.send('{"type": "resign", "seat": 0}')
        while not seats[0].update["result"]:
            await seats[0].news()
    for seat in seats:
        await seat.close()
    done["tables"] += 1


async def churn(server: Server, done: Counter[str]) -> None:
    """Tables are due on a fixed beat, so a slow answer can't thin out the load."""
    start = time.monotonic()
    async with asyncio.TaskGroup() as visits:
        for number in itertools.count():
            await asyncio.sleep(start + number / TABLES_A_SECOND - time.monotonic())
            visits.create_task(asyncio.wait_for(visit(server, number, done), PATIENCE))


async def measure(server: Server, pingers: list[Connection], minutes: int) -> None:
    done: Counter[str] = Counter()

    async def report(label: str, seconds: float) -> None:
        cpu = cpu_seconds(server)
        await asyncio.sleep(seconds)
        trip, baseline = [await asyncio.to_thread(longest_trip, pinger) for pinger in pingers]
        own = processes(server)[0].memory_info().rss / 1e6
        workers = megabytes(server) - own
        share = (cpu_seconds(server) - cpu) / seconds
        print(
            f"{label:<8}{done.pop('tables', 0):>7}{done.pop('moves', 0):>7}{own:>11.1f}{workers:>12.0f}"
            f"{100 * share:>7.0f}{1000 * trip:>10.1f}{1000 * baseline:>13.1f}",
            flush=True,
        )

    print("minute   tables  moves  server MB  workers MB  CPU %  pause ms  baseline ms")
    await report("idle", IDLE_SECONDS)
    async with asyncio.TaskGroup() as tasks:
        churning = tasks.create_task(churn(server, done))
        for minute in range(1, minutes + 1):
            await report(str(minute), 60)
        churning.cancel()


def main(minutes: int, python: Path | None) -> None:
    with pinged_server(python) as (server, pinger), pinged_server(python) as (_, baseline):
        uvloop.run(measure(server, [pinger, baseline], minutes))


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 10, Path(sys.argv[2]) if sys.argv[2:] else None)
