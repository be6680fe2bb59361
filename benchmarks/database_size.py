"""A database's size over that of its records, on SQLite and PostgreSQL, and the cost of backing it up.

Matches of the three games, played by bots, are saved a step at a time, 50 tables at once. A fifth stop half
way, and every table has a line of chat. The baseline is the same site with its steps never packed. The old
database is the first release's, with the same rows. PostgreSQL's own catalogue and log aren't counted.
Usage: python benchmarks/database_size.py [TABLES]
"""

import asyncio
import itertools
import secrets
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, redirect_stdout, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
import psycopg

from tests.support.database import execute
from tests.support.postgresql import Postgres
from tumbledown.core.record import Record, encode_record
from tumbledown.core.registry import load_game
from tumbledown.match.bots import make_bot
from tumbledown.match.runner import Runner
from tumbledown.server.seating import new_seating, new_token
from tumbledown.server.store.place import open_place
from tumbledown.server.store.store import Store
from tumbledown.server.store.values import NewStep, SavedChatLine

BOTS = {"topple-towers": "casual", "throwdown": "casual", "brick-battles": "casual"}
MATCHES_A_GAME = 5
AT_ONCE = 50
RELEASED = Path(__file__).parents[1] / "tests" / "released" / "07c6239" / "server" / "data"
FILE = "tumbledown.sqlite3"


def played(game_id: str, seed: int) -> Record:
    game = load_game(game_id)
    runner = Runner(game, game.rules_type(), [make_bot(game, BOTS[game_id])] * 2, seed, film=True)
    runner.finish()
    record = runner.record
    return record if seed else Record(record.header, record.moves[: len(record.moves) // 2])


async def save_table(store: Store, record: Record) -> None:
    table_id, seating = secrets.token_hex(8), new_seating(record.header.game, ["human"] * 2, {}, new_token())
    for name in ("Ada", "Bo"):
        seating = seating.claimed(seating.invite, None, name, new_token())
    await store.save_seating(table_id, seating, first_steps=[NewStep(record.header)])
    for move in record.moves:
        await store.add_step(table_id, NewStep(move, record.end if move is record.moves[-1] else None))
    line = SavedChatLine(number=1, name="Ada", seat=0, team=False, text="Good game!")
    await store.add_chat_line(table_id, -1, line, keep=200)


async def fill(place: Path | str, records: list[Record], *, packed: bool) -> None:
    with closing(Store(open_place(place))) as store:
        for start in range(0, len(records), AT_ONCE):
            await asyncio.gather(*(save_table(store, record) for record in records[start : start + AT_ONCE]))
            if packed:
                execute(place, "UPDATE tables SET pack_at = 0 WHERE pack_at > 0")  # an hour goes by
                await store.pack_due_tables()
            if isinstance(place, str):
                with psycopg.connect(place, autocommit=True) as connection:
                    connection.execute("VACUUM")  # as autovacuum would have, in that hour


def size_of(place: Path | str) -> int:
    if isinstance(place, Path):
        return (place / FILE).stat().st_size
    return int(execute(place, "SELECT sum(pg_total_relation_size(relid)) FROM pg_stat_user_tables")[0][0])


def as_first_release(unpacked: Path, folder: Path) -> Path:
    shutil.copytree(RELEASED, folder)
    columns = {
        "tables": "id, seating, over",
        "steps": "table_id, step, lines, deadline, unattended",
        "chat": "table_id, channel, number, key, line",
    }
    with closing(sqlite3.connect(folder / FILE)) as database, database:
        database.execute("ATTACH ? AS new", [str(unpacked / FILE)])
        for table in (*columns, "audiences", "viewers"):
            database.execute(f"DELETE FROM main.{table}")
        for table, names in columns.items():
            database.execute(f"INSERT INTO main.{table} SELECT {names} FROM new.{table}")
    return folder


def cost_of(command: str, file: Path, place: Path | str) -> str:
    option = "--data" if isinstance(place, Path) else "--database"
    words = [sys.executable, "-m", "tumbledown", command, str(file), option, str(place), "--overwrite"]
    with subprocess.Popen(words, stdout=subprocess.DEVNULL) as child:
        process, most, seconds = psutil.Process(child.pid), 0, 0.0
        while child.poll() is None:
            with suppress(psutil.Error):
                most, seconds = max(most, process.memory_info().rss), sum(process.cpu_times()[:2])
            time.sleep(0.02)
    assert child.returncode == 0
    return f"{command} {seconds:.1f} CPU-s and {most / 1e6:.0f} MB"


def main(count: int) -> None:
    matches = [played(game, seed) for seed in range(MATCHES_A_GAME) for game in BOTS]
    with TemporaryDirectory() as temporary, closing(Postgres()) as postgres:
        folders = (Path(temporary, str(number)) for number in itertools.count())
        for games in (*BOTS, "all three"):
            chosen = [match for match in matches if games in (match.header.game, "all three")]
            records = list(
                itertools.islice(itertools.cycle(chosen), count if games == "all three" else count // 3)
            )
            total = sum(len(encode_record(record)) for record in records)
            print(f"{games}: {len(records)} tables, {total / 1e6:.1f} MB of records", flush=True)
            sites: dict[str, tuple[Path | str, Path | str]] = {
                "SQLite": (unpacked := next(folders), next(folders)),
                "PostgreSQL": (postgres.new_database(), postgres.new_database()),
            }
            for name, (baseline, site) in sites.items():
                asyncio.run(fill(baseline, records, packed=False))
                asyncio.run(fill(site, records, packed=True))
                print(
                    f"  {name}: {size_of(site) / total:.2f}×, and {size_of(baseline) / total:.2f}× unpacked"
                )
                if games == "all three":
                    file = Path(temporary, "site.zip")
                    costs = [cost_of(command, file, site) for command in ("backup", "restore")]
                    print(f"    {'; '.join(costs)}; the file is {file.stat().st_size / total:.2f}×")
            before = size_of(old := as_first_release(unpacked, next(folders)))
            with redirect_stdout(None):
                Store(old).close()
            print(f"  an old database: {size_of(old) / total:.2f}×, and {before / total:.2f}× as it was")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1500)
