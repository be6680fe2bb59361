"""What is true of these scenarios in particular. The conformance suite plays them all."""

import json
import math
from random import Random

import msgspec
import pytest

from tests.games.topple_towers.scenes import GAME
from tools.trick_shots.designs import DESIGNS
from tools.trick_shots.puzzle import puzzle
from tools.trick_shots.window import solves
from tumbledown.core.actions import kind_of
from tumbledown.core.bots import Decision
from tumbledown.core.errors import Invalid
from tumbledown.games.topple_towers.actions import Flick
from tumbledown.games.topple_towers.house_rules import Rules
from tumbledown.games.topple_towers.layout import site_point
from tumbledown.games.topple_towers.scenarios.position import Nudge, Position, state_at
from tumbledown.games.topple_towers.state import heights
from tumbledown.match.scenarios.shipped import find_scenario

SHOTS = json.loads((GAME.scenario_folder / "trick-shots.json").read_text(encoding="utf-8"))
EMPTY = (0, 0, 0)


def test_a_position_gives_heights_nudges_and_the_seat_to_move():
    state = state_at(Rules(), Position(((3, 0, 1), (0, 2, 0)), (Nudge(1, 1, (1, -2)),), seat=1))
    x, y = site_point(state.rules, 1, 1)
    assert ([heights(row) for row in state.rows], state.seat) == ([(3, 0, 1), (0, 2, 0)], 1)
    assert {die.point for die in state.rows[1][1]} == {(x + 1, y - 2)}


@pytest.mark.parametrize(
    "position",
    [
        Position(((0, 0), EMPTY)),
        Position(((4, 0, 0), EMPTY)),
        Position((EMPTY, (-1, 0, 0))),
        Position((EMPTY, (3, 3, 3))),
        Position((EMPTY, EMPTY), seat=2),
        Position((EMPTY, EMPTY), (Nudge(0, 3, (0, 0)),)),
        Position((EMPTY, EMPTY), (Nudge(0, 0, (2, 2)),)),
        Position((EMPTY, EMPTY), (Nudge(0, 0, (math.nan, 0)),)),
    ],
)
def test_an_impossible_position_is_refused(position):
    with pytest.raises(Invalid, match="can't stand"):
        state_at(Rules(), position)


@pytest.mark.parametrize("name", ["first-game", "long-table", "two-feet"])
def test_a_lesson_ends_with_the_choice_that_the_expert_would_make(name):
    _, lesson = find_scenario(f"topple-towers/{name}")
    rules, step = Rules(**lesson.rules), lesson.steps[-1]
    state = state_at(rules, msgspec.convert(step.position, Position))
    best = GAME.advise(Decision(rules, 0, GAME.view(state, 0), GAME.offers(state, 0))).options[0]
    assert kind_of(best.action) == step.solution[0]["type"]


def test_the_trick_shots_are_those_that_the_tool_makes():
    made = [
        puzzle(design, order, shot["steps"][0]["solution"][0])
        for order, (design, shot) in enumerate(zip(DESIGNS, SHOTS, strict=True), 1)
    ]
    assert json.loads(json.dumps(made)) == SHOTS
    assert len(SHOTS) >= 10
    assert {shot["grade"] for shot in SHOTS} == {1, 2, 3}


@pytest.mark.parametrize("shot", SHOTS, ids=lambda shot: shot["name"])
def test_a_trick_shot_forgives_a_finger_and_other_rounding(shot):
    solution, shake = shot["steps"][0]["solution"][0], Random(1)
    for error in (-0.5, 0, 0.5):
        assert solves(
            shot, Flick(solution["side"], solution["direction"] + error, solution["strength"]), shake
        )
        assert not solves(shot, None, shake)
