"""Paid items and names, as the clients of a real server see them."""

import json
import sqlite3
import time
from contextlib import closing

import pytest

from tests.support.shop_client import ShopClient


def test_an_item_stays_paid_for_on_every_clients_board_and_arrives(stream):
    host, ann = stream.host(), stream.viewer("Ann", 0)
    ann.do("pledge", item="cannon")
    for name in ("Bo", "Cy"):
        stream.viewer(name, 1).do("pledge", item="boat", coins=1)
    host.until(lambda: host.stock("cannon")["price"] == 22)
    # A released page calls it paid for when `pledged` covers `price`.
    assert (host.stock("cannon")["pledged"], host.stock("cannon")["paid"]) == ([22, 0], [1, 0])
    host.do("set-item", item="cannon", price=999)
    assert stream.end_round() == [[0, "cannon"]]


def test_what_a_lower_price_paid_for_survives_a_higher_one(stream):
    host = stream.host()
    stream.viewer("Ann", 0).do("pledge", item="cannon", coins=5)
    for price in (5, 50):
        host.do("set-item", item="cannon", price=price)
    assert stream.end_round() == [[0, "cannon"]]


@pytest.mark.parametrize("fields", [{"coins": 15, "paid": 0}, {"coins": 15}, {}], ids=str)
def test_two_viewers_who_complete_a_pool_at_once_pay_for_it_once(stream, fields):
    viewers = [stream.viewer(name, 0) for name in ("Ann", "Bo")]
    asked = [viewer.post("pledge", item="cannon", **fields) for viewer in viewers]
    answers = [viewer.answer(number) for viewer, number in zip(viewers, asked, strict=True)]
    assert {answer.get("coins") or answer["rule"] for answer in answers} == {15, "paid-for"}
    [late] = [viewer for viewer in viewers if viewer.purse["coins"] == 20]
    assert late.do("pledge", item="cannon", paid=1)["coins"] == 15


def test_a_newcomer_is_quoted_the_price_that_their_own_pledge_makes(stream):
    for name in ("Ann", "Bo"):
        stream.viewer(name, 1).do("pledge", item="boat", coins=1)
    cy = stream.viewer("Cy", 0)
    assert (cy.stock("boots")["price"], cy.purse["gifts"][0]) == (9, 14)
    assert cy.do("pledge", item="boots", coins=14, paid=0)["coins"] == 14
    cy.until(lambda: cy.stock("boots")["paid"] == [1, 0])


def test_a_full_pool_that_the_release_stored_is_paid_for(start_server, market_env, open_stream):
    server = start_server(env=market_env)
    stream = open_stream(server)
    stream.viewer("Ann", 0)
    server.kill()
    pools = [{"cannon": {"coins": 17, "backers": []}}, {}]
    terms = {"paused": False, "disabled": [], "prices": {}}
    ledger = {
        "pools": pools,
        "delivered": [0, 0],
        "round": 1,
        "sold_out": [],
        "terms": terms,
        "set_aside": None,
    }
    state = {"ledger": ledger, "simulated_round": None, "twitch_only": False, "channel": "", "sales": []}
    with closing(sqlite3.connect(server.folder / "data" / "tumbledown.sqlite3")) as database, database:
        database.execute("UPDATE shops SET state = ?", [json.dumps(state | {"version": 1}).encode()])

    server.start()
    stream.sit()
    host = stream.host()
    assert (host.stock("cannon")["paid"], host.stock("cannon")["toward_next"]) == ([1, 0], [2, 0])
    host.do("set-item", item="cannon", price=99)
    assert stream.end_round() == [[0, "cannon"]]


def test_the_board_names_each_sides_players_and_a_stand_in(start_server, connect):
    server = start_server("--limit", "away_seconds=1")
    table = server.open_table("brick-battles", ["human", "human"], map="skirmish")
    ada = connect(server, table["id"], server.claim(table, 0, "Ada"))
    server.claim(table, 1, "Bo")
    with closing(ShopClient(server, table["id"])) as overlay:
        assert overlay.board["players"] == [["Ada"], ["Bo"]]
        while ada.command("hand-over", seat=1, bot="random").get("rule") == "hand-over":
            time.sleep(0.25)  # until Bo has been away for long enough
        overlay.until(lambda: overlay.board["players"] == [["Ada"], ["Random bot (for Bo)"]])


def test_a_made_up_name_is_sent_as_a_message_too(stream):
    host, viewer = stream.host(), stream.viewer("Nobody")
    viewer.do("join", side=0)
    viewer.do("pledge", item="boots")
    stream.end_round()
    host.until(lambda: host.board["deliveries"])
    [found], [notice] = host.do("find", name="viewer")["viewers"], host.board["notices"]
    made_up = {"id": "shop-viewer", "args": {"number": found["name"].removeprefix("Viewer ")}}
    assert [found["name_data"], notice["name_data"], *host.board["deliveries"][0]["backers_data"]] == [
        made_up
    ] * 3
