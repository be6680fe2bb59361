"""What each puzzle claims, held to the exact tables and to SciPy's linear programs."""

import json
from collections import Counter

import msgspec
import numpy as np
import pytest
from scipy.optimize import linprog

from tools import throwdown_puzzles
from tumbledown.games.throwdown.actions import Play
from tumbledown.games.throwdown.dice import owned
from tumbledown.games.throwdown.rules.legality import plays_with
from tumbledown.games.throwdown.solver.sources import expert_evaluator
from tumbledown.games.throwdown.solver.variant import Variant

PUZZLES = json.loads(throwdown_puzzles.FILE.read_bytes())


def parts_of(puzzle):
    [step] = puzzle["steps"]
    mine, theirs = map(tuple, step["position"]["hands"])
    return step, tuple(puzzle["rules"]["dice"]), mine, theirs, step["prompt"]["id"] == "throwdown-puzzle-told"


def place_of(play, hand):
    return plays_with(owned(hand)).index(msgspec.convert(play, Play))


def least_best_chance(rows, capped, cap):
    """The opponent's mix that holds the best of `rows` lowest, while `capped` gets no more than `cap`."""
    width = len(capped)
    limits = np.block([[rows, -np.ones((len(rows), 1))], [capped, 0]])
    found = linprog([0] * width + [1], limits, [0] * len(rows) + [cap], [[1] * width + [0]], [1])
    assert found.success
    return found.fun


def test_each_answer_beats_every_other_play_by_its_stated_margin():
    for puzzle in PUZZLES:
        step, dice, mine, theirs, reply_is_known = parts_of(puzzle)
        evaluator = expert_evaluator(Variant(dice))
        assert evaluator.exact
        chances = (1 + evaluator.matrices(mine, [theirs])[0]) / 2
        answer, reply = place_of(step["solution"][0], mine), place_of(step["replies"][0], theirs)
        if reply_is_known:
            chances = chances[:, [reply]]
        sure = chances[answer].min()
        if not reply_is_known:  # the answer alone, in no mix, earns all that the position is worth
            assert sure == pytest.approx((1 + evaluator.worth(mine, theirs)) / 2, abs=1e-5), puzzle["name"]
            assert chances[answer, reply] == pytest.approx(sure, abs=1e-5), puzzle["name"]
        next_best = least_best_chance(np.delete(chances, answer, axis=0), chances[answer], sure + 1e-6)
        stated = step["praise"]["args"]["margin"]
        assert 5 <= stated <= 100 * (sure - next_best) + 0.01 < stated + 1.02, puzzle["name"]
        refused = {place_of(wrong["action"], mine) for wrong in step["refuse"]}
        assert refused == set(range(len(chances))) - {answer}
        assert place_of(step["obvious"][0], mine) in refused


def test_the_tool_makes_each_puzzle_again_from_its_position():
    for order, puzzle in enumerate(PUZZLES, 1):
        _, *position, reply_is_known = parts_of(puzzle)
        made = throwdown_puzzles.puzzle_at(*position, reply_is_known=reply_is_known)
        assert (
            json.loads(msgspec.json.encode(throwdown_puzzles.scenario_of(made))) | {"order": order} == puzzle
        )


def test_they_run_from_easy_to_hard_and_every_stance_is_an_answer():
    secret = [puzzle for puzzle in PUZZLES if not parts_of(puzzle)[-1]]
    assert Counter(puzzle["grade"] for puzzle in secret) == {1: 14, 2: 14, 3: 14}
    assert sorted(PUZZLES, key=lambda puzzle: puzzle["grade"]) == PUZZLES
    assert {puzzle["steps"][0]["solution"][0]["stance"] for puzzle in secret} == {
        "attack",
        "block",
        "riposte",
    }
