"""A game's `version` is raised while it has tables and records."""

import json
import time
from random import Random

import pytest

from tests.support.installed import install

FIRST, SECOND = {1, 2}, {3, 4}


@pytest.fixture
def ship(tmp_path, monkeypatch):
    """Installs a release of the test game, for every process that starts afterwards."""

    def install_release(name):
        entry_point = f"tests.released.versions.race:{name}"
        monkeypatch.setenv("PYTHONPATH", install(tmp_path / "site", "race", entry_point)["PYTHONPATH"])

    install_release("FirstRace")
    return install_release


@pytest.fixture
def server(ship, start_server):
    return start_server()


@pytest.fixture
def upgrade(server, ship):
    def restart_with(name):
        server.kill()
        ship(name)
        server.start()

    return restart_with


@pytest.fixture
def old_table(server, connect):
    """The id and token of a table of the first version, where a person and a bot have each hopped once."""
    table = server.open_table("race", ["human", "casual"])
    token = server.claim(table)
    connect(server, table["id"], token).play_on(Random(1), 2)
    return table["id"], token


def lengths(actions):
    return {one["action"]["length"] for one in actions}


def version_played(server, table_id):
    """The version that a finished table's record names. All its hops must be of that version."""
    header, *moves, _ = map(json.loads, server.http.get(f"/api/tables/{table_id}/record").text.splitlines())
    assert lengths(moves) <= {1: FIRST, 2: SECOND}[header["game_version"]]
    return header["game_version"]


def review_of(server, response):
    job = response.json()
    while job["status"] in ("waiting", "running"):
        time.sleep(0.1)
        job = server.http.get(f"/api/lab/jobs/{job['id']}").json()
    assert job["status"] == "done", job
    return job["review"]


def test_an_old_live_table_finishes_under_its_own_rules_and_its_rematch_uses_the_newest(
    server, old_table, upgrade, connect
):
    table_id, token = old_table
    upgrade("SecondRace")
    player = connect(server, table_id, token)
    assert lengths(player.sight()["offers"]) == FIRST
    assert lengths(player.command("hint", seat=0)["advice"]["options"]) == FIRST
    assert player.act({"type": "hop", "length": 3})["message"] == "Version 1 has no such hop."
    player.play_on(Random(1))
    assert player.update["result"]["ending"] == "finish"
    assert version_played(server, table_id) == 1

    assert player.command("rematch")["type"] == "ack"
    again = connect(server, player.table["rematch"], token)
    again.until(lambda: again.update and again.sight()["offers"])
    assert lengths(again.command("hint", seat=1)["advice"]["options"]) == SECOND
    again.play_on(Random(0))
    assert version_played(server, again.table["id"]) == 2


def test_tables_of_two_versions_share_a_server_and_a_waiting_one_starts_with_the_newest(
    server, old_table, upgrade, connect
):
    waiting = server.open_table("race", ["human", "casual"])
    upgrade("SecondRace")
    old, new = connect(server, *old_table), connect(server, waiting["id"], server.claim(waiting))
    rng = Random(0)
    for step in range(2, 22, 2):
        new.play_on(rng, step)
        old.play_on(rng, step)
    assert version_played(server, old.table["id"]) == 1
    assert version_played(server, new.table["id"]) == 2


def test_an_old_match_is_replayed_and_reviewed_under_its_own_rules(
    server, old_table, upgrade, connect, tumbledown, tmp_path
):
    connect(server, *old_table).play_on(Random(1))
    upgrade("SecondRace")
    address = f"/api/tables/{old_table[0]}"
    record = server.http.get(f"{address}/record").content
    (tmp_path / "old.jsonl").write_bytes(record)

    for replay in (server.http.get(f"{address}/replay"), server.http.post("/api/replays", content=record)):
        last = replay.json()["updates"][-1]
        assert last["result"]["ending"] == "finish"
        assert last["sights"][0]["events"][0]["text"].endswith("under version 1.")
    assert "under version 1." in tumbledown("replay", "old.jsonl").stdout
    reviews = [
        review_of(server, server.http.post(f"{address}/review")),
        review_of(server, server.http.post("/api/lab/reviews", content=record)),
        json.loads(tumbledown("review", "old.jsonl", "--json").stdout),
    ]
    assert [review["chances"][0]["win_chance"] for review in reviews] == [0.1] * 3


@pytest.mark.parametrize(
    ("written_by", "read_by", "sentence"),
    [
        ("SecondRace", "FirstRace", "The record is of Race version 2. This is version 1."),
        ("FirstRace", "ThirdRace", "The record is of Race version 1. This is version 3."),
    ],
)
def test_a_version_that_the_game_lacks_is_refused_by_number(
    ship, start_server, connect, tumbledown, tmp_path, written_by, read_by, sentence
):
    ship(written_by)
    assert tumbledown("play", "race", "--players", "random,random", "--record", "race.jsonl").returncode == 0
    server = start_server()
    table = server.open_table("race", ["human", "casual"])
    token = server.claim(table)
    connect(server, table["id"], token).sight()
    server.kill()

    ship(read_by)
    server.start()
    for command in ("replay", "review"):
        refused = tumbledown(command, "race.jsonl")
        assert (refused.returncode, sentence in refused.stderr) == (2, True), refused.stderr
    upload = server.http.post("/api/replays", content=(tmp_path / "race.jsonl").read_bytes())
    assert (upload.status_code, upload.json()["error"]) == (400, sentence)
    refusal = connect(server, table["id"], token).greeting
    assert (refusal["rule"], refusal["message"]) == ("damaged", sentence)
    server.kill()

    ship(written_by)
    server.start()
    assert connect(server, table["id"], token).sight()["offers"]
