import json

import pytest


def test_exact_answers_as_json(tumbledown):
    positions = ["d4=2 d6=2 vs d4=2 d6=6", "d4=4 d6=1 vs d6=2"]
    done = tumbledown(
        "solve", "throwdown", "--rule", "dice=4,6", "--json", *(f"--position={p}" for p in positions)
    )
    answers = json.loads(done.stdout)["positions"]
    assert [answer["position"] for answer in answers] == positions
    assert [answer["win_chance"] for answer in answers] == pytest.approx([0.08093525, 1], abs=1e-6)
    assert all(answer["exact"] for answer in answers)
    assert sum(option["share"] for option in answers[0]["strategy"]) == pytest.approx(1)
    assert answers[0]["strategy"][0]["action"]["type"] == "play"


def test_five_dice_are_said_to_be_an_estimate(tumbledown):
    done = tumbledown("solve", "throwdown", "--position", "d4=2 d12=5 vs d12=5 d4=2")
    assert "can't be exact with five dice" in done.stdout
    assert "first player wins the round: about 50.0%" in done.stdout


def test_a_malformed_position_is_refused_before_a_long_solve(tumbledown):
    done = tumbledown("solve", "throwdown", "--rule", "dice=6,8,10,12", "--position", "d6=7 vs d8=1")
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr == "Error: A d6 shows 1 to 6, not 7.\n  d6=7 vs d8=1\n  ^^^^\n"


def test_a_game_with_no_solver_says_so(tumbledown):
    done = tumbledown("solve", "topple-towers")
    assert (done.returncode, done.stderr) == (2, "Error: Topple Towers has no solver.\n")
