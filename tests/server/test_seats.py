"""Who may sit, act, talk and manage."""

import json
import time
from random import Random

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

ATTACK = {"type": "play", "stance": "attack", "dice": [4, 12]}
BLOCK = {"type": "play", "stance": "block", "dice": [6, 8, 10]}


def claim(server, table, **fields):
    return server.http.post(f"/api/tables/{table['id']}/seats", json={"invite": table["invite"]} | fields)


def test_only_an_invitation_claims_a_seat_and_only_once(server):
    table = server.open_table("throwdown", ["human", "random"])
    for key in ("", table["id"], table["host_token"], "é"):
        assert claim(server, table, invite=key).status_code == 403
    assert [claim(server, table, seat=seat).status_code for seat in (1, 2, -1)] == [409, 400, 400]
    assert claim(server, table, name="x" * 41).status_code == 400
    assert claim(server, table).json()["seat"] == 0
    assert claim(server, table).json() == {"error": "Every seat is taken."}


def test_only_a_seats_own_token_acts_for_it(server, seat_people, connect):
    table, host, guest = seat_people(server)
    others = [host, connect(server, table["id"]), connect(server, table["id"], table["invite"], table["id"])]
    for client in others:
        assert client.command("act", seat=1, step=0, action=ATTACK)["rule"] == "own-seat"
        assert client.command("resign", seat=1)["rule"] == "own-seat"
        assert client.command("say", seat=1, text="hello")["rule"] == "own-seat"
        assert client.command("hint", seat=1)["rule"] == "own-seat"
        assert client.command("preview", seat=1, action=ATTACK)["rule"] == "own-seat"
    for action in ({"type": "timeout"}, {"type": "purchase", "side": 1, "item": "boots"}):
        assert guest.act(action)["rule"] == "own-actions"
    assert (
        guest.command("lock", locked=True)["rule"] == guest.command("remove", seat=0)["rule"] == "host-only"
    )
    assert guest.command("hint", seat=1)["rule"] == "hints"
    assert guest.update["step"] == 0


def test_nothing_sent_or_logged_gives_away_a_token_or_a_commitment(server, seat_people, connect):
    table, host, guest = seat_people(server)
    watcher = connect(server, table["id"], words=True)
    guest.act(BLOCK)
    late_host = connect(server, table["id"], table["host_token"], words=True)
    for client in (host, watcher, late_host):
        client.sync()
        assert client.update["step"] == 1
        for frame in client.frames:
            for sight in frame.get("sights", []):
                assert sight["seat"] != 1
                assert '"block"' not in json.dumps([sight["view"], sight["events"]])
    assert '"block"' in json.dumps(guest.sight()["view"])
    pages = [server.http.get(f"/api/tables/{table['id']}{path}") for path in ("", "/record", "/replay")]
    assert [page.status_code for page in pages] == [200, 409, 409]
    public = "".join(page.text for page in pages) + json.dumps([watcher.frames, guest.frames]) + server.log()
    assert table["invite"] not in public
    stored = b"".join(file.read_bytes() for file in (server.folder / "data").iterdir())
    for token in (*table["tokens"], table["host_token"]):
        assert token not in public + json.dumps(host.frames) + table["invite_url"]
        assert token.encode() not in stored


def test_no_two_tables_roll_alike(server, seat_people):
    hands = {json.dumps(seat_people(server)[1].sight()["view"]["hands"]) for _ in range(4)}
    assert len(hands) == 4


def test_a_removed_guests_seat_goes_to_a_bot_and_never_to_the_host(server, seat_people, connect):
    table, host, guest = seat_people(server)
    guest.act(BLOCK)
    assert host.command("remove", seat=1, bot="random")["type"] == "ack"
    guest.until(lambda: guest.frames[-1].get("rule") == "removed")
    with pytest.raises(ConnectionClosed):
        guest.receive()
    assert connect(server, table["id"], table["tokens"][1]).welcome["seats"] == []
    new_invite = host.welcome["invite_url"].partition("=")[2]
    assert [
        claim(server, table, invite=key, seat=1).status_code for key in (table["invite"], new_invite)
    ] == [403, 409]
    host.play_on(Random(0), steps=6)
    assert host.table["seats"][1]["bot"] == "random"


def test_before_the_start_a_seat_is_freed_or_given_to_a_bot(server, connect):
    table = server.open_table("throwdown", ["human", "human"])
    host = connect(server, table["id"], table["host_token"], server.claim(table, 0))
    assert host.welcome["invite_qr"].startswith("data:image/svg+xml")
    assert host.command("act", seat=0, step=0, action=ATTACK)["rule"] == "waiting"
    server.claim(table, 1, "Stranger")
    host.command("remove", seat=1)
    assert not host.table["seats"][1]["taken"]
    assert host.command("hand-over", seat=1, bot="nobody")["rule"] == "malformed"
    host.command("hand-over", seat=1, bot="random")
    assert (host.table["status"], host.table["seats"][1]["name"]) == ("playing", "Random bot")


