"""Every installed game passes the conformance suite."""

import subprocess
import sys

import pytest

from tumbledown.conformance.suite import CHECKS, run_check
from tumbledown.conformance.walks import walks
from tumbledown.core.actions import AUDIENCE, CLOCK, CloseShop, Resign, Timeout
from tumbledown.core.chance import RecordedChance
from tumbledown.core.errors import Illegal
from tumbledown.core.record import encode_record
from tumbledown.core.registry import game_ids, load_game

# The checks that find nothing to try in each game. Any other must try something.
SKIPPED = {
    "topple-towers": {"secrets", "secret-timeouts", "pieces", "screen"},
    "throwdown": {"pieces", "screen"},
    "brick-battles": {"secrets", "secret-timeouts", "pieces", "screen"},
    "pig": {
        "secrets",
        "clocks",
        "secret-timeouts",
        "advice",
        "screen",
        "encoding",
        "statistics",
        "scenarios",
    },
    "liars-dice": {"clocks", "secret-timeouts", "statistics"},
}


@pytest.fixture(params=game_ids())
def game(request):
    return load_game(request.param)


@pytest.mark.parametrize("check", CHECKS)
def test_it_passes(game, check):
    verdict = run_check(game, check)
    assert verdict.fault is None
    if game.id in SKIPPED:
        assert verdict.outcome == ("skipped" if check in SKIPPED[game.id] else "passed")


def test_nothing_is_accepted_after_the_end(game):
    walk = walks(game)[0]
    last = walk.record.moves[-1]
    for actor, action in [
        (last.actor, last.action),
        (0, Resign()),
        (CLOCK, Timeout()),
        (AUDIENCE, CloseShop()),
    ]:
        with pytest.raises(Illegal, match="match-over"):
            walk.moments[-1].after(actor, action, RecordedChance([]))


REPLAY_BARE = """
import os, pathlib, random, sys
from tumbledown.match.replay import replay_file
sys.modules["rapier3d"] = sys.modules["numba"] = None
random.Random.random = random.Random.getrandbits = random.random = os.urandom = None
print(replay_file(pathlib.Path(sys.argv[1]))[1][-1].result)
"""


def test_a_replay_needs_no_random_generator_and_no_physics(game, tmp_path):
    walk = walks(game)[1]
    (file := tmp_path / "match.jsonl").write_bytes(encode_record(walk.record))
    done = subprocess.run(
        [sys.executable, "-c", REPLAY_BARE, file], capture_output=True, text=True, check=False
    )
    assert done.stdout.strip() == str(walk.moments[-1].result), done.stderr
