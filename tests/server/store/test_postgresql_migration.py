import asyncio
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import psycopg
import pytest

from tests.support.database import execute
from tumbledown.core.errors import Invalid
from tumbledown.server.store.place import open_place
from tumbledown.server.store.store import Store

HERE = Path(__file__).parent
SCHEMA = [
    "SELECT table_name, column_name, data_type, is_nullable, column_default FROM information_schema.columns "
    "WHERE table_schema = 'public' ORDER BY table_name, ordinal_position",
    "SELECT indexdef FROM pg_indexes WHERE schemaname = 'public' ORDER BY 1",
    "SELECT * FROM alembic_version, club",
]


@pytest.fixture
def version_3(postgres):
    execute(url := postgres.new_database(), (HERE / "version-3.sql").read_text())
    return url


async def tables_in(store, ids):
    return [(await store.load_seating(t), await store.load_record(t), await store.load_chat(t)) for t in ids]


def test_servers_that_start_together_upgrade_once_and_lose_nothing(version_3, postgres, tmp_path):
    with ThreadPoolExecutor() as threads:
        list(threads.map(lambda _: open_place(version_3).close(), range(3)))
    open_place(new := postgres.new_database()).close()
    assert [execute(version_3, query) for query in SCHEMA] == [execute(new, query) for query in SCHEMA]

    ids = [table for (table,) in execute(version_3, "SELECT id FROM tables")]
    assert len(ids) == 5
    shutil.copy(HERE / "version-3.sqlite3", tmp_path / "tumbledown.sqlite3")
    with closing(Store(open_place(version_3))) as upgraded, closing(Store(tmp_path)) as same:
        assert asyncio.run(tables_in(upgraded, ids)) == asyncio.run(tables_in(same, ids))


def test_no_upgrade_starts_under_an_older_server_and_one_that_fails_changes_nothing(version_3):
    with psycopg.connect(version_3, autocommit=True) as older_server:
        older_server.execute("SELECT pg_advisory_lock(12345)")
        with pytest.raises(Invalid, match="older servers are using it"):
            open_place(version_3)
        older_server.execute("SELECT pg_advisory_unlock(12345)")
    execute(version_3, "CREATE TABLE seeks (in_the_way text)")
    before = execute(version_3, SCHEMA[0])
    with pytest.raises(Invalid, match=r"nothing changed.*seeks"):
        open_place(version_3)
    assert execute(version_3, SCHEMA[0]) == before
