import json
import re
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random
from types import SimpleNamespace

import pytest

from tests.support.club import Member, beat, eventually, move_each, resign
from tests.support.database import execute, refusing
from tests.support.load import random_action
from tests.support.shop_client import ShopClient

DAY = 24 * 3600


def ending(site, table):
    """The winner and the ending, once there are any."""
    query = "SELECT winner, ending FROM tables WHERE id = ? AND ending IS NOT NULL"
    return eventually(lambda: execute(site.place, query, table))[0]


def with_short_clock(site, table):
    [(stored,)] = execute(site.place, "SELECT seating FROM tables WHERE id = ?", table)
    seating = json.loads(stored)
    seating["rules"]["turn_seconds"] = 3
    execute(site.place, "UPDATE tables SET seating = ? WHERE id = ?", json.dumps(seating).encode(), table)
    return table


def tables_in_memory(server):
    return sum(map(float, re.findall(r"(?m)^tumbledown_tables\{.* (.+)$", server.http.get("/metrics").text)))


def bring_forward(site, table, seconds):
    execute(site.place, "UPDATE tables SET due_at = due_at - ? WHERE id = ?", seconds, table)


def test_a_win_moves_both_ratings_and_a_rematch_is_rated_too(site, connect):
    ada, bo = Member(site.one), Member(site.other, "Bo")
    table = beat(connect, ada, bo)
    won, lost = ada.rating(), bo.rating()
    assert (won["games"], lost["games"], won["settled"]) == (1, 1, False)
    assert won["rating"] - 1500 == 1500 - lost["rating"] > 50

    client = connect(site.one, table, ada.key)
    client.command("rematch")
    client.until(lambda: client.table["rematch"])
    clients = [connect(each.server, client.table["rematch"], each.key) for each in (ada, bo)]
    move_each(*clients)
    resign(clients[0])
    assert [result["outcome"] for result in ada.results()] == ["lost", "won"]
    assert ada.rating()["rating"] < 1500


def test_a_match_that_ends_before_both_have_moved_is_not_rated(site, connect):
    ada, bo = Member(site.one), Member(site.other, "Bo")
    table = ada.challenge(bo, rated=True)
    clients = [connect(each.server, table, each.key) for each in (ada, bo)]
    move_each(clients[0])
    resign(clients[1])
    resign(connect(site.one, ada.challenge(bo, rated=True), ada.key))  # while it still waits
    assert [(each["outcome"], each["rating"]) for each in ada.results()] == [("lost", None), ("won", None)]
    assert ada.rating() is bo.rating() is None


def test_a_rated_table_has_no_hint_takeover_removal_or_audience(site, connect):
    ada = Member(site.one)
    table = ada.seek("brick-battles", rated=True, bot="casual")["table"]
    client = connect(site.one, table, ada.key)
    [seat] = client.welcome["seats"]
    rules = [client.command(kind, seat=seat)["rule"] for kind in ("hint", "hand-over", "free-seat", "remove")]
    assert rules == ["terms", "terms", "terms", "host-only"]
    assert ShopClient(site.other, table, viewer="v" * 16).frames[0]["rule"] == "no-shop"
    resign(client)


def test_a_match_against_a_team_of_one_bot_is_counted_once_against_it(site, connect):
    ada = Member(site.one)
    resign(connect(site.one, ada.seek("brick-battles", seats=4, bot="casual")["table"], ada.key))
    [tally] = site.other.http.get(f"/api/players/{ada.id}/opponents").json()
    assert (tally["opponent"]["bot"], tally["won"], tally["lost"]) == ("casual", 0, 1)


def test_a_bot_keeps_its_rating_and_the_memory_aid_is_on(site, connect):
    ada = Member(site.one)
    bots = ada.get("/api/club")["games"]["throwdown"]["bots"]
    client = connect(site.one, ada.seek(rated=True, bot="casual")["table"], ada.key)
    assert client.table["rules"]["memory_aid"] == "on"
    move_each(client)
    client.until(lambda: client.update["step"] >= 2)
    resign(client)
    assert ada.rating()["rating"] < 1500
    assert ada.get("/api/club")["games"]["throwdown"]["bots"] == bots
    assert ada.get(f"/api/players/{ada.id}/opponents")[0]["opponent"]["bot"] == "casual"


def test_the_result_and_the_ratings_are_saved_together_or_not_at_all(site, connect):
    ada, bo = Member(site.one), Member(site.other, "Bo")
    table = ada.challenge(bo, rated=True)
    clients = [connect(each.server, table, each.key) for each in (ada, bo)]
    move_each(*clients)
    with refusing(site.place, "ratings", f"NEW.player = '{bo.id}'"):
        assert clients[1].command("resign", seat=clients[1].welcome["seats"][0])["rule"] == "storage"
    assert (ada.results(), ada.rating(), ada.get()["tables"][0]["status"]) == ([], None, "playing")
    resign(clients[1])
    assert ada.rating()["games"] == bo.rating()["games"] == 1


