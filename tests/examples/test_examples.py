import json
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

import tumbledown as api
from tumbledown.core.registry import game_ids

EXAMPLES = Path(__file__).parents[2] / "examples"
needs_pig = pytest.mark.skipif("pig" not in game_ids(), reason="tools/check.py installs examples/pig")


def test_a_bot_of_ones_own_plays_from_the_command_line(tumbledown, tmp_path):
    shutil.copy(EXAMPLES / "my_bot.py", tmp_path)
    players = ("--players", "my_bot:Attacker,random")
    assert tumbledown("play", "throwdown", *players, "--record", "r.jsonl").returncode == 0
    moves = [json.loads(line) for line in (tmp_path / "r.jsonl").read_text().splitlines()[1:-1]]
    assert {m["action"]["stance"] for m in moves if m["actor"] == 0 and "stance" in m["action"]} == {"attack"}
    lab = tumbledown("playtest", "throwdown", *players, "--games", 4, "--workers", 2, "--no-extras", "--json")
    assert json.loads(lab.stdout)["games"] == 4


def test_the_socket_bot_plays_a_whole_match(server):
    table = server.open_table("throwdown", ["random", "human"])
    command = [sys.executable, EXAMPLES / "socket_bot.py", table["invite_url"]]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "Refused" not in done.stdout
    result = json.loads(done.stdout.splitlines()[-1].removeprefix("Result:"))
    assert result == server.http.get(f"/api/tables/{table['id']}").json()["update"]["result"]


@needs_pig
def test_pig_follows_its_rules():
    pig = api.load_game("pig")
    roll, hold = (kind() for kind in pig.action_types)
    match = api.Match.start(pig, pig.rules_type(target=12), 2, api.RecordedChance([]))
    dice = api.RecordedChance([4, 3, 6, 1, 5])
    for seat, action in [(0, roll), (0, roll), (0, hold), (1, roll), (1, roll)]:
        match = match.after(seat, action, dice)
    assert (match.state.scores, match.to_act) == ((7, 0), (0,))
    assert match.after(0, roll, dice).result == api.Result(0, "target")


@needs_pig
def test_pig_gets_a_generic_bot_that_beats_chance():
    wins = sum(
        api.play("pig", ["casual", "random"][:: -1 if seed % 2 else 1], seed=seed).result.winner == seed % 2
        for seed in range(40)
    )
    assert wins >= 26


@needs_pig
def test_pig_gets_the_terminal_records_and_the_lab(tumbledown):
    played = tumbledown(
        "play", "pig", "--rule", "target=10", "--record", "pig.jsonl", "--json", typed="1\n" * 200
    )
    assert "1. Roll" in played.stderr
    assert (
        json.loads(tumbledown("replay", "pig.jsonl", "--json").stdout).items()
        <= json.loads(played.stdout).items()
    )
    assert tumbledown("review", "pig.jsonl", "--json").returncode == 0
    lab = tumbledown(
        "playtest", "pig", "--players", "casual,random", "--games", 6, "--rule", "target=10", "--json"
    )
    assert json.loads(lab.stdout)["endings"] == {"target": 6}


@needs_pig
def test_pig_gets_online_tables(server, connect):
    table = server.open_table("pig", ["human", "casual"], target=10)
    player = connect(server, table["id"], server.claim(table), words=True)
    player.play_on(Random(0))
    assert player.update["result"]["ending"] == "target"
    assert "At risk" in player.sight()["text"]
    score = {"type": "score", "label": "Banked", "seat": 0, "value": player.sight()["view"]["scores"][0]}
    assert player.sight()["pieces"][0] == score | {"out_of": 10}
