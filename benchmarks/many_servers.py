"""A Throwdown move's cost on SQLite, on PostgreSQL and through another server; and a takeover's time.

The three take turns in one run. PostgreSQL is on the same machine, and flushes each commit.
"""

import asyncio
import signal
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path
from random import Random
from statistics import median

import psutil
import uvloop
from steady_load import cpu_seconds, long_duel, serving

from tests.support.database import execute
from tests.support.load import Pair
from tests.support.postgresql import Postgres
from tests.support.server import Server

MOVES_A_TABLE = 60
BATCHES = {1: 20, 50: 3}  # by the tables at once
TABLES_TO_TAKE_OVER = 300


class Route:
    """Tables are opened at `owner`, and played through `entrance`."""

    def __init__(
        self, owner: Server, entrance: Server, postgres: Postgres | None = None, url: str = ""
    ) -> None:
        self.owner, self.entrance, self.postgres, self.url = owner, entrance, postgres, url
        self.waits: list[float] = []
        self.spent = [0.0] * 4

    def counters(self) -> list[float]:
        """CPU seconds of the owner, the other server and PostgreSQL, and bytes of write-ahead log."""
        other = 0 if self.entrance is self.owner else cpu_seconds(self.entrance)
        if not self.postgres:
            return [cpu_seconds(self.owner), other, 0, 0]
        main = psutil.Process(self.postgres.process.pid)
        # Only sessions that last are counted, which leaves out this function's own.
        sessions = execute(self.url, "SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid()")
        database = sum(sum(p.cpu_times()[:2]) for p in main.children() if (p.pid,) in sessions)
        [(logged,)] = execute(self.url, "SELECT pg_current_wal_lsn() - '0/0'")
        return [cpu_seconds(self.owner), other, database, float(logged)]

    async def play(self, tables: int) -> None:
        pairs = [long_duel(self.owner) for _ in range(tables)]
        for pair in pairs:
            pair.server = self.entrance
            await pair.connect()

        async def moves(pair: Pair, rng: Random) -> None:
            for _ in range(MOVES_A_TABLE):
                if seat := await pair.mover():
                    sent = time.perf_counter()
                    await seat.move(rng)
                    self.waits.append(time.perf_counter() - sent)

        before = self.counters()
        await asyncio.gather(*(moves(pair, Random(n)) for n, pair in enumerate(pairs)))
        self.spent = [
            so_far + b - a for so_far, a, b in zip(self.spent, before, self.counters(), strict=True)
        ]
        await asyncio.gather(*(pair.close() for pair in pairs))


def print_costs(routes: dict[str, Route]) -> None:
    print(" " * 24 + " tables  owner, ms   other  database  log, B  median wait, ms")
    for route in routes.values():
        uvloop.run(route.play(10))  # to warm up
    for tables, batches in BATCHES.items():
        for route in routes.values():
            route.waits, route.spent = [], [0] * 4
        for route in [*routes.values()] * batches:
            uvloop.run(route.play(tables))
        for name, route in routes.items():
            owner, other, database, logged = (spent / len(route.waits) for spent in route.spent)
            print(
                f"{name:<24}{tables:>7}{1000 * owner:>11.2f}{1000 * other:>8.2f}{1000 * database:>10.2f}"
                f"{logged:>8.0f}{1000 * median(route.waits):>17.1f}",
                flush=True,
            )


def print_takeovers(folder: Path, postgres: Postgres) -> None:
    """Nobody is connected, and each table has a clock. A table counts once the other server owns it."""
    for how in (signal.SIGTERM, signal.SIGKILL, signal.SIGSTOP):
        url = postgres.new_database()
        owner, other = (Server(folder / f"{how.name}-{number}", database=url) for number in range(2))
        games = ["topple-towers", "throwdown", "brick-battles"] * (TABLES_TO_TAKE_OVER // 3)

        async def start(pair: Pair) -> None:
            await pair.connect()
            for _ in range(20):
                if seat := await pair.mover():
                    await seat.move(Random())
            await pair.close()

        for game in games:
            uvloop.run(start(Pair(owner, game, turn_seconds=600)))
        [(live,)] = execute(url, 'SELECT count(*) FROM tables WHERE NOT "over"')
        [(heir,)] = execute(url, "SELECT id FROM servers WHERE id NOT IN (SELECT server FROM owners)")
        stopped = time.monotonic()
        owner.process.send_signal(how)
        first = None
        while left := execute(url, "SELECT count(*) FROM owners WHERE server <> ?", heir)[0][0]:
            first = first or (time.monotonic() if left < len(games) else None)
            time.sleep(0.1)
        done = time.monotonic()
        print(f"{how.name}: the first of {live} live tables in {(first or done) - stopped:.1f} s, ", end="")
        print(f"and the last in {done - stopped:.1f} s", flush=True)
        owner.kill()
        other.stop()


def main() -> None:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        postgres = stack.enter_context(closing(Postgres(durable=True)))
        alone, url = stack.enter_context(serving()), postgres.new_database()
        owner, other = (Server(folder / str(number), database=url) for number in range(2))
        with ExitStack() as running:
            running.callback(owner.stop)
            running.callback(other.stop)
            print_costs(
                {
                    "SQLite": Route(alone, alone),
                    "PostgreSQL": Route(owner, owner, postgres, url),
                    "through another server": Route(owner, other, postgres, url),
                }
            )
        print_takeovers(folder, postgres)


if __name__ == "__main__":
    main()
