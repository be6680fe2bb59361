import asyncio
import json
import re
import shutil
import sqlite3
import stat
import subprocess
import sys
import tracemalloc
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import NullPool, create_engine

from tests.server.store.samples import COPY, FILE, IDS, RELEASED
from tests.support.database import execute
from tumbledown.core.errors import Invalid, Refusal
from tumbledown.core.messages import message
from tumbledown.server.store import migrations
from tumbledown.server.store.schema import VERSION, metadata
from tumbledown.server.store.store import Store
from tumbledown.server.store.values import SavedChatLine

run = asyncio.run

OPEN = "import sys, pathlib, tumbledown.server.store.store as s; s.Store(pathlib.Path(sys.argv[1])).close()"


@pytest.fixture
def data(tmp_path):
    return shutil.copytree(RELEASED / "data", tmp_path / "data")


@pytest.fixture(params=[2, 3])
def earlier(tmp_path, request):
    """Version 2's file has five released tables, saved again by it. Version 3's is that one, upgraded."""
    (folder := tmp_path / "earlier").mkdir()
    shutil.copy(Path(__file__).with_name(f"version-{request.param}.sqlite3"), folder / FILE)
    return folder


def python(*arguments):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True, check=False)


def contents(file):
    """A database's version, schema and rows, once it has been found whole."""
    with closing(sqlite3.connect(file)) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        # The time of the upgrade is in a table's `kept_from`, before its last three columns.
        rows = [re.sub(r"[.0-9e+]{10,},NULL,NULL,0\);$", "", row) for row in database.iterdump()]
        return database.execute("PRAGMA user_version").fetchone(), sorted(rows)  # indexes come in any order


def files(folder):
    return {file.name for file in folder.iterdir()} - {"server.lock"}


def facts(data, name):
    [row] = execute(
        data, "SELECT game, game_version, winner, ending, turns FROM tables WHERE id = ?", IDS[name]
    )
    return row


def leave_in_the_log(data, statement):
    """Commits as a server that is then killed would: to the write-ahead log alone."""
    script = (
        "import os, sqlite3, sys; (c := sqlite3.connect(sys.argv[1])).executescript(sys.argv[2]); os._exit(0)"
    )
    python("-c", script, data / FILE, statement)
    assert (data / f"{FILE}-wal").stat().st_size


def multiply(data, times):
    """Adds copies of a finished table."""
    numbers = f"WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {times})"
    execute(
        data,
        f"{numbers} INSERT INTO tables SELECT id || i, seating, over FROM tables, n WHERE id = ?",
        IDS["unfinished"],
    )
    execute(
        data,
        f"{numbers} INSERT INTO steps SELECT table_id || i, step, lines, NULL, 0 "
        "FROM steps, n WHERE table_id = ?",
        IDS["unfinished"],
    )


def test_the_released_database_loses_nothing(data):
    kept = {
        "SELECT id, seating, over FROM tables": None,
        "SELECT table_id, max(step), lines, deadline, unattended FROM steps GROUP BY table_id": None,
        "SELECT table_id, channel, number, key, line FROM chat": None,
        "SELECT * FROM audiences": "SELECT * FROM shops",
        "SELECT * FROM viewers": None,
        "SELECT * FROM uptime": None,
    }
    before = [execute(data, query) for query in kept]
    steps = execute(data, "SELECT table_id, lines FROM steps ORDER BY step")
    with closing(Store(data)) as store:
        for table in IDS.values():
            assert run(store.load_record(table)) == b"".join(lines for of, lines in steps if of == table)
    assert execute(data, "SELECT count(*) FROM steps") == [(len(dict(steps)),)]
    assert execute(data, "PRAGMA freelist_count") == [(0,)]
    assert all(before)
    assert [execute(data, renamed or query) for query, renamed in kept.items()] == before


def test_the_new_columns_are_filled_from_the_released_rows(data):
    with closing(Store(data)) as store:
        for name, table in IDS.items():
            seating = run(store.load_seating(table))
            header, *_, end = [*map(json.loads, run(store.load_record(table)).splitlines())] or [{}, {}]
            result = (end.get("winner"), end.get("ending"), end.get("turns"))
            assert facts(data, name) == (seating.game, header.get("game_version"), *result)
            assert run(store.is_over(table)) == ("ending" in end)
            assert execute(data, "SELECT seat, name, bot, person FROM seats WHERE table_id = ?", table) == [
                (number, seat.name, seat.bot, bool(seat.token_hash))
                for number, seat in enumerate(seating.seats)
            ]
    assert (facts(data, "waiting")[1], facts(data, "resigned")[1]) == (None, 1)
    assert facts(data, "resigned")[3] == "resignation"
    assert execute(data, "SELECT DISTINCT created_at, started_at, ended_at FROM tables") == [(None,) * 3]


