"""A scenario's steps, tries and judging, on a small game."""

from random import Random

import pytest
from msgspec import convert, to_builtins

from examples.pig.tumbledown_pig import Hold, Roll
from tests.support.practice_pig import FOLDER, PracticePig
from tumbledown.core.actions import CLOCK, PositionSet, Resign, ScenarioCommand, Timeout
from tumbledown.core.chance import LiveChance
from tumbledown.core.errors import Illegal, Invalid
from tumbledown.core.game import Result
from tumbledown.core.house_rules import parse_rules
from tumbledown.core.registry import load_game
from tumbledown.core.scenario import Scenario
from tumbledown.match.scenarios.match import MOST_ACTIONS, ScenarioMatch
from tumbledown.match.scenarios.patterns import matches
from tumbledown.match.scenarios.proof import faults
from tumbledown.match.scenarios.shipped import read_scenarios

PIG = PracticePig()
[LESSON] = read_scenarios(PIG, FOLDER / "basics.toml")
[PUZZLE] = read_scenarios(PIG, FOLDER / "puzzles.json")
AGAIN, SHOW, NEXT = map(ScenarioCommand, ("again", "show", "next"))
CHANCE = LiveChance(Random(0))


def opened(scenario, game=PIG):
    return ScenarioMatch.open(game, parse_rules(game.rules_type, scenario.rules), scenario, CHANCE)


def play(match, *actions):
    """The learner's actions, each followed by whatever the script does."""
    for action in actions:
        match = match.after(0, action, CHANCE)
        while due := match.progress.due:
            match = match.after(due.actor, due.action, CHANCE)
    return match


def changed(scenario, **fields):
    """With these fields in its first step."""
    plain = to_builtins(scenario)
    plain["steps"][0].update(fields)
    return convert(plain, Scenario)


def test_a_step_with_no_praise_leads_straight_to_the_next():
    match = play(opened(LESSON), Roll())
    assert (match.progress.number, match.progress.status, match.state.at_risk) == (1, "playing", 6)


def test_a_refused_move_gets_its_reason_and_changes_nothing():
    before = play(opened(LESSON), Roll())
    match = play(before, Roll())
    assert (match.state, match.events, match.progress.status) == (before.state, (), "playing")
    assert match.progress.remark == "A 1 would lose them all."


def test_the_replies_come_before_the_praise_and_the_learner_waits_for_them():
    waiting = play(opened(LESSON), Roll()).after(0, Hold(), CHANCE)
    assert (waiting.to_act, waiting.offers(0), waiting.requests) == ((1,), (), ())
    match = play(opened(LESSON), Roll(), Hold())
    assert (match.state.scores, match.state.turns, match.progress.status) == ((6, 0), 2, "solved")
    assert [offer.action for offer in match.offers(0)] == [NEXT]
    with pytest.raises(Illegal):
        play(match, Roll())


def test_a_miss_is_played_out_and_another_try_starts_from_the_same_position():
    third = play(opened(LESSON), Roll(), Hold(), NEXT)
    assert (third.state.scores, third.events) == ((12, 19), (PositionSet(0),))
    missed = play(third, Roll(), Hold())
    assert (missed.progress.status, missed.progress.remark) == ("failed", "They win on their next roll.")
    assert (missed.state.scores, missed.requests) == ((17, 19), ("again", "show"))
    with pytest.raises(Illegal):
        play(missed, NEXT)
    again = play(missed, AGAIN)
    assert (again.state, again.progress.tries, again.progress.remark) == (third.state, 2, "")
    assert play(again, Roll(), Roll()).result == Result(0, "scenario")


def test_show_me_plays_the_solution_but_only_the_learner_can_solve_it():
    shown = play(opened(PUZZLE), Hold(), SHOW)
    assert (shown.state.scores, shown.progress.status, shown.result) == ((20, 19), "shown", None)
    assert play(shown, NEXT).result == Result(None, "scenario", finished=False)
    assert play(shown, AGAIN, Roll()).result == Result(0, "scenario")


def test_a_step_with_nothing_to_do_waits_to_be_read():
    match = opened(changed(LESSON, solution=[]))
    assert (match.progress.number, match.requests) == (0, ("next",))


def test_a_learner_may_resign_and_nobody_else_may_steer():
    match = opened(PUZZLE)
    assert match.after(0, Resign(), CHANCE).result == Result(1, "resignation")
    for actor, action in (1, SHOW), (1, Roll()), (CLOCK, Timeout()):
        with pytest.raises(Illegal):
            match.after(actor, action, CHANCE)


def test_endless_tries_end():
    match = play(opened(PUZZLE), *[Hold(), AGAIN] * (MOST_ACTIONS // 2))
    assert match.result == Result(None, "scenario-limit", finished=False)


def test_scripted_ties_cannot_hang_a_roll_off():
    towers = load_game("topple-towers")
    steps = [{"prompt": "", "rolls": {"d6": [4]}}]
    with pytest.raises(Invalid, match="for ever"):
        opened(convert({"version": 1, "id": "x", "kind": "lesson", "steps": steps}, Scenario), towers)


@pytest.mark.parametrize(
    ("pattern", "yes", "no"),
    [
        ({"a": 1}, {"a": 1, "b": 2}, {"b": 1}),
        ([1, {}], (1, "x"), (1, "x", 2)),
        ({"at_least": 2, "at_most": 3}, 3, 4),
        ({"at_least": 2}, 2.5, None),
        ({"one_of": ["a", "b"]}, "b", "c"),
        ({"not": {"has": {"id": 1}}}, [{"id": 2}], [{"id": 2}, {"id": 1}]),
        ({"length": {"at_least": 1}}, [0], []),
        ({"length": 2}, {"length": 2}, {"length": 3}),
    ],
)
def test_patterns(pattern, yes, no):
    assert matches(pattern, yes)
    assert not matches(pattern, no)


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ({"solution": [{"type": "hold"}]}, "the solution's try is failed"),
        ({"rolls": {}}, "the solution's try is failed"),  # only luck would solve it
        ({"obvious": [{"type": "roll"}]}, "the obvious move should fail, but the try is solved"),
        ({"obvious": [{"type": "jump"}]}, "no next action on offer"),
        ({"obvious": []}, "needs a grade and an obvious move"),
    ],
)
def test_the_proof_finds_each_kind_of_fault(fields, fault):
    assert faults(PIG, LESSON) == faults(PIG, PUZZLE) == []
    assert fault in faults(PIG, changed(PUZZLE, **fields))[0]


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ("version = 1", "version = 2", "format version 2"),
        ("praise =", "prase =", "unknown field `prase`"),
        ("d6 = [6]", "six = [6]", "steps"),
        ('"lesson"', "lesson", "line 2"),
    ],
)
def test_a_bad_file_is_refused_by_name(old, new, error, tmp_path):
    (file := tmp_path / "bad.toml").write_text((FOLDER / "basics.toml").read_text().replace(old, new))
    with pytest.raises(Invalid, match=rf"bad\.toml: .*{error}"):
        read_scenarios(PIG, file)
