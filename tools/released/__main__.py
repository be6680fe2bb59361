"""Makes the fixtures of a release, in tests/released/COMMIT. Run it here, with a checkout's Python:

    CHECKOUT/.venv/bin/python -m tools.released

The checkout needs its page built, and its dev and rl packages. A part that is there already is left alone.
"""

import json
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path

import tumbledown
from tests.released import answers, python_answers
from tests.released import environment_answers as environments
from tests.support.installed import install
from tests.support.server import Server

from . import files, page, tables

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


def make_python(folder: Path, scratch: Path) -> None:
    records = folder.parent / "files" / "records"
    tumbledown.play("pig", ["random", "random"], {"target": 20}, seed=1, record=folder / "pig.jsonl")
    games = {game: folder.parent / name for game, name in python_answers.RECORDS.items()}
    told = {
        "names": python_answers.names_answers(),
        "games": {game: python_answers.game_answers(record) for game, record in games.items()},
        "episodes": {name: environments.episode_answers(name) for name in environments.EPISODES},
        "encodings": {name: environments.encoding_answers(records / name) for name in environments.RECORDS},
        "open_spiel": environments.open_spiel_answers(),
    }
    answers.save(folder / "answers.json.xz", told)


def make_page(folder: Path, scratch: Path) -> None:
    shutil.copytree(folder.parent / "server" / "data", scratch / "data")
    listed = json.loads((folder.parent / "server" / "tables.json").read_bytes())
    server = Server(scratch)
    try:
        stored = page.stored_after_visits(server, listed)
    finally:
        server.stop()
    text = json.dumps(stored, indent=1, sort_keys=True, ensure_ascii=False)
    (folder / "local-storage.json").write_text(text + "\n", encoding="utf-8")


PARTS: dict[str, Callable[[Path, Path], None]] = {
    "server": make_server,
    "files": make_files,
    "python": make_python,
    "page": make_page,
}


def main(site: Path) -> None:
    checkout = Path(tumbledown.__file__).parents[2]
    commit = subprocess.check_output(
        ["git", "rev-parse", "--short=7", "HEAD"], cwd=checkout, text=True
    ).strip()
    install(site, "pig", "tumbledown_pig:Pig")
    sys.path += [str(site), str(checkout / "examples" / "pig")]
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
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