def test_released_chat_shops_and_unattended_tables_load(data):
    with closing(Store(data)) as store:
        chat = run(store.load_chat(IDS["teams"]))
        assert [(line.number, line.key, line.seat, line.team) for line in chat] == [
            (1, "first", 0, False),
            (1, "", 2, True),
            (1, "", 1, True),
            (2, "", None, False),
        ]
        run(store.add_chat_line(IDS["teams"], 7, chat[1], keep=9))
        assert run(store.load_chat(IDS["teams"])) == [*chat, chat[1]]

        state, viewers = run(store.load_shop(IDS["audience"], 100))
        assert any(pool.coins for pools in state.economy.pools for pool in pools.values())
        assert [(len(viewers),)] == execute(
            data, "SELECT count(*) FROM viewers WHERE table_id = ?", IDS["audience"]
        )
        assert {IDS["clock"], IDS["bot-to-move"]} <= set(run(store.unattended_tables()))


def test_an_earlier_version_loads_the_tables_that_were_saved_in_it(data, earlier):
    async def load(store, table):
        state, viewers = await store.load_shop(table, 100)
        steps, record = await store.load_steps(table), await store.load_record(table)
        return (
            await store.load_seating(table),
            steps,
            record,
            await store.is_over(table),
            state,
            list(viewers),
        )

    with closing(Store(data)) as released, closing(Store(earlier)) as store:
        for name in ("waiting", "resigned", "clock", "sealed", "audience"):
            assert run(load(store, IDS[name])) == run(load(released, IDS[name]))
            assert facts(earlier, name) == facts(data, name)
        assert run(store.load_uptime()) == run(released.load_uptime()) > 0
        assert IDS["clock"] in run(store.unattended_tables())
        assert run(store.load_chat(IDS["sealed"])) == [
            SavedChatLine(
                number=1,
                key="k",
                name="Red",
                seat=0,
                team=True,
                text="Psst",
                name_data=message("match-side-red"),
            ),
            SavedChatLine(number=1, name="Bo 大砲", seat=None, team=False, text="Hello"),
        ]
    timed = "SELECT id FROM tables WHERE created_at < started_at AND started_at < ended_at"
    assert execute(earlier, timed) == [(IDS["resigned"],)]


def test_migrated_databases_and_a_new_one_have_the_declared_schema(data, earlier, tmp_path):
    def schema(folder):
        Store(folder).close()
        # Version 1 left NOT NULL off its primary keys.
        columns = execute(
            folder,
            "SELECT t.name, t.wr, c.name, c.type, c.[notnull] OR c.pk, c.dflt_value, c.pk "
            "FROM pragma_table_list AS t, pragma_table_info(t.name) AS c ORDER BY t.name, c.cid",
        )
        others = execute(folder, "SELECT type, name, tbl_name FROM sqlite_schema ORDER BY name")
        versions = execute(folder, "SELECT * FROM pragma_user_version, alembic_version")
        return columns, others, versions

    new = schema(tmp_path / "new")
    assert schema(data) == schema(earlier) == new
    head = ScriptDirectory(Path(migrations.__file__).parent).get_current_head()
    assert new[2] == [(VERSION, head)] == [(VERSION, str(VERSION))]
    with create_engine(f"sqlite:///{tmp_path / 'new' / FILE}", poolclass=NullPool).connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_only_a_migration_imports_sqlalchemy_or_says_anything(data, tmp_path):
    script = f"{OPEN}; print('sqlalchemy' in sys.modules)"
    assert python("-c", script, tmp_path / "new").stdout == "False\n"
    first = python("-c", script, data)
    said = f"Upgrading {data / FILE} from format version 1 to {VERSION}, and keeping a copy beside it."
    assert (first.stdout.splitlines(), first.stderr) == ([said, "True"], "")
    assert python("-c", script, data).stdout == "False\n"
    assert (files(data), files(tmp_path / "new")) == ({FILE, COPY}, {FILE})


def test_the_copy_is_private_and_has_what_was_only_in_the_log(data):
    leave_in_the_log(data, "UPDATE uptime SET seconds = 12345")
    (data / FILE).chmod(0o640)
    with closing(Store(data)) as store:
        assert run(store.load_uptime()) == 12345
    assert (files(data), stat.S_IMODE((data / COPY).stat().st_mode)) == ({FILE, COPY}, 0o600)
    assert execute(data, "SELECT * FROM uptime, pragma_user_version", file=COPY) == [(12345, 1)]


def test_a_copy_that_differs_is_never_overwritten(data):
    Store(data).close()
    first = contents(data / COPY)
    shutil.copy(data / COPY, data / FILE)
    execute(data, "UPDATE uptime SET seconds = 777")
    second = contents(data / FILE)
    Store(data).close()
    assert contents(data / COPY) == first
    assert contents(data / "tumbledown-version-1-copy-2.sqlite3") == second != first


