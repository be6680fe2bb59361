"""Tables leave memory whole, with no help from the cycle collector, and their clocks go on."""

import json
import signal
import sqlite3
import threading
import time
from contextlib import closing, suppress
from pathlib import Path
from random import Random

import pytest

from tests.support.club import eventually
from tests.support.load import random_action
from tests.support.shop_client import ShopClient
from tumbledown.core.actions import CLOCK
from tumbledown.core.record import parse_record

# Not `Match`, since each worker's pool keeps its last task.
OF_A_TABLE = {
    *("Table", "Autoplay", "Chat", "Guest", "GuestCommands", "Seating", "MatchInPlay"),
    *("LiveShop", "ShopWriter", "ShopClient", "Spending", "SocketConnection", "SocketProtocol"),
    "ServerProtocol",
}


@pytest.fixture
def counted_server(start_server, tmp_path):
    """Starts a server whose `census()` gives what it holds of any table."""

    def start(*arguments):
        file = tmp_path / "census.json"
        env = {"PYTHONPATH": str(Path(__file__).parent / "census"), "CENSUS_FILE": str(file)}
        server = start_server("--limit", "idle_seconds=1", *arguments, env=env)

        def census():
            file.unlink(missing_ok=True)
            server.process.send_signal(signal.SIGUSR1)
            eventually(file.exists)
            counts = json.loads(file.read_text())
            packages = ("tumbledown.", "websockets.")
            ours = {k.rpartition(".")[2]: n for k, n in counts.items() if k.startswith(packages)}
            return {name: count for name, count in ours.items() if name in OF_A_TABLE}

        server.census = census
        return server

    return start


def play(client, rng, moves):
    for _ in range(moves):
        client.until(lambda: client.update["result"] or client.sight()["offers"])
        if not client.update["result"]:
            client.act(random_action(client.sight()["offers"], rng))


@pytest.mark.parametrize("game", ["topple-towers", "throwdown", "brick-battles"])
def test_a_table_that_leaves_memory_is_freed_with_its_connections(counted_server, connect, game):
    server, rng = counted_server(), Random(1)
    for is_finished in (True, False):
        table = server.open_table(game, ["human", "random"], turn_seconds=600)
        ada = connect(server, table["id"], server.claim(table), table["host_token"])
        spectator, viewer = connect(server, table["id"]), ShopClient(server, table["id"], viewer="v" * 32)
        ada.sight()
        play(ada, rng, 14)
        assert spectator.command("say", text="Hello")["type"] == "ack"
        assert spectator.command("resign", seat=0)["type"] == "refused"
        assert ada.act({"type": "close-shop"})["type"] == "refused"
        assert ada.act({"type": "nonsense"})["type"] == "refused"
        assert ada.act({"type": "end-turn"}, step=0)["type"] == "refused"
        assert server.http.post(f"/api/tables/{table['id']}/seats", json={"invite": "no"}).is_client_error
        ada.command("hint", seat=0)
        if viewer.welcome:
            assert viewer.command("pledge", item="nothing")["type"] == "refused"
            viewer.do("join", side=0)
            viewer.command("pledge", item="boots")
        if is_finished:
            ada.command("resign", seat=0)
            assert ada.command("rematch")["type"] == "ack"
        assert {"Table", "MatchInPlay", "SocketConnection"} <= set(server.census())
        ada.command("say", seat=0, text="Bye")
        ada.send(type="say", text="x" * 20_000)
        ada.until(lambda ada=ada: ada.frames[-1].get("rule") == "too-large")
        ada.close()
        viewer.close()
        spectator.socket.close_socket()
    with suppress(AssertionError):  # the next line says what is left
        eventually(lambda: not server.census())
    assert server.census() == {}


def abandon(server, connect, seconds):
    table = server.open_table("throwdown", ["human", "human"], turn_seconds=seconds, dice=[4])
    both = connect(server, table["id"], server.claim(table), server.claim(table))
    both.sight()
    both.close()
    return table


def test_abandoned_tables_with_a_clock_make_room_for_new_ones_also_after_a_restart(counted_server, connect):
    server = counted_server("--limit", "tables=3")
    for _ in range(2):
        for _ in range(3):
            abandon(server, connect, 3600)
        eventually(lambda: not server.census())
    server.kill()
    server.start()
    for _ in range(3):
        abandon(server, connect, 3600)
    eventually(lambda: not server.census())


def test_abandoned_tables_time_out_and_end_in_less_room_than_they_need_at_once(counted_server, connect):
    server = counted_server("--limit", "tables=2")
    tables = []
    for _ in range(2):
        tables += [abandon(server, connect, 1) for _ in range(2)]
        server.kill()
        server.start()
    for table in tables:
        # Asking for a record loads no table, so only the clock can have ended it.
        eventually(lambda table=table: server.http.get(f"/api/tables/{table['id']}/record").is_success)


def test_an_abandoned_table_takes_nobodys_room_even_while_its_timeout_is_being_written(start_server, connect):
    server = start_server("--limit", "tables=1")
    abandon(server, connect, 1)
    server.kill()
    server.start()
    path = server.folder / "data" / "tumbledown.sqlite3"
    with closing(sqlite3.connect(path, check_same_thread=False)) as database:
        database.execute("BEGIN IMMEDIATE")
        time.sleep(4)
        (release := threading.Timer(0.3, database.rollback)).start()
        opened = server.http.post("/api/tables", json={"game": "throwdown", "players": ["human", "human"]})
        release.join()
    assert opened.status_code == 201


def test_a_match_that_everyone_has_left_ends_but_a_watched_one_goes_on(start_server, connect):
    server = start_server("--limit", "abandoned_seconds=1")
    rules = {"turn_seconds": 1, "audience": "off"}
    left, watched = (server.open_table("brick-battles", ["human"] * 2, **rules) for _ in range(2))
    for table in (left, watched):
        players = connect(server, table["id"], server.claim(table), server.claim(table))
        players.sight()
        if table is left:
            players.close()
    players.until(lambda: players.update["step"] > 11)
    assert not players.update["result"]

    eventually(lambda: server.http.get(f"/api/tables/{left['id']}/record").is_success)
    last = server.http.get(f"/api/tables/{left['id']}/replay").json()["updates"][-1]
    assert last["result"] == {"winner": None, "ending": "abandoned", "finished": False}
    assert last["sights"][0]["events"][0]["text"] == "Everyone left, and nobody came back."
    record = parse_record(server.http.get(f"/api/tables/{left['id']}/record").text)
    assert record.header.version == 2
    assert sum(move.actor == CLOCK for move in record.moves) == 10
