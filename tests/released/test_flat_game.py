"""A game that lists no parts still has each one whose methods it defines."""

import json
import subprocess
import sys
from contextlib import closing

import pytest

from tests.support.installed import install
from tests.support.server import Server
from tests.support.shop_client import ShopClient
from tumbledown import Action, load_game
from tumbledown.match.match import parse_action


@pytest.fixture(scope="module", autouse=True)
def installed(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        site = tmp_path_factory.mktemp("site")
        for name, value in install(site, "ladder", "tests.released.flat_game:Ladder").items():
            patch.setenv(name, value)
        yield


@pytest.fixture(scope="module")
def server(tmp_path_factory, installed):
    running = Server(tmp_path_factory.mktemp("ladder"))
    yield running
    running.stop()
    assert "Traceback" not in running.log(), running.log()


def test_the_server_describes_it(server):
    [game] = [game for game in server.http.get("/api/games").json() if game["id"] == "ladder"]
    assert (game["bots"], game["has_hints"], game["has_shop"]) == (["random", "strider"], True, True)
    assert (game["blurb"], game["side_names"], game["turn_name"]) == (
        "Climb {fast}.",
        ["Left", "Right"],
        "climb",
    )
    assert (game["suggested_rules"], game["how_to_play"][0]["text"]) == ({"top": 10}, "One rung or two.")
    assert game["rules"]["properties"]["top"]["title"] == "Top rung"


def test_a_table_has_its_words_hints_bot_shop_and_pacing(server, connect):
    table = server.open_table("ladder", ["human", "strider"], top=20)
    ada = connect(server, table["id"], server.claim(table, name="Ada"), words=True)
    assert (ada.sight()["text"], ada.sight()["labels"]) == (
        "\nADA is on rung 0",
        ["Climb up (rungs 1)", "Stride"],
    )
    advice = ada.command("hint", seat=0)["advice"]
    assert (advice["win_chance"], advice["options"][0]["label"]) == (0.75, "Stride")
    with closing(ShopClient(server, table["id"], viewer="the secret of a viewer")) as viewer:
        assert [(item["name"], item["blurb"]) for item in viewer.welcome["items"]] == [
            ("Boost", "Three rungs.")
        ]
        viewer.do("join", side=0)
        viewer.do("pledge", item="boost")
        ada.act({"type": "climb-up", "rungs": 1})
        ada.until(lambda: ada.update["step"] == 4)
    updates = [frame for frame in ada.frames if frame["type"] == "update"]
    told = [told["text"] for update in updates for told in update["sights"][0]["events"]]
    assert told == ["Ada went up 1.", "Strider bot went up 2.", "Ada went up 3."]
    assert 1400 < updates[1]["seconds_left"] <= 1500


def test_the_terminal_has_its_typing_hints_and_files_and_the_review_its_estimate(tumbledown, tmp_path):
    (tmp_path / "motto.txt").write_text("Onward.")
    options = ("--players", "human,strider", "--rule", "motto=motto.txt", "--record", "ladder.jsonl")
    played = tumbledown("play", "ladder", *options, typed="help\nhint\n+++\n+\n++\n++\n")
    assert played.returncode == 0, played.stderr
    for said in ("Onward. Beat the bot!", "Type + for each rung.", "75", "legs are that long", "went up 1."):
        assert said in played.stdout + played.stderr
    review = json.loads(tumbledown("review", "ladder.jsonl", "--json").stdout)
    assert (review["source"], review["chances"][0]["win_chance"]) == ("estimate", 0.625)
    assert review["mistakes"][0]["played"] == "Climb up (rungs 1)"


def test_the_lab_counts_its_usage_and_measures(tumbledown):
    options = ("--games", 4, "--workers", 2, "--no-extras", "--json")
    figures = json.loads(tumbledown("playtest", "ladder", *options).stdout)
    assert figures["climbs"] == {"1": 0, "2": 20, "3": 0}
    assert figures["measures"]["highest_rung"]["value"] == 6


def test_it_has_its_solver(tumbledown):
    [solved] = json.loads(tumbledown("solve", "ladder", "--position", "0 0", "--json").stdout)["positions"]
    assert (solved["win_chance"], solved["strategy"][0]["label"]) == (1, "Stride")


def test_it_is_an_environment():
    program = "from tumbledown.envs import env; print(env('ladder').action_space('player_0'))"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "Discrete(3)\n"


@pytest.mark.parametrize("name", ["TakeOver", "TakeBack", "Abandon", "Undo"])
def test_a_game_may_name_its_actions_as_it_could_before(name):
    own = type(Action)(name, (Action,), {})
    game = type("Named", (type(load_game("throwdown")),), {"action_types": (own,)})()
    assert parse_action(game, {"type": own.__struct_config__.tag}) == own()
