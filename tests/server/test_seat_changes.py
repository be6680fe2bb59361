"""Stand-ins, removals and rematches."""

import json
import time
from random import Random

import pytest

import tumbledown
from tests.support.database import refusing
from tests.support.server import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    running = Server(tmp_path_factory.mktemp("server"), "--limit", "away_seconds=1")
    yield running
    running.stop()
    assert running.log() == ""


def leave(client, witness, seat):
    client.close()
    witness.until(lambda: not witness.table["seats"][seat]["connected"])
    time.sleep(1.1)


def log_of(client):
    updates = [frame for frame in client.frames if frame["type"] == "update"]
    return [told["text"] for update in updates for told in update["sights"][0]["events"]]


def seats_at(server, table_id):
    return server.http.get(f"/api/tables/{table_id}").json()["seats"]


def test_a_takeover_and_a_return_are_told_recorded_and_credited(server, seat_people, connect, tmp_path):
    table, ada, bo = seat_people(server)
    leave(bo, ada, 1)
    ada.command("hand-over", seat=1, bot="random")
    ada.until(lambda: ada.update["to_act"] == [0])
    assert log_of(ada)[-2:] == ["Random bot now plays for Player 1.", "Random bot (for Player 1) has chosen."]
    assert ada.command("hint", seat=0)["rule"] == "hints"
    bo = connect(server, table["id"], table["tokens"][1])
    bo.command("resign", seat=1)
    assert log_of(bo)[-2:] == ["Player 1 is back, and takes over from the bot.", "Player 1 resigned."]

    record = server.http.get(f"/api/tables/{table['id']}/record").content
    header, *moves, _ = map(json.loads, record.splitlines())
    assert header["version"] == 2
    assert [(move["actor"], move["action"]["type"]) for move in moves] == [
        (-3, "take-over-seat"),
        (1, "play"),
        (-3, "take-back-seat"),
        (1, "resign"),
    ]
    (tmp_path / "match.jsonl").write_bytes(record)
    assert [dict(match.stand_ins) for match in tumbledown.replay(tmp_path / "match.jsonl")] == [
        {},
        {1: "random"},
        {1: "random"},
        {},
        {},
    ]


def test_a_record_with_no_stand_in_keeps_the_first_version(server, seat_people):
    table, ada, _ = seat_people(server)
    ada.command("resign", seat=0)
    assert (
        json.loads(server.http.get(f"/api/tables/{table['id']}/record").text.splitlines()[0])["version"] == 1
    )


def test_a_stand_in_that_finishes_keeps_the_credit_and_the_rematch_waits_for_its_person(
    server, seat_people, connect
):
    table, ada, bo = seat_people(server)
    leave(bo, ada, 1)
    ada.command("hand-over", seat=1, bot="random")
    ada.command("resign", seat=0)
    bo = connect(server, table["id"], table["tokens"][1])
    assert (bo.table["seats"][1]["bot"], bo.table["seats"][1]["stand_in"]) == ("random", True)
    assert server.http.get(f"/api/tables/{table['id']}/replay").json()["seats"][1]["bot"] == "random"
    ada.command("rematch")
    assert connect(server, ada.table["rematch"], table["tokens"][0]).table["status"] == "waiting"


def test_a_stand_in_from_the_start_is_recorded_too(server, connect):
    table = server.open_table("throwdown", ["human", "human"])
    ada = connect(server, table["id"], server.claim(table, 0, "Ada"))
    server.claim(table, 1, "Bo")
    time.sleep(1.1)
    ada.command("hand-over", seat=1, bot="random")
    assert "Random bot now plays for Bo." in log_of(ada)


