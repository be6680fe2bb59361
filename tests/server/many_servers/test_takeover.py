"""A server or the database stops, and the match goes on."""

import signal
import time
from contextlib import suppress

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.club import eventually
from tests.support.database import execute
from tests.support.shop_client import ShopClient
from tumbledown.audience.viewers import FIRST_PURSE
from tumbledown.server.store.postgresql import LEASES

ATTACK = {"type": "play", "stance": "attack", "dice": [4]}


def seconds_left(server, table):
    return server.http.get(f"/api/tables/{table['id']}").json()["update"]["seconds_left"]


def test_a_frozen_owner_loses_its_tables_and_no_clock_is_charged(postgres, start_server, connect):
    url = postgres.new_database()
    owner, other = start_server(database=url), start_server(database=url)
    table = owner.open_table("throwdown", ["human", "human"], turn_seconds=600)
    tokens = [owner.claim(table), owner.claim(table)]
    ada, bo = connect(owner, table["id"], tokens[0]), connect(other, table["id"], tokens[1])
    ada.sight(), bo.sight()
    unwatched = owner.open_table("throwdown", ["human", "random"], turn_seconds=1, dice=[4], rounds_to_win=1)
    connect(owner, unwatched["id"], owner.claim(unwatched)).close()
    started, before = time.monotonic(), seconds_left(owner, table)

    owner.process.send_signal(signal.SIGSTOP)
    try:
        stale = ada.post("act", seat=0, step=0, action=ATTACK)
        # The request waits for the takeover. A lease lasts five seconds, and none of them is charged.
        assert before - seconds_left(other, table) < time.monotonic() - started - 4
        with pytest.raises(ConnectionClosed):
            bo.until(lambda: False)
        eventually(
            lambda: execute(url, "SELECT 1 FROM steps WHERE table_id = ? AND step = 2", unwatched["id"])
        )
    finally:
        owner.process.send_signal(signal.SIGCONT)
    with suppress(ConnectionClosed):
        assert ada.answer(stale)["rule"] == "storage"
    with pytest.raises(ConnectionClosed):
        ada.until(lambda: False)
    assert execute(url, "SELECT max(step) FROM steps WHERE table_id = ?", table["id"]) == [(0,)]

    eventually(lambda: owner.http.get("/healthz").status_code == 200)
    ada = connect(owner, table["id"], tokens[0])
    ada.sight()
    assert ada.act(ATTACK)["step"] == 1

    # Told to stop, the new owner hands the table back without waiting for its lease to run out.
    other.stop(signal.SIGTERM)
    assert len(execute(url, LEASES)) == 1
    assert connect(owner, table["id"], tokens[1]).sight()["offers"]


def test_while_the_database_is_away_moves_are_refused_and_then_play_resumes(
    postgres, start_server, seat_people
):
    server = start_server(database=postgres.new_database())
    table, ada, bo = seat_people(server, turn_seconds=600)
    battle = server.open_table("brick-battles", ["human", "human"], audience="live")
    viewer = ShopClient(server, battle["id"], viewer="a-viewers-own-secret")
    viewer.do("join", side=0)
    postgres.stop()
    try:
        assert viewer.command("pledge", item="cannon", coins=2)["rule"] == "storage"
        refusal = ada.act(ATTACK)
        assert (refusal["rule"], "nothing changed" in refusal["message"]) == ("storage", True)
        assert server.http.get(f"/api/tables/{table['id']}").status_code == 507
        assert server.http.get("/healthz").status_code == 503
    finally:
        postgres.start()
    bo.until(lambda: bo.frames[-1]["type"] == "clock")
    assert ada.act(ATTACK)["step"] == 1
    assert viewer.do("pledge", item="cannon", coins=1)["coins"] == 1
    viewer.close()
    purses = {frame["coins"] for frame in viewer.frames if frame["type"] == "purse"}
    assert purses == {FIRST_PURSE, FIRST_PURSE - 1}  # the refused pledge was never shown
    assert server.log().count("The connection to PostgreSQL") == 2


def test_a_server_stops_cleanly_while_it_waits_for_a_frozen_owner(postgres, start_server):
    url = postgres.new_database()
    owner, other = start_server(database=url), start_server(database=url)
    table = owner.open_table("throwdown", ["human", "human"])
    owner.process.send_signal(signal.SIGSTOP)
    try:
        with pytest.raises(httpx.ReadTimeout):
            other.http.get(f"/api/tables/{table['id']}", timeout=0.3)
        other.stop(signal.SIGTERM)
    finally:
        owner.process.send_signal(signal.SIGCONT)
    assert other.log() == ""
