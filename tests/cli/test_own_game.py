"""`module:Class` in place of a game's id, with nothing installed."""

import json
import sys
from pathlib import Path

import pytest

from tumbledown import Invalid, add_game

PIG = (Path(__file__).parents[2] / "examples" / "pig" / "tumbledown_pig.py").read_text()
HOG = PIG.replace('id = "pig"', 'id = "hog"')
TALKATIVE = (
    HOG.replace("return State(rules", "return print('Starting') or State(rules") + "\nprint('Loading')\n"
)


def test_it_is_played_recorded_and_playtested(tumbledown, tmp_path):
    (tmp_path / "my games").mkdir()
    (tmp_path / "my games" / "hog.py").write_text(TALKATIVE)
    name, quick = "my games/hog.py:Pig", ("--players", "random,random", "--rule", "target=9", "--json")
    played = json.loads(tumbledown("play", name, *quick, "--record", "hog.jsonl").stdout)
    assert played["game"] == "hog"

    refused = tumbledown("replay", "hog.jsonl")
    assert (refused.returncode, "add --game my_module:MyGame" in refused.stderr) == (2, True)
    assert (
        json.loads(tumbledown("replay", "hog.jsonl", "--game", name, "--json").stdout).items()
        <= played.items()
    )

    lab = tumbledown("playtest", name, *quick, "--games", 4, "--workers", 2, "--no-extras")
    assert json.loads(lab.stdout)["endings"] == {"target": 4}


def test_check_explains_a_fault_in_the_working_folders_game(tumbledown, tmp_path):
    (tmp_path / "hog.py").write_text(HOG.replace("{view.at_risk}", "{view.at_rsik}"))
    done = tumbledown("check", "hog:Pig", "--json")
    answer = json.loads(done.stdout)
    assert (done.returncode, answer["checks"]["play"], answer["faults"][0]["check"]) == (1, "passed", "words")
    assert "'at_rsik' (hog.py, line" in answer["faults"][0]["found"]


@pytest.mark.parametrize(
    ("source", "name", "says"),
    [
        (HOG, "bad.py", "as my_module:MyGame"),
        (HOG, "elsewhere/bad.py:Pig", "no such file"),
        (HOG, "absent.py:Pig", "no such file"),
        (HOG, "bad:Hog", "has no attribute 'Hog'"),
        (HOG, "bad:State", "isn't a subclass of tumbledown.Game"),
        ("\n1 / 0", "bad:Pig", r"ZeroDivisionError: division by zero \(bad.py, line 2"),
        (HOG.replace("def turns(", "def rounds("), "bad:Pig", "abstract method '?turns"),
        (HOG.replace("view_type =", "view_kind ="), "bad:Pig", "must set view_type"),
        (HOG.replace('"hog"', '"My Hog"'), "bad:Pig", "lower-case letters, digits and dashes, not 'My Hog'"),
    ],
    ids=range(9),
)
def test_a_game_that_cant_be_loaded_is_told_why(source, name, says, tmp_path, monkeypatch):
    (tmp_path / "bad.py").write_text(source)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    with pytest.raises(Invalid, match=says):
        add_game(name)
    sys.modules.pop("bad", None)
