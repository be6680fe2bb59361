"""Damage to what is stored is refused in words, and a clean stop leaves one whole file."""

import json
import signal
import sqlite3
from contextlib import closing
from random import Random

import pytest

from tests.support.client import Client
from tests.support.database import execute
from tests.support.server import Server
from tests.support.shop_client import ShopClient
from tumbledown.server.store.opening import open_database

COLUMNS = [
    ("tables", "seating"),
    ("steps", "lines"),
    ("chat", "line"),
    ("shops", "state"),
    ("viewers", "viewer"),
]
CASES_A_COLUMN = 40


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    """A server, and a waiting, a live and a finished table, of which tests damage copies."""
    server = Server(tmp_path_factory.mktemp("damage"))
    never_pack = "BEGIN UPDATE tables SET pack_at = NULL; END"  # so that each step has a row to damage
    execute(server.place, f"CREATE TRIGGER unpacked AFTER UPDATE OF pack_at ON tables {never_pack}")
    waiting = server.open_table("throwdown", ["human", "casual"])
    live = server.open_table(
        "brick-battles", ["human", "human"], map="skirmish", audience="live", turn_seconds=3000
    )
    over = server.open_table("throwdown", ["human", "human"], dice=[4, 6])
    for table in (waiting, live, over):
        table["tokens"] = (
            [] if table is waiting else [server.claim(table, 0, "Ada"), server.claim(table, 1, "Bo")]
        )
        with closing(Client(server, table["id"], *table["tokens"], table["host_token"])) as client:
            client.command("say", seat=0 if table["tokens"] else None, text="hello", key="k")
            if table is live:
                for _ in range(2):
                    seat = client.sight() and client.update["to_act"][0]
                    client.act({"type": "quick-set-up"}, seat)
                with closing(ShopClient(server, live["id"], viewer="v" * 20)) as viewer:
                    viewer.do("join", side=0, name="Vi")
                    viewer.do("pledge", item=viewer.welcome["items"][0]["id"], coins=1)
            if table is over:
                client.play_on(Random(1))
                client.command("rematch")
    yield server, waiting, live, over
    server.close()


def copy_of(server, table):
    """Under an id that the server has yet to load."""
    count = execute(server.place, "SELECT count(*) FROM tables")[0][0]
    copy = table | {"id": f"{count:016x}"}
    with closing(sqlite3.connect(server.folder / "data" / "tumbledown.sqlite3", timeout=30)) as db, db:
        for name, _ in COLUMNS:
            key = "id" if name == "tables" else "table_id"
            for row in db.execute(f"SELECT * FROM {name} WHERE {key} = ?", [table["id"]]).fetchall():
                db.execute(f"INSERT INTO {name} VALUES ({','.join('?' * len(row))})", [copy["id"], *row[1:]])
    return copy


def visit(server, table):
    """Asks for all that a table has, and gives the reason for any refusal at its door."""
    for path in ("", "/record", "/replay"):
        response = server.http.get(f"/api/tables/{table['id']}{path}")
        assert response.status_code in (200, 409), response.text
    with closing(Client(server, table["id"], *table["tokens"], table["host_token"], words=True)) as client:
        if client.welcome:
            client.sync()
    if client.table is None or client.table["game"] == "brick-battles":
        with closing(ShopClient(server, table["id"], viewer="v" * 20)) as viewer:
            assert viewer.welcome or viewer.greeting["rule"] in ("damaged", "no-shop"), viewer.greeting
            if viewer.welcome:
                viewer.command("pledge", item=viewer.welcome["items"][0]["id"], coins=1)
    return client.greeting.get("rule")


