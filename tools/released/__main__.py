"""Makes the fixtures of a release, in tests/released/COMMIT. Run it here, with that release's Python:

    CHECKOUT/.venv/bin/python -m tools.released

A part that is there already is left alone, since the release's answers must never change.
"""

import json
import shutil
import sqlite3
import subprocess
import tempfile
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path

import tumbledown
from tests.released import answers
from tests.support.server import Server

from . import files, tables

DATABASE = "tumbledown.sqlite3"
# A bot has no clock and never resigns, so these records come from tables.
RECORDED_TABLES = (
    "resigned",
    "unfinished",
    "throwdown-timeout",
    "topple-towers-timeout",
    "brick-battles-timeout",
)


def make_server(folder: Path, scratch: Path) -> None:
    server = Server(scratch)
    with ExitStack() as clients:
        clients.callback(server.kill)
        made = tables.Tables(server, clients)
        tables.fill(made)
    (folder / "data").mkdir()
    with closing(sqlite3.connect(scratch / "data" / DATABASE)) as database:
        database.execute("VACUUM")
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    shutil.copy(scratch / "data" / DATABASE, folder / "data")
    (folder / "tables.json").write_text(json.dumps(made.listed, indent=1) + "\n", encoding="utf-8")

    server = Server(scratch, "--public-url", answers.PUBLIC_URL)
    try:
        at_rest = {name: table for name, table in made.listed.items() if "update" not in table}
        told = {name: answers.table_answers(server, table) for name, table in at_rest.items()}
        answers.save(folder / "answers.json.xz", told | {"games": server.http.get("/api/games").json()})
    finally:
        server.stop()


def make_files(folder: Path, scratch: Path) -> None:
    files.write_files(folder)
    told = answers.load(folder.parent / "server" / "answers.json.xz")
    for name in RECORDED_TABLES:
        lines = "".join(f"{line}\n" for line in told[name]["record"]["body"])
        (folder / "records" / f"{name}.jsonl").write_text(lines, encoding="utf-8")
    records = {path.name: answers.record_answers(path) for path in sorted(folder.glob("records/*"))}
    commands = {line: answers.command_output(folder, *line.split()) for line in files.COMMANDS}
    answers.save(folder / "answers.json.xz", {"records": records, "commands": commands})


PARTS: dict[str, Callable[[Path, Path], None]] = {"server": make_server, "files": make_files}


def main() -> None:
    ask = ["git", "rev-parse", "--short=7", "HEAD"]
    commit = subprocess.check_output(ask, cwd=Path(tumbledown.__file__).parent, text=True).strip()
    for name, make in PARTS.items():
        folder = Path(__file__).parents[2] / "tests" / "released" / commit / name
        if folder.exists():
            continue
        folder.mkdir(parents=True)
        try:
            with tempfile.TemporaryDirectory() as scratch:
                make(folder, Path(scratch))
        except BaseException:
            shutil.rmtree(folder)
            raise
        print(f"Made {folder}")


if __name__ == "__main__":
    main()
