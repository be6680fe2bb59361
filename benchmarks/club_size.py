"""How the club's pages answer with 100,000 players and a million finished matches, beside a club of 500.

Both clubs have 20 results a player, a slow game under way for every fifth player (half of them public), an
open challenge for every 25th, and an open seek of each kind: so each list is as long in both. In the large
one, a regular has 5,000 results. Rows are written directly, with no records. Requests go to the two servers
in turn, over HTTP, each about a player drawn at random. A time is the median.
Usage: python benchmarks/club_size.py [PLAYERS]
"""

import sqlite3
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing
from itertools import product
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import msgspec
import psycopg

from tests.support.postgresql import Postgres
from tests.support.server import Server
from tumbledown.server.club.arranging import arrange, club_games
from tumbledown.server.seating import Terms, hashed
from tumbledown.server.store.club.values import Player
from tumbledown.server.store.place import open_place
from tumbledown.server.store.sqlite import FILE

SMALL, REQUESTS, REGULAR_RESULTS, DAY = 500, 60, 5000, 24 * 3600
REGULAR = 0
GAMES = club_games()
ROUTES = [
    "/api/seeks",
    "/api/tables",
    "/api/me",
    "/api/me/tables?over=true",
    "/api/players/ID",
    "/api/players/ID/results",
    "/api/players/ID/opponents",
    "/api/players/ID/ratings/throwdown",
    "/api/leaderboards/throwdown",
]
Rows = Iterable[tuple[Any, ...]]
# What the server would have added up, result by result.
TALLIES = """
    INSERT INTO tallies
    SELECT mine.player, scopes.private_too, other.player, NULL,
        count(*) FILTER (WHERE mine.outcome = 'won'), count(*) FILTER (WHERE mine.outcome = 'lost'),
        0, count(*)
    FROM results AS mine JOIN results AS other ON other.id = mine.id AND other.seat <> mine.seat,
        (SELECT true AS private_too UNION SELECT false) AS scopes
    GROUP BY 1, 2, 3
"""


def id_of(number: int) -> str:
    return f"{number:016x}"