def test_matches_that_end_at_once_each_count(site, connect):
    ada, losers = Member(site.one), []
    for server in (site.one, site.other, site.other):
        other = Member(server)
        table = other.challenge(ada, rated=True, days=1)
        losers.append(connect(server, table, other.key))
        move_each(losers[-1], connect(server, table, ada.key))
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(resign, losers))
    assert ada.rating()["games"] == 3
    assert ada.rating()["rating"] == 1500 + sum(result["change"] for result in ada.results())


def test_beating_one_opponent_again_and_again_soon_gains_nothing(site, connect):
    farmer, friend = Member(site.one), Member(site.one)
    for _ in range(5):
        beat(connect, farmer, friend)
    assert [bool(result["change"]) for result in farmer.results()] == [False, False, True, True, True]
    beat(connect, friend, farmer)
    assert friend.results()[0]["change"] > 0

    def leaders():
        return [each["id"] for each in site.other.http.get("/api/leaderboards/throwdown").json()]

    execute(site.place, "UPDATE ratings SET deviation = 60 WHERE player = ?", farmer.id)
    for is_listed in (False, True):  # its second opponent, and its third
        beat(connect, farmer, Member(site.one))
        assert (farmer.id in leaders()) == farmer.rating()["settled"] == is_listed
    farmer.do("PATCH", "/api/me", {"hidden": True})
    assert farmer.id not in leaders()


def test_four_seekers_play_as_teams(site, connect):
    execute(site.place, "DELETE FROM seeks")
    members = [Member(site.one) for _ in range(4)]
    tables = [member.seek("brick-battles", rated=True, seats=4)["table"] for member in members]
    assert tables[:3] == [None] * 3
    clients = [connect(site.one, tables[3], member.key) for member in members]
    sides, rng = set(), Random(0)
    while len(sides) < 2:
        for client in clients:
            client.sync()
            if offers := client.sight()["offers"]:
                assert client.act(random_action(offers, rng))["type"] == "ack"
                sides.add(client.welcome["seats"][0] % 2)
    resign(clients[0])
    for member, client in zip(members, clients, strict=True):
        is_loser = client.welcome["seats"][0] % 2 == clients[0].welcome["seats"][0] % 2
        assert (member.rating("brick-battles")["rating"] < 1500) == is_loser


def test_leaving_loses(server, connect):
    site = SimpleNamespace(one=server, place=server.place)
    ada, bo = Member(server), Member(server, "Bo")
    table = with_short_clock(site, ada.challenge(bo, rated=True))
    stays, goes = (connect(server, table, each.key) for each in (ada, bo))
    move_each(stays, goes)
    goes.close()
    while not stays.update["result"]:
        if offers := stays.sight()["offers"]:
            stays.act(random_action(offers, Random(0)))
        else:
            stays.receive()
    assert stays.update["result"] == {
        "winner": stays.welcome["seats"][0],
        "ending": "forfeit",
        "finished": True,
    }
    assert stays.sight()["events"][-1]["event"]["cause"] == "left"
    assert bo.rating()["rating"] < 1500
    record = site.one.http.get(f"/api/tables/{table}/record").content
    assert json.loads(record.splitlines()[0])["version"] == 3
    assert site.one.http.post("/api/replays", content=record).status_code == 200


def test_whoever_does_not_come_loses_but_no_rating_moves(site, connect):
    members = [Member(site.one) for _ in range(4)]
    tables = [members[0].challenge(members[1], rated=True), members[2].challenge(members[3], rated=True)]
    with refusing(site.place, "steps"):  # or a table could end before its player has connected
        for table in tables:
            bring_forward(site, table, 60)
        client = connect(site.other, tables[0], members[0].key)
    assert [ending(site, table) for table in tables] == [
        (client.welcome["seats"][0], "no-show"),
        (None, "abandoned"),
    ]
    assert [member.rating() for member in members] == [None] * 4
    assert members[0].get(f"/api/players/{members[0].id}/opponents") == []


def test_a_slow_game_waits_out_of_memory_and_is_lost_by_the_calendar(start_server, connect):
    server = start_server("--limit", "idle_seconds=1", "--limit", "slow_games=1")
    site = SimpleNamespace(place=server.place)
    ada, bo = Member(server), Member(server, "Bo")
    table = ada.challenge(bo, "topple-towers", rated=True, days=3)
    assert ada.ask("POST", "/api/seeks", {"game": "throwdown", "days": 1}).status_code == 409
    for _ in range(2):  # it starts with nobody there, and each turn has its own three days
        [mover] = eventually(lambda: [each for each in (ada, bo) if each.get()["tables"][0]["your_turn"]])
        assert mover.get()["tables"][0]["due_at"] == pytest.approx(time.time() + 3 * DAY, abs=600)
        bring_forward(site, table, 2 * DAY)
        client = connect(server, table, mover.key)
        assert client.sight()["offers"]
        assert (client.update["seconds_left"], tables_in_memory(server)) == (None, 1)
        while client.sight()["offers"]:
            move_each(client)
        client.close()
    [late] = [each for each in (ada, bo) if each is not mover]
    eventually(lambda: not tables_in_memory(server))
    bring_forward(site, table, 3 * DAY)
    assert ending(site, table)[1] == "forfeit"
    assert late.rating("topple-towers")["rating"] < 1500
