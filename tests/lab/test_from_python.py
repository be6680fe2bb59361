import json
import subprocess
import sys

import pytest

from tumbledown import Bot, Invalid, playtest
from tumbledown.envs import PolicyBot

SHORT = {"dice": "4,6", "rounds_to_win": 1}


def test_a_script_with_no_guard_gets_what_the_command_prints(tumbledown, tmp_path):
    (script := tmp_path / "script.py").write_text(
        "import json, tumbledown\n"
        "vary = {'dice': [(4, 6), (4, 8)]}\n"
        "print(json.dumps(tumbledown.playtest('throwdown', ['casual', 'random'], {'rounds_to_win': 1},"
        " games=6, seed=1, vary=vary, extras=False, workers=2)))"
    )
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, check=True)
    command = "playtest throwdown --players casual,random --rule rounds_to_win=1 --games 6 --seed 1"
    printed = tumbledown(*command.split(), "--vary", "dice=4,6/4,8", "--no-extras", "--workers", 1, "--json")
    assert json.loads(done.stdout) == json.loads(printed.stdout)


def test_each_call_plays_the_very_object_that_it_was_given():
    def stances(first_choice):
        bot = PolicyBot("throwdown", lambda _, mask: mask.nonzero()[0][first_choice])
        return playtest("throwdown", [bot, bot], SHORT | {"exchange_limit": 3}, games=2, extras=False)[
            "stances"
        ]

    assert [[name for name, uses in stances(place).items() if uses] for place in (0, -1)] == [
        ["attack"],
        ["riposte"],
    ]


def test_a_bot_that_fails_raises():
    class Broken(Bot):
        def choose(self, decision, rng):
            raise KeyError("oops")

    with pytest.raises(Invalid, match="oops"):
        playtest("throwdown", [Broken(), "random"], SHORT, games=2, extras=False)
    with pytest.raises(Invalid, match="list of values"):
        playtest("throwdown", vary={"hit": "card"})