def contents(players: int) -> Iterator[tuple[str, Rows]]:
    """Each table with its columns, and its rows."""
    now, rng, finished, everyone = time.time(), Random(0), 10 * players, range(players)
    pairs = [rng.sample(range(1, players), 2) for _ in range(finished + players // 5)]
    if players > SMALL:
        for number in rng.sample(range(finished), min(REGULAR_RESULTS, finished)):
            pairs[number][0] = REGULAR
    ids = list(map(id_of, everyone))
    # Its id, game, whether it is over, its time, and its players. The past ones took a year.
    matches = [
        (
            id_of(n),
            GAMES[n % len(GAMES)].id,
            n < finished,
            now - 365 * DAY * max(0, 1 - n / finished) - n % 999,
            pair,
        )
        for n, pair in enumerate(pairs)
    ]
    past, live = matches[:finished], matches[finished:]
    two = [Player(name, name, 0, False, False) for name in ("Ada", "Bo")]
    seatings = {
        game.id: msgspec.json.encode(
            arrange(game, two, Terms(True, 7), public=False, arrival_seconds=0).seating
        )
        for game in GAMES
    }
    yield (
        "players (id, name, appearance, recovery_hash, joined_at)",
        ((ids[n], f"Player {n}", f"player{n}", ids[n], now) for n in everyone),
    )
    yield (
        "devices (id, player, key_hash, name, added_at)",
        ((each, each, hashed(each), "", now) for each in ids),
    )
    yield (
        "ratings (player, game, rating, deviation, games, opponents, settled)",
        (
            (each, game.id, rng.gauss(1500, 250), 100, 7, 3, rng.random() < 0.6)
            for each in ids
            for game in GAMES
        ),
    )
    yield (
        'tables (id, seating, game, "over", created_at, started_at, ended_at, kept_from, winner, ending)',
        ((table, seatings[game], game, True, at, at, at, at, 0, "won") for table, game, _, at, _ in past),
    )
    yield (
        "tables (id, seating, game, created_at, started_at, due_at, public)",
        (
            (table, seatings[game], game, at, at, now + DAY, n % 2 == 0)
            for n, (table, game, _, at, _) in enumerate(live)
        ),
    )
    yield (
        "steps (table_id, step, lines, unattended, to_act)",
        ((table, 0, b"", False, 1) for table, *_ in live),
    )
    yield (
        'seats (table_id, seat, name, person, player, "over", created_at)',
        (
            (table, seat, "", True, ids[pair[seat]], over, at)
            for table, _, over, at, pair in matches
            for seat in (0, 1)
        ),
    )
    yield (
        "results (id, seat, played_at, player, game, ended_at, outcome, ending, arranged, rating, change)",
        (
            (table, seat, table, ids[pair[seat]], game, at, outcome, "won", True, 1500, 8)
            for table, game, _, at, pair in past
            for seat, outcome in enumerate(("won", "lost"))
        ),
    )
    # Two open seeks of one kind would be paired.
    kinds = product((game.id for game in GAMES), (False, True), range(1, 8))
    seeks: list[tuple[Any, ...]] = [(rng.choice(ids), *kind, None, None) for kind in kinds]
    seeks += [
        (ids[one], game, True, 7, ids[other], None) for _, game, _, _, (one, other) in past[: players // 25]
    ]
    seeks += [(ids[n], game, True, 7, None, table) for table, game, _, _, pair in live for n in pair]
    yield (
        "seeks (id, player, game, rated, days, opponent, table_id, seats, public, rating, "
        "opened_at, expires_at)",
        (
            (id_of(n), *seek, 2, False, 1500, now - rng.random() * DAY, now - 1 if seek[-1] else now + DAY)
            for n, seek in enumerate(seeks)
        ),
    )


def fill(place: Path | str, players: int) -> None:
    open_place(place).close()
    if isinstance(place, Path):
        with closing(sqlite3.connect(place / FILE)) as file, file:
            file.execute("PRAGMA cache_size = -500000")
            for target, rows in contents(players):
                file.executemany(f"INSERT INTO {target} VALUES ({'?, ' * target.count(',')}?)", rows)
            file.execute(TALLIES)
        return
    with psycopg.connect(place, autocommit=True) as database:
        for target, rows in contents(players):
            with database.cursor().copy(f"COPY {target} FROM STDIN".encode()) as copy:
                for row in rows:
                    copy.write_row(row)
        database.execute(TALLIES.encode())
        database.execute("VACUUM ANALYZE")  # as autovacuum would have


def timed(server: Server, route: str, player: int) -> tuple[float, int]:
    """Milliseconds, and bytes. The player asks about themselves, which shows the most."""
    path, start = route.replace("ID", id_of(player)), time.perf_counter()
    answer = server.http.get(path, headers={"Authorization": f"Bearer {id_of(player)}"}).raise_for_status()
    return (time.perf_counter() - start) * 1000, len(answer.content)


def compare(small: Server, large: Server, players: int) -> None:
    rng = Random(1)
    print(f"  {'':34}{'small':>17}{'large':>17}{'':7}{'the regular':>17}")
    for route in ROUTES:
        samples: list[list[tuple[float, int]]] = [[], [], []]
        for _ in range(REQUESTS):
            asked = [(small, rng.randrange(1, SMALL)), (large, rng.randrange(1, players)), (large, REGULAR)]
            for column in rng.sample(range(3), 3):  # a server that has just answered is quicker
                samples[column].append(timed(asked[column][0], route, asked[column][1]))
        medians = [[median(each) for each in zip(*column, strict=True)] for column in samples]
        cells = [f"{ms:6.1f} ms {size / 1000:4.1f} kB" for ms, size in medians]
        ratios = [f"{ms / medians[0][0]:6.2f}×" for ms, _ in medians]
        print(f"  {route:34}{cells[0]}{cells[1]}{ratios[1]}{cells[2]}{ratios[2]}", flush=True)


def main(players: int) -> None:
    with closing(Postgres()) as postgres:
        for name in ("SQLite", "PostgreSQL"):
            with ExitStack() as stack:
                servers = []
                for size in (SMALL, players):
                    folder = Path(stack.enter_context(TemporaryDirectory()))
                    url = postgres.new_database() if name == "PostgreSQL" else None
                    fill(url or folder / "data", size)
                    servers.append(Server(folder, database=url))
                    stack.callback(servers[-1].stop)
                print(f"{name}, with {players:,} players and {10 * players:,} finished matches")
                compare(servers[0], servers[1], players)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100_000)