@pytest.mark.parametrize(("name", "column"), COLUMNS)
def test_one_damaged_byte_is_harmless_or_refused(stored, name, column):
    server, *tables = stored
    folder, rng, reasons = server.folder / "data", Random(name), []
    where = f"{'id' if name == 'tables' else 'table_id'} = ?"
    select = f"SELECT CAST({column} AS BLOB) FROM {name} WHERE {where}"
    tables = [table for table in tables if execute(folder, select, table["id"])]
    for _ in range(CASES_A_COLUMN):
        table = copy_of(server, rng.choice(tables))
        (old,) = rng.choice(execute(folder, select, table["id"]))
        new = bytearray(old)
        # A digit for a digit leaves the row well formed, which is the harder case.
        if (digits := [n for n, byte in enumerate(old) if chr(byte).isdigit()]) and rng.random() < 0.4:
            new[rng.choice(digits)] = rng.choice(b"123456789")
        else:
            new[rng.randrange(len(new))] = rng.choice([rng.randrange(256), rng.choice(b"abcxyz")])
        value = "CAST(? AS TEXT)" if name == "viewers" else "?"
        update = f"UPDATE {name} SET {column} = {value} WHERE {where} AND CAST({column} AS BLOB) = ?"
        execute(folder, update, bytes(new), table["id"], old)
        reasons.append(visit(server, table))
        assert "Traceback" not in server.log(), (new, server.log())
    assert set(reasons) == {None, "damaged"}


def change_seating(server, table, **changes):
    folder = server.folder / "data"
    [(seating,)] = execute(folder, "SELECT seating FROM tables WHERE id = ?", table["id"])
    seating = json.dumps(json.loads(seating) | changes).encode()
    execute(folder, "UPDATE tables SET seating = ? WHERE id = ?", seating, table["id"])


@pytest.mark.parametrize(
    "changes",
    [
        {"game": "throwdowm"},
        {"rules": {"dicf": [4]}},
        {"rules": {"turn_seconds": -1}},
        {"seats": [{"bot": "casuam"}, {}]},
        {"seats": [{}]},
        {"rematch": "nowhere"},
    ],
)
def test_seating_that_parses_but_makes_no_sense_is_refused(stored, changes):
    server, *tables = stored
    for table in tables:
        change_seating(server, copy := copy_of(server, table), **changes)
        assert visit(server, copy) == "damaged"


@pytest.mark.parametrize("link", ["rematch", "previous"])
def test_links_that_go_round_in_a_circle_are_refused(stored, link):
    server, _, live, _ = stored
    first, second = copy_of(server, live), copy_of(server, live)
    change_seating(server, first, **{link: second["id"]})
    change_seating(server, second, **{link: first["id"]})
    assert visit(server, first) == "damaged"


def test_a_damaged_flag_gives_no_live_record_away(stored):
    server, _, live, _ = stored
    copy = copy_of(server, live)
    execute(server.place, "UPDATE tables SET over = 1 WHERE id = ?", copy["id"])
    assert server.http.get(f"/api/tables/{copy['id']}/record").status_code == 409


def test_a_damaged_deadline_is_refused(stored):
    server, _, live, _ = stored
    copy = copy_of(server, live)
    execute(server.place, "UPDATE steps SET deadline = 'soon' WHERE table_id = ?", copy["id"])
    assert visit(server, copy) == "damaged"


def test_after_damage_to_the_uptime_a_turn_has_its_time_again(start_server, seat_people, connect):
    server = start_server()
    table, *_ = seat_people(server, turn_seconds=600)
    updates = [f"UPDATE uptime SET seconds = {value}" for value in ("'soon'", "1e300", "3")]
    for damage in (*updates, "DELETE FROM uptime", "DROP TABLE uptime"):
        server.stop()
        execute(server.place, "UPDATE steps SET deadline = 1e6")
        execute(server.place, damage)
        server.start()
        client = connect(server, table["id"], table["tokens"][0])
        client.sight()
        assert client.update["step"] == 0
        assert 500 < client.update["seconds_left"] <= 600


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
def test_a_clean_stop_leaves_no_write_ahead_log(start_server, seat_people, how):
    server = start_server()
    seat_people(server, "topple-towers")
    server.stop(how)
    assert [file.name for file in (server.folder / "data").glob("tumbledown*")] == ["tumbledown.sqlite3"]
    assert execute(server.place, "SELECT count(*) FROM steps") == [(1,)]
    assert server.log() == ""


def test_writes_ask_for_the_full_flush_that_macos_needs(tmp_path):
    with closing(open_database(tmp_path / "new.sqlite3")) as connection:
        for setting in ("fullfsync", "checkpoint_fullfsync"):
            assert connection.execute(f"PRAGMA {setting}").fetchall() == [(1,)]