def test_a_kill_at_any_moment_leaves_one_version_whole_and_the_next_start_finishes(data, tmp_path):
    leave_in_the_log(data, "UPDATE uptime SET seconds = 12345")
    done = python(Path(__file__).with_name("kill_migration.py"), data, tmp_path / "tries")
    assert done.returncode == 0, done.stderr
    moments = done.stderr.splitlines()
    for stage in (
        "copying",
        "os.rename",
        "ALTER TABLE",
        "INSERT INTO seats",
        "PRAGMA user_version = ",
        "COMMIT",
        "VACUUM",
        "migrated",
    ):
        assert any(moment.startswith(stage) for moment in moments), stage
    old, new = contents(data / FILE), contents(tmp_path / "tries" / str(len(moments)) / FILE)
    assert (old[0], new[0]) == ((1,), (VERSION,))

    for number, moment in enumerate(moments):
        folder = tmp_path / "tries" / str(number)
        # Looking would mend the files, so the next start gets them untouched.
        left = shutil.copytree(folder, tmp_path / "left" / str(number))
        assert contents(left / FILE) in (old, new), moment
        assert not (left / COPY).exists() or contents(left / COPY) == old, moment
        Store(folder).close()
        assert files(folder) == {FILE, COPY}, moment
        assert (contents(folder / FILE), contents(folder / COPY)) == (new, old), moment


@pytest.mark.parametrize("full_during", ["copy", "revisions"])
def test_a_full_disk_is_a_clear_error_and_changes_nothing(data, full_during):
    multiply(data, 300)
    before = contents(data / FILE)
    limit = "resource.setrlimit(resource.RLIMIT_FSIZE, (40_000, 40_000))"
    script = {
        "copy": limit,
        "revisions": f"sys.addaudithook(lambda event, _: event == 'os.rename' and {limit})",
    }[full_during]
    done = python("-B", "-c", f"import resource, sys; {script}; {OPEN}", data)
    assert f"Invalid: Can't upgrade {data / FILE}, so nothing changed (" in done.stderr
    assert "disk may be full" in done.stderr
    assert (files(data), contents(data / FILE)) == ({FILE}, before)
    Store(data).close()
    assert contents(data / COPY) == before


@pytest.mark.parametrize(
    "damage",
    [
        "x'7b2267'",
        "''",
        "12",
        "CAST(x'7b2267616d65223a22ff227d' AS TEXT)",  # a name that isn't UTF-8
        """'{"game_version":9999999999999999999}' || char(10) || '{"turns":18446744073709551615}'""",
    ],
)
def test_damaged_rows_are_kept_and_stop_nothing(data, tmp_path, damage):
    whole = shutil.copytree(data, tmp_path / "whole")
    Store(whole).close()
    execute(data, f"UPDATE tables SET seating = {damage} WHERE id = ?", IDS["resigned"])
    execute(data, f"UPDATE steps SET lines = {damage} WHERE table_id = ?", IDS["finished"])
    damaged_steps = f"SELECT hex(lines) FROM steps WHERE table_id = '{IDS['finished']}'"
    rows = f"SELECT hex(seating) FROM tables UNION ALL {damaged_steps}"
    before = execute(data, rows)
    with closing(Store(data)) as store:
        for load, name in ((store.load_seating, "resigned"), (store.load_steps, "finished")):
            with pytest.raises(Refusal) as caught:
                run(load(IDS[name]))
            assert caught.value.reason == "damaged"
        assert run(store.is_over(IDS["finished"]))
    assert execute(data, rows) == before
    assert facts(data, "finished") == (facts(whole, "finished")[0], None, None, None, None)
    assert all(facts(data, name) == facts(whole, name) for name in IDS.keys() - {"finished"})


def test_a_migration_holds_only_a_few_tables_in_memory(tmp_path):
    def peak(tables):
        data = shutil.copytree(RELEASED / "data", tmp_path / str(tables))
        multiply(data, tables)
        tracemalloc.start()
        try:
            Store(data).close()
            _, most = tracemalloc.get_traced_memory()
        finally:
            tracemalloc.stop()
        assert execute(data, "SELECT count(*) FROM tables WHERE ending IS NOT NULL AND length(id) > 16") == [
            (tables,)
        ]
        return most

    peak(1)  # imports Alembic
    assert peak(4000) < 1.5 * peak(500)


def test_a_newer_database_is_refused_and_left_alone(data):
    execute(data, f"PRAGMA user_version = {VERSION + 1}")
    before = (data / FILE).read_bytes()
    for _ in range(2):  # the first refusal gave the lock back
        with pytest.raises(
            Invalid, match=f"has format version {VERSION + 1}. This Tumbledown reads version {VERSION}"
        ):
            Store(data)
    assert (files(data), (data / FILE).read_bytes()) == ({FILE}, before)
