import asyncio
import json
import shutil
import stat
import threading
import tracemalloc
import zipfile
from contextlib import closing
from itertools import count
from pathlib import Path
from random import Random

import pytest

from tests.server.store.samples import FILE, HEADER, IDS, RELEASED, SEATING, move, shop_state
from tests.support.database import execute
from tumbledown.core.errors import Invalid
from tumbledown.core.record import with_needed_version
from tumbledown.match.replay import replay_data
from tumbledown.server.club.codes import code_hash
from tumbledown.server.peers import Peer
from tumbledown.server.seating import hashed
from tumbledown.server.store.backup.contents import CONTENTS, select_all
from tumbledown.server.store.backup.site import back_up, restore
from tumbledown.server.store.database import Sql
from tumbledown.server.store.owners import OwnerStore
from tumbledown.server.store.place import open_place
from tumbledown.server.store.shop import shop_change
from tumbledown.server.store.store import Store
from tumbledown.server.store.values import NewStep

run = asyncio.run

# Each stands for what its version wrote, so neither is ever made again. The first has the released tables,
# with one deleted and two lab jobs added. The second has three players, whose keys are in `club-keys.json`.
BACKUP = Path(__file__).with_name("backup-1.zip")
CLUB_BACKUP = BACKUP.with_name("club-backup.zip")


def rows(place):
    return {table.name: set(execute(place, select_all(table))) for table in CONTENTS}


@pytest.fixture
def file(tmp_path_factory):
    return tmp_path_factory.mktemp("backups") / "site.zip"


def test_the_first_backup_and_its_database_of_version_3_still_open(place, tmp_path_factory):
    async def load(store, table):
        state, viewers = await store.load_shop(table, 100)
        loads = (store.load_seating, store.load_steps, store.load_record, store.is_over, store.load_chat)
        return [await each(table) for each in loads], state, sorted(viewers, key=lambda viewer: viewer.key)

    assert restore(BACKUP, place, overwrite=False) == len(IDS)
    released = shutil.copytree(RELEASED / "data", tmp_path_factory.mktemp("released") / "data")
    with closing(Store(released)) as old, closing(Store(open_place(place))) as store:
        for name in IDS.keys() - {"rematch-offered"}:
            assert run(load(store, IDS[name])) == run(load(old, IDS[name])), name
        assert run(store.load_seating(IDS["rematch-offered"])).rematch is None  # it was deleted
        assert run(store.load_uptime()) == run(old.load_uptime())
        assert json.loads(run(store.jobs.load("done")).state)["status"] == "done"
        assert run(store.jobs.load_file("done", "games.csv")) == b"game,winner\r\n"
        assert json.loads(run(store.jobs.load_request("waiting")))["game"] == "topple-towers"


def test_a_club_of_version_4_still_opens(place):
    keys = json.loads(CLUB_BACKUP.with_name("club-keys.json").read_bytes())
    restore(CLUB_BACKUP, place, overwrite=False)
    with closing(Store(open_place(place))) as store:
        ada, _ = run(store.players.with_key(hashed(keys["ada"])))
        assert run(store.players.to_recover(code_hash(keys["recovery"]))) == ada
        assert run(store.ratings.of_player(ada.id))["throwdown"].games == 1
        results = run(store.results.of_player(ada.id, 1, to_owner=True))
        assert [(each.outcome, each.ending) for each in results] == [
            ("won", "forfeit"),
            ("won", "resignation"),
        ]
        assert [each.won for each in run(store.results.opponents(ada.id, 1, to_owner=False))] == [2]
        assert [each.name for each in run(store.tournaments.of_player(ada.id, 1))] == ["Cup"]
        _, moments = replay_data(with_needed_version(run(store.load_record(keys["forfeit"]))), "")
        assert moments[-1].result.ending == "forfeit"
        held = run(store.load_seating(keys["open"])).token_hashes
        assert run(store.players.granted([keys["cy"]], held))[0] == held


@pytest.mark.parametrize("backup", [BACKUP, CLUB_BACKUP], ids=["tables", "club"])
def test_a_site_moves_to_postgresql_and_back_with_every_row(postgres, tmp_path, file, backup):
    url = postgres.new_database()
    restore(backup, tmp_path / "first", overwrite=False)
    for source, target in ((tmp_path / "first", url), (url, tmp_path / "last")):
        back_up(source, file, overwrite=True)
        restore(file, target, overwrite=False)
        assert rows(target) == rows(tmp_path / "first")
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert list(file.parent.iterdir()) == [file]


def test_an_older_folder_is_backed_up_as_it_is_and_upgraded_when_restored(postgres, tmp_path, file):
    data = shutil.copytree(RELEASED / "data", tmp_path / "data")
    execute(data, "UPDATE chat SET key = 'a' || char(0) || CAST(x'ff' AS TEXT)")
    execute(data, "UPDATE tables SET seating = CAST(seating AS TEXT)")
    back_up(data, file, overwrite=False)
    assert execute(data, "PRAGMA user_version") == [(1,)]
    restore(file, url := postgres.new_database(), overwrite=False)
    with closing(Store(open_place(url))) as store:
        assert run(store.load_seating(IDS["teams"])).game == "brick-battles"
        assert {line.key for line in run(store.load_chat(IDS["teams"]))} == {"a\ufffd\ufffd"}

    before = rows(url)
    execute(data, "UPDATE steps SET deadline = 'soon' WHERE table_id = ?", IDS["clock"])
    back_up(data, file, overwrite=True)
    with pytest.raises(Invalid, match=f"steps for '{IDS['clock']}' is damaged"):
        restore(file, url, overwrite=True)
    assert rows(url) == before


