import subprocess
import sys
from functools import partial
from itertools import chain, repeat
from types import SimpleNamespace

import pytest

from tests.lab.bench import Stopper, playtest, study
from tests.lab.planted import GOALS, OPTIMUM, Field
from tests.lab.tiny import Race
from tumbledown.core.errors import Invalid
from tumbledown.core.rule_files import read_rule_file
from tumbledown.lab.report.drawn import draw_report
from tumbledown.lab.tune.plan import TunePlan, read_goals, read_varied, usual_trials

BOTH = ["width=0..20", "depth=0..20"]


def tune(vary, goals=GOALS, seed=1, *, game=None, games=30, listener=None, seconds=None):
    game = game or Field()
    varied = read_varied(game, vary)
    asked = {"varied": varied, "goals": read_goals(goals), "trials": usual_trials(varied), "seconds": seconds}
    plan = TunePlan(game=game, fixed={}, players=("keen", "keen"), games=games, seed=seed, **asked)
    return study(plan, listener)


@pytest.fixture(scope="module")
def planted():
    return tune(BOTH)


def test_a_planted_optimum_is_found_in_a_quarter_of_the_grids_games_and_holds_on_fresh_seeds(
    planted, tmp_path
):
    best = planted.json["best"][0]
    assert planted.json["games"] <= planted.json["grid"] * 30 / 4
    (file := tmp_path / "tuned.toml").write_text(planted.rule_file)
    assert read_rule_file(Field(), file) == OPTIMUM
    assert planted.report.answer[0] == "Play with width=14, depth=6."

    fresh = playtest(games=1000, seed=99, game=Field(), rules=best["rules"], extras=False).variants[0]
    for name, value in ("turns", fresh.turns.mean), ("crowding", fresh.measures["crowding"].value):
        assert value == pytest.approx(planted.json["goals"][name], abs=0.3)
        assert value == pytest.approx(best["figures"][name]["value"], abs=0.8)
    [searched] = [one for one in planted.json["trials"] if one["rules"] == best["rules"]]
    assert (searched["confirmed"], best["confirmed"], best["games"]) == (False, True, 120)


def test_each_rule_has_a_curve_through_the_best(planted):
    curve = planted.json["curves"]["width"]
    assert {one["rules"]["depth"] for one in curve} == {6}
    assert {0, 5, 10, 14, 15, 20} <= {one["rules"]["width"] for one in curve}
    assert [bool(card.chart) for card in draw_report(planted.report).chapters[1].cards] == [True] * 4


def test_a_seed_repeats_the_search(planted):
    assert tune(BOTH).json == planted.json


def test_a_goal_out_of_reach_is_called_missed_and_refused_settings_are_left_out():
    result = tune(["width=17..20", "depth=18,19"], ["turns=200"], games=4)
    assert result.report.answer[0] == "The nearest setting found is width=18, depth=18."
    assert result.report.answer[1].endswith("The goal of 200 is missed.")
    assert len(result.json["left_out"]) == 5


def test_comebacks_and_the_first_player_can_be_goals():
    result = tune(["goal=1,9"], ["comebacks=25%", "First-Player=0.5"], game=Race())
    assert result.json["best"][0]["settings"] == {"goal": "9"}
    assert draw_report(result.report).chapters[1].cards[0].chart


def test_a_stopped_search_reports_its_best_as_unconfirmed():
    result = tune(BOTH, listener=Stopper(100))
    assert (result.ending.stopped, result.json["best"][0]["confirmed"]) == ("interrupt", False)
    assert "before the best settings were confirmed" in result.report.notice


def test_a_search_that_is_short_of_time_plays_smaller_trials_to_its_end_and_can_be_repeated():
    hurried = tune(["width=0..20"], games=1000, seconds=1e-9)
    [games] = {trial["games"] for trial in hurried.json["trials"]}
    assert games < 1000
    assert hurried.json["best"][0]["confirmed"]
    assert f"had the {games} games that there was time for" in hurried.report.notice
    assert f"--games {games} " in hurried.report.command
    assert hurried.json == tune(["width=0..20"], games=games).json | {"stopped": "time"}


def test_the_time_that_workers_take_to_start_doesnt_shorten_the_trials(monkeypatch):
    clock = SimpleNamespace(monotonic=partial(next, chain([0], repeat(1000))))
    monkeypatch.setattr("tumbledown.lab.rounds.time", clock)
    result = tune(["width=1,2"], seconds=60).json
    assert (result["stopped"], result["trials"][0]["games"]) == (None, 30)


@pytest.mark.parametrize(
    ("typed", "start", "values"),
    [
        ("slope=10..24", ("10", "10.5"), 29),
        ("slope = 0.1 - 0.3", ("0.1", "0.11"), 21),
        ("width=3..8:2", ("3", "5"), 4),
        ("colour=red,blue", ("red", "blue"), 2),
    ],
)
def test_a_range_becomes_round_steps(typed, start, values):
    [rule] = read_varied(Field(), [typed])
    assert (rule.labels[:2], len(rule.values)) == (start, values)


@pytest.mark.parametrize(
    ("vary", "goals", "words"),
    [
        ([], GOALS, "Name a house rule"),
        (BOTH, [], "Name a goal"),
        (["width=9..3"], GOALS, "must rise"),
        (["width=3..99"], GOALS, "from 0 to 20"),
        (["width=a..b"], GOALS, "LOW..HIGH"),
        (["width=1..9:0"], GOALS, "above 0"),
        (["colour=1..3"], GOALS, "isn't a number"),
        (["width=19,20", "depth=19,20"], GOALS, "refuses every setting.*too big"),
        (BOTH, ["turns"], "FIGURE=NUMBER"),
        (BOTH, ["first_player=50"], "is a share"),
        (BOTH, ["crowdng=3"], "Did you mean 'crowding'"),
    ],
)
def test_faulty_searches_are_explained(vary, goals, words):
    with pytest.raises(Invalid, match=words):
        tune(vary, goals)


def test_only_a_search_loads_optuna():
    code = "import sys, tumbledown.cli.main, tumbledown.lab.studies; sys.exit('optuna' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
