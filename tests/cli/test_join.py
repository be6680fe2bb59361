import json
import subprocess
import sys
from random import Random

import msgspec
import pytest

import tumbledown as api
from tumbledown.cli.remote_seat import decision_from
from tumbledown.cli.remote_table import RemoteTable
from tumbledown.core.bots import RandomBot

BOTS = """
from tumbledown import Bot
from tumbledown.envs import PolicyBot

First = PolicyBot("throwdown", lambda observation, mask: mask.argmax())


class Cheat(Bot):
    def choose(self, decision, rng):
        return type(decision.offers[0].action)("attack", (4, 6, 8))
"""


@pytest.fixture
def start_joining(tmp_path):
    (tmp_path / "mine.py").write_text(BOTS)
    started = []

    def start(link, *arguments):
        command = [sys.executable, "-m", "tumbledown", "join", link, "--json", *arguments]
        started.append(subprocess.Popen(command, stdout=-1, stderr=-1, text=True, cwd=tmp_path))
        return started[-1]

    yield start
    for process in started:
        with process:
            process.kill()


def test_a_policy_plays_through_a_crash_of_the_server_and_is_recorded_as_a_bot(
    start_server, connect, start_joining
):
    server = start_server()
    table = server.open_table("throwdown", ["human", "human"], rounds_to_win=1, turn_seconds=3600)
    token = server.claim(table)
    person, joining = (
        connect(server, table["id"], token),
        start_joining(table["invite_url"], "--bot", "mine:First"),
    )
    person.play_on(Random(0), steps=3)
    assert person.table["seats"][1].items() >= {"name": "First", "bot": "mine:First", "remote": True}.items()
    assert person.command("pause")["type"] == "ack"
    assert [frame["paused_for"] > 0 for frame in person.frames if frame["type"] == "clock"] == [True]
    server.kill()
    server.start()
    person = connect(server, table["id"], token)
    person.play_on(Random(0))
    printed, told = joining.communicate()
    assert json.loads(printed).items() >= {"seat": 1, **person.update["result"]}.items()
    assert "Trying again" in told
    header = json.loads(server.http.get(f"/api/tables/{table['id']}/record").text.splitlines()[0])
    assert [player["bot"] for player in header["players"]] == [None, "mine:First"]


def test_a_bot_that_breaks_a_rule_stops_and_its_seat_can_be_taken_again(server, start_joining):
    link = server.open_table("throwdown", ["human", "random"], dice="4,6,8", rounds_to_win=1)["invite_url"]
    cheating = start_joining(link, "--bot", "mine:Cheat")
    *_, hint, error = cheating.communicate()[1].splitlines()
    assert (cheating.returncode, error[-19:]) == (2, "(rule: attack-dice)")
    printed, _ = start_joining(link, "--bot", "casual", hint.split()[-1]).communicate()
    assert json.loads(printed)["ending"] == "disarmed"


def test_the_server_runs_no_bot_that_a_claim_names_and_records_one_that_stands_in(server, connect, tmp_path):
    table = server.open_table("throwdown", ["human", "human"], dice="4", rounds_to_win=1)
    host = connect(server, table["id"], server.claim(table), table["host_token"])
    connect(server, table["id"], RemoteTable(table["invite_url"]).claim(None, "", "expert"))
    host.until(lambda: host.update)
    assert host.command("hint", seat=0)["rule"] == "hints"
    assert host.command("remove", seat=1, bot="random")["type"] == "ack"
    host.play_on(Random(0))
    (record := tmp_path / "match.jsonl").write_bytes(
        server.http.get(f"/api/tables/{table['id']}/record").content
    )
    assert json.loads(record.read_text().splitlines()[0])["players"][1]["bot"] == "remote:expert"
    assert api.replay(record)[1].stand_ins == {1: "random"}


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        ("topple-towers", {"turn_limit": 10, "timing": "even"}),
        ("throwdown", {"schools": True, "arena": "rocky-outcrop", "rerolls": "secret"}),
        ("brick-battles", {"map": "skirmish", "round_limit": 2}),
    ],
)
def test_a_bot_is_given_the_same_decision_as_at_home(game, rules):
    class Comparing(RandomBot):
        def choose(self, decision, rng):
            sent = decision_from(
                api.load_game(game), decision.rules, json.loads(msgspec.json.encode(decision))
            )
            assert sent.view == decision.view
            for got, offer in zip(sent.offers, decision.offers, strict=True):
                assert (got.action, got.ranges) == (offer.action, offer.ranges)
                assert got.choices == {field: list(values) for field, values in offer.choices.items()}
            return super().choose(sent, rng)

    assert api.play(game, [Comparing(), Comparing()], rules, seed=0).step > 5


@pytest.mark.parametrize(
    ("link", "socket"),
    [
        (
            " <HTTPS://example.org/games/t/a-b_1/#invite=k>\n",
            "wss://example.org/games/api/tables/a-b_1/socket",
        ),
        ("localhost:8000/t/abc?from=chat#invite=k", "ws://localhost:8000/api/tables/abc/socket"),
        ("http://[::1]:8000/t/abc#invite=k.", "ws://[::1]:8000/api/tables/abc/socket"),
    ],
)
def test_a_link_is_read_as_people_paste_it(link, socket):
    assert RemoteTable(link).socket_url == socket


def test_a_bad_link_names_its_fault(server):
    table = server.open_table("throwdown", ["human", "random"])
    for link, fault in [
        ("throwdown", "An invitation looks like"),
        ("file:///t/abc#invite=k", "An invitation looks like"),
        (table["watch_url"], "only for watching"),
        (f"{table['watch_url']}#invite=wrong", "invitation"),
        (f"{server.url}/t/missing#invite=k", "no table|no such table"),
    ]:
        with pytest.raises(api.Invalid, match=fault):
            RemoteTable(link).claim(None, "", "random")
