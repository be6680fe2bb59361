import json
import re
from random import Random

import pytest

from tumbledown.core.record import parse_record
from tumbledown.match.replay import replay


def finished_table(server, connect):
    table = server.open_table("throwdown", ["human", "random"], dice="4,6", rounds_to_win=1)
    player = connect(server, table["id"], server.claim(table, name="Ada"))
    player.play_on(Random(0))
    return table, player


def test_games_come_with_their_house_rules_schema(server):
    games = {game["id"]: game for game in server.http.get("/api/games").json()}
    assert {"topple-towers", "throwdown", "brick-battles"} <= set(games)
    assert games["topple-towers"]["rules"]["properties"]["distance"]["default"] == 12
    assert games["topple-towers"]["bots"] == ["random", "builder", "casual", "expert"]


def test_a_new_table_gives_links_and_no_seat_token(server):
    table = server.open_table("throwdown", ["human", "human"])
    assert set(table) == {"id", "host_token", "invite", "invite_url", "watch_url"}
    assert table["watch_url"] == f"{server.url}/t/{table['id']}"
    assert table["invite_url"] == f"{table['watch_url']}#invite={table['invite']}"
    shown = server.http.get(f"/api/tables/{table['id']}")
    assert (shown.json()["status"], shown.json()["update"]) == ("waiting", None)
    assert table["invite"] not in shown.text


@pytest.mark.parametrize(
    ("change", "says"),
    [
        ({"game": "throwdwn"}, "Did you mean 'throwdown'?"),
        ({"players": ["human"]}, "takes 2 players, not 1"),
        ({"players": ["human", "exprt"]}, "Did you mean 'expert'?"),
        ({"players": ["human", "os:abort"]}, "Unknown bot"),
        ({"rules": {"rounds_to_wn": 1}}, "Did you mean 'rounds_to_win'?"),
        ({"rules": {"exchange_limit": 10**30}}, "must be a whole number from"),
        ({"game": "topple-towers", "rules": {"wobble": "NaN"}}, "must be a number from"),
        ({"colour": "red"}, "unknown field `colour`"),
    ],
)
def test_a_bad_request_names_its_fault(server, change, says):
    response = server.http.post(
        "/api/tables", json={"game": "throwdown", "players": ["human", "human"]} | change
    )
    assert response.status_code == 400
    assert says in response.json()["error"]


def test_the_server_opens_no_path_that_a_client_names(server, tmp_path):
    (file := tmp_path / "mine.toml").write_text("private words")
    request = {"game": "brick-battles", "players": ["human", "human"], "rules": {"map": str(file)}}
    present = server.http.post("/api/tables", json=request)
    file.unlink()
    absent = server.http.post("/api/tables", json=request)
    assert (present.status_code, present.text) == (400, absent.text)


@pytest.mark.parametrize("path", ["", "/record", "/replay"])
def test_an_unknown_table_is_not_found(server, path):
    response = server.http.get(f"/api/tables/nothing{path}")
    assert (response.status_code, response.json()) == (
        404,
        {"error": "There is no such table on this server."},
    )


def test_a_finished_match_gives_its_record_and_replay(server, connect):
    table, player = finished_table(server, connect)
    text = server.http.get(f"/api/tables/{table['id']}/record").text
    record = parse_record(text)
    assert record.names == ["Ada", "Random bot"]
    assert list(replay(record))[-1].result.winner == player.update["result"]["winner"]
    replayed = server.http.get(f"/api/tables/{table['id']}/replay").json()
    assert [update["step"] for update in replayed["updates"]] == list(range(player.update["step"] + 1))
    edited = b"\xef\xbb\xbf" + text.replace("\n", "\r\n\r\n").encode()
    assert server.http.post("/api/replays", content=edited).json() == replayed
    cut = server.http.post("/api/replays", content=text[:-10])
    assert cut.status_code == 400
    assert "cut off" in cut.json()["error"]


def test_bots_alone_play_to_the_end(server, connect):
    table = server.open_table("topple-towers", ["builder", "builder"], towers=1, height=1)
    watcher = connect(server, table["id"])
    watcher.until(lambda: watcher.update and watcher.update["result"])
    end = json.loads(server.http.get(f"/api/tables/{table['id']}/record").text.splitlines()[-1])
    assert end["winner"] == watcher.update["result"]["winner"]


@pytest.mark.parametrize("path", ["/", "/t/any", "/t/any/replay", "/lab"])
def test_the_page_is_served_under_a_content_security_policy(server, path):
    response = server.http.get(path)
    assert "<title>Tumbledown" in response.text
    assert "default-src 'self'" in response.headers["content-security-policy"]
    assert "unsafe" not in response.headers["content-security-policy"]


@pytest.mark.parametrize(
    "name", ["%00", "long" * 100, "absent.js", "..%2Findex.html", "..%2F..%2Findex.html"]
)
def test_an_asset_that_is_not_there_is_not_found(server, name):
    assert server.http.get(f"/assets/2/{name}").status_code == 404


def test_the_pages_assets_are_served(server):
    assets = re.findall(r'"(/assets/[^"]+)"', server.http.get("/").text)
    assert {server.http.get(asset).status_code for asset in assets} == {200}