def test_a_locked_table_admits_only_its_players(server, seat_people, connect):
    table, host, _ = seat_people(server)
    watcher = connect(server, table["id"])
    host.command("lock", locked=True)
    assert connect(server, table["id"]).greeting["rule"] == "locked"
    assert watcher.command("say", text="hello")["rule"] == "locked"
    assert claim(server, table).status_code == 403
    assert server.http.get(f"/api/tables/{table['id']}").json()["update"] is None
    assert connect(server, table["id"], table["tokens"][1]).welcome["seats"] == [1]
    host.command("lock", locked=False)
    assert connect(server, table["id"]).welcome["seats"] == []


def test_a_bot_stands_in_for_an_absent_player_until_they_return(start_server, seat_people, connect):
    server = start_server("--limit", "away_seconds=1")
    table, ada, bo = seat_people(server)
    assert ada.command("hand-over", seat=1)["rule"] == "hand-over"
    bo.close()
    ada.until(lambda: not ada.table["seats"][1]["connected"])
    time.sleep(1.1)
    assert connect(server, table["id"]).command("hand-over", seat=1)["rule"] == "players-only"
    assert ada.command("hand-over", seat=1, bot="random")["type"] == "ack"
    ada.until(lambda: ada.update["to_act"] == [0])
    back = connect(server, table["id"], table["tokens"][1])
    assert back.table["seats"][1] == {
        "name": "Player 1",
        "name_data": {"id": "core-record-player", "args": {"number": 1}},
        "side": 1,
        "bot": None,
        "taken": True,
        "connected": True,
    }


def test_resigning_and_a_rematch_with_sides_swapped(server, seat_people, connect):
    table, ada, bo = seat_people(server)
    assert ada.command("rematch")["rule"] == "rematch"
    bo.command("resign", seat=1)
    assert bo.update["result"] == {"winner": 0, "ending": "resignation", "finished": True}
    for client, number in [(client, client.post("rematch")) for client in (ada, bo)]:
        client.answer(number)
    assert ada.table["rematch"] == bo.table["rematch"] != table["id"]
    first = connect(server, ada.table["rematch"], table["tokens"][0])
    assert (first.welcome["seats"], first.table["status"]) == ([1], "waiting")
    second = connect(server, ada.table["rematch"], table["tokens"][1])
    assert [seat["name"] for seat in second.table["seats"]] == ["Player 1", "Player 0"]
    assert second.table["status"] == "playing"


def test_names_and_chat_in_any_script_stay_text(server, connect):
    table = server.open_table("throwdown", ["human", "human"])
    name, text = "<b>مرحبا</b> 👩‍👩‍👧", "'); DROP TABLE chat; -- こんにちは <img src=x>"
    ada = connect(server, table["id"], server.claim(table, 0, f" {name}\x1b\u202e\n"))
    for _ in range(2):
        assert ada.command("say", seat=0, text=text + "\x07", key="once")["type"] == "ack"
    ada.command("say", seat=0, text="ours", team=True)
    assert ada.command("say", seat=0, text="x" * 501)["rule"] == ada.command("say", seat=0, text=" ")["rule"]
    late = connect(server, table["id"], table["host_token"])
    assert [(line["name"], line["text"]) for line in late.welcome["chat"]] == [(name, text)]


def test_other_sites_are_kept_out(server, connect):
    table = server.open_table("throwdown", ["human", "human"])
    assert connect(server, table["id"], origin=server.url).welcome
    for origin in (
        "https://elsewhere.example",
        "null",
        f"{server.url}.elsewhere.example",
        "http://127.0.0.1:1",
    ):
        with pytest.raises(InvalidStatus, match="403"):
            connect(server, table["id"], origin=origin)
        assert server.http.post("/api/tables", json={}, headers={"Origin": origin}).status_code == 403
    rebound = server.http.get("/api/games", headers={"Host": "elsewhere.example"})
    assert (rebound.status_code, "--public-url" in rebound.text) == (403, True)


def test_the_public_url_goes_in_links_and_may_connect(start_server, connect):
    server = start_server("--public-url", "https://Games.example:443/")
    table = server.open_table("throwdown", ["human", "human"])
    assert table["watch_url"] == f"https://games.example/t/{table['id']}"
    assert connect(server, table["id"], origin="https://games.example").welcome
    assert server.http.get("/", headers={"Host": "games.example"}).status_code == 200


def test_a_hint_holds_up_no_other_command(server, connect):
    table = server.open_table("throwdown", ["human", "random"])
    ada = connect(server, table["id"], server.claim(table))
    asked = ada.post("hint", seat=0)
    ada.send(type="ping")
    advice = ada.answer(asked)["advice"]
    assert {"type": "pong"} in ada.frames
    assert sum(option["share"] for option in advice["options"]) == pytest.approx(1)