def test_a_removal_holds_for_the_whole_series_and_changes_no_result(server, seat_people, connect):
    table, host, guest = seat_people(server)
    host.command("resign", seat=0)
    host.command("rematch")
    second = host.table["rematch"]
    clients = [
        connect(server, second, table["tokens"][0], table["host_token"]),
        connect(server, second, table["tokens"][1]),
    ]
    clients[0].command("resign", seat=1)
    clients[0].command("rematch")
    third = clients[0].table["rematch"]
    waiting = connect(server, third, table["tokens"][1])

    assert clients[0].command("remove", seat=0)["type"] == "ack"
    for client in (guest, clients[1], waiting):
        client.until(lambda client=client: client.frames[-1].get("rule") == "removed")
    for table_id in (table["id"], second, third):
        assert connect(server, table_id, table["tokens"][1]).welcome["seats"] == []
        assert (
            server.http.post(f"/api/tables/{table_id}/seats", json={"invite": table["invite"]}).status_code
            == 403
        )
    winner = seats_at(server, table["id"])[1]
    assert (winner["name"], winner["bot"], winner["taken"]) == ("Player 1", None, True)
    assert not seats_at(server, third)[1]["taken"]


def test_a_rematch_opened_after_a_removal_has_a_free_seat(server, seat_people):
    _, host, _ = seat_people(server)
    host.command("resign", seat=0)
    host.command("remove", seat=1)
    host.command("rematch")
    assert [seat["taken"] for seat in seats_at(server, host.table["rematch"])] == [False, True]


def test_removing_a_player_is_recorded_and_unlocks_no_hint(server, seat_people):
    _, host, _ = seat_people(server)
    host.command("remove", seat=1, bot="random")
    assert "Random bot now plays for Player 1." in log_of(host)
    assert host.command("hint", seat=0)["rule"] == "hints"


def test_a_leavers_seat_in_a_rematch_goes_to_a_new_person_even_if_the_host_left(server, seat_people, connect):
    table, host, guest = seat_people(server)
    host.command("resign", seat=0)
    guest.command("rematch")
    guest = connect(server, guest.table["rematch"], table["tokens"][1])
    assert guest.welcome["invite_url"] is None
    assert guest.command("free-seat", seat=0)["rule"] == "free-seat"
    time.sleep(1.1)
    assert guest.command("free-seat", seat=1)["type"] == "ack"
    rematch = {"id": guest.table["id"], "invite": guest.welcome["invite_url"].partition("=")[2]}
    newcomer = connect(server, rematch["id"], server.claim(rematch, name="Cy"))
    assert (newcomer.table["status"], newcomer.welcome["seats"]) == ("playing", [1])
    assert connect(server, rematch["id"], table["tokens"][0]).welcome["seats"] == []


def test_a_match_starts_only_while_everyone_is_connected(server, connect):
    table = server.open_table("throwdown", ["human", "human"])
    tokens = [server.claim(table, seat) for seat in (0, 1)]
    watcher, ada = connect(server, table["id"]), connect(server, table["id"], tokens[0])
    watcher.until(lambda: watcher.table["seats"][0]["connected"])
    leave(ada, watcher, 0)
    bo = connect(server, table["id"], tokens[1])
    assert (bo.table["status"], bo.table["seats"][0]["seconds_away"] >= 1) == ("waiting", True)
    assert connect(server, table["id"], tokens[0]).table["status"] == "playing"
    bo.play_on(Random(0), steps=1)


def test_an_absence_counts_from_the_claim_and_not_from_the_tables_opening(server, connect):
    table = server.open_table("throwdown", ["human", "human"])
    watcher = connect(server, table["id"])
    time.sleep(1.1)
    server.claim(table, 0)
    watcher.until(lambda: watcher.table["seats"][0]["taken"])
    assert watcher.table["seats"][0]["seconds_away"] == 0


def test_a_takeover_that_could_not_be_recorded_is_recorded_before_a_timeout(start_server, connect):
    server = start_server()
    table = server.open_table("topple-towers", ["human", "human"], turn_seconds=1)
    tokens = [server.claim(table, seat) for seat in (0, 1)]
    host = connect(server, table["id"], table["host_token"])
    with refusing(server.place, "steps", "NEW.step > 0"):
        for token in tokens:
            connect(server, table["id"], token)
        [waiting] = {0, 1} - set(host.sight() and host.update["to_act"])
        assert host.command("remove", seat=waiting, bot="random")["type"] == "ack"
    host.until(lambda: any("now plays for" in line or "time" in line for line in log_of(host)))
    assert "now plays for" in log_of(host)[-1]