def test_a_backup_under_load_is_of_one_moment(store, place, file, tmp_path_factory):
    async def keep_buying():
        for step in count(1):
            await store.add_step("t", NewStep(move(step)), shop_change("t", shop_state(step)))
            started.set()
            if done.is_set():
                return

    run(store.save_seating("t", SEATING, first_steps=[NewStep(HEADER)]))
    started, done, writer = (
        threading.Event(),
        threading.Event(),
        threading.Thread(target=run, args=[keep_buying()]),
    )
    writer.start()
    try:
        started.wait(60)
        back_up(place, file, overwrite=False)
    finally:
        done.set()
        writer.join()
    restore(file, folder := tmp_path_factory.mktemp("restored"), overwrite=False)
    with closing(Store(folder)) as restored:
        assert run(restored.load_shop("t", 9))[0] == shop_state(len(run(restored.load_steps("t")).moves))


def test_a_clock_on_postgresql_keeps_its_time_and_a_live_server_stops_a_restore(postgres, tmp_path, file):
    async def own():
        database.session, _ = await owners.take_lease(100)
        await database.write([(Sql("", "SELECT set_config('idle_session_timeout', '0', false)"), ())])
        await owners.claim(SEATING.series, "t", 100)  # the series' time starts at 0
        await owners.renew_lease(160)
        await store.save_seating("t", SEATING, first_steps=[NewStep(HEADER, deadline=90)])

    database = open_place(url := postgres.new_database())
    with closing(Store(database)) as store:
        owners = OwnerStore(database, Peer(7, "127.0.0.1", 9, "secret"))
        run(own())
        with pytest.raises(Invalid, match="Stop them all first"):
            restore(BACKUP, url, overwrite=True)
    back_up(url, file, overwrite=False)
    restore(file, tmp_path, overwrite=False)
    assert execute(tmp_path, "SELECT deadline - seconds FROM steps, uptime") == [(30,)]


def test_nothing_is_overwritten_unasked(place, file):
    Store(open_place(place)).close()  # a site that never had a table needs no asking
    restore(BACKUP, place, overwrite=False)
    execute(place, "DELETE FROM chat")
    back_up(place, file, overwrite=False)
    saved, before = file.read_bytes(), rows(place)
    with pytest.raises(Invalid, match="exists already"):
        back_up(place, file, overwrite=False)
    with pytest.raises(Invalid, match="add --overwrite"):
        restore(BACKUP, place, overwrite=False)
    assert (file.read_bytes(), rows(place)) == (saved, before)
    restore(BACKUP, place, overwrite=True)
    assert rows(place)["chat"]


def test_a_folder_is_restored_over_a_ruined_database_but_never_under_its_server(tmp_path):
    with closing(Store(tmp_path)), pytest.raises(Invalid, match="Another Tumbledown"):
        restore(BACKUP, tmp_path, overwrite=True)
    with pytest.raises(Invalid, match="site's own database"):
        back_up(tmp_path, tmp_path / FILE, overwrite=True)
    (tmp_path / FILE).write_bytes(b"ruined" * 1000)
    with pytest.raises(Invalid, match="add --overwrite"):
        restore(BACKUP, tmp_path, overwrite=False)
    assert restore(BACKUP, tmp_path, overwrite=True) == len(IDS)


def test_a_damaged_or_cut_backup_is_refused_unless_it_restores_the_same(tmp_path, file):
    restore(BACKUP, tmp_path, overwrite=False)
    whole, before, rng, refused = BACKUP.read_bytes(), rows(tmp_path), Random(1), 0
    size = len(whole)
    for at in [*range(0, 200, 11), *rng.sample(range(size), 10), *range(size - 150, size, 7)]:
        for damaged in (
            whole[:at],
            whole[:at] + bytes([whole[at] ^ rng.randrange(1, 256)]) + whole[at + 1 :],
        ):
            file.write_bytes(damaged)
            try:
                restore(file, tmp_path, overwrite=True)
            except Invalid as error:
                refused += "damaged or cut off" in str(error)
            else:
                assert rows(tmp_path) == before
    assert (refused > 50, rows(tmp_path)) == (True, before)
    assert {each.name for each in tmp_path.iterdir()} <= {FILE, "server.lock"}


@pytest.mark.parametrize(
    ("version", "change", "says"),
    [
        (2, "SELECT 1", "has backup version 2"),
        (1, "PRAGMA user_version = 99", "has format version 99"),
        (1, "ALTER TABLE chat DROP COLUMN line", "is damaged"),
    ],
)
def test_a_newer_or_unsound_backup_is_refused_by_name(tmp_path, file, version, change, says):
    shutil.unpack_archive(BACKUP, tmp_path)
    execute(tmp_path, change)
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("backup.json", json.dumps({"format": "tumbledown-backup", "version": version}))
        archive.write(tmp_path / FILE, FILE)
    with pytest.raises(Invalid, match=says):
        restore(file, tmp_path / "site", overwrite=False)
    assert not (tmp_path / "site" / FILE).exists()


def test_a_backup_and_a_restore_hold_only_a_few_rows_in_memory(place, file):
    restore(BACKUP, place, overwrite=False)
    many = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 200)"
    execute(place, f"{many} INSERT INTO job_files SELECT 'done', 'large', i, ? FROM n", bytes(50_000))
    tracemalloc.start()
    try:
        back_up(place, file, overwrite=False)
        restore(file, place, overwrite=True)
        _, most = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert most < 200 * 50_000 / 4
