from random import Random

import pytest
from msgspec.structs import replace
from scipy import stats

from tests.lab.bench import RowKeeper, one_thread, plan_of, playtest, said
from tests.lab.tiny import Race
from tumbledown.core.errors import Invalid
from tumbledown.core.registry import load_game
from tumbledown.lab.plan import read_variants
from tumbledown.lab.report.layout import lay_out
from tumbledown.lab.run import run_playtest
from tumbledown.lab.words import subject


def test_variants_play_the_same_seeds_and_are_compared_game_by_game():
    keeper = RowKeeper()
    result = playtest(games=60, vary=["goal=3,4"], listener=keeper, extras=False)
    before, after = ([row for series, row in keeper.rows if series.variant == place] for place in (0, 1))
    assert [row.seed for row in before] == [row.seed for row in after]

    [turns] = [one for one in result.comparisons if one.topic == "turns"]
    expected = stats.ttest_rel([row.turns for row in after], [row.turns for row in before])
    assert (turns.difference.low, turns.difference.high) == pytest.approx(
        tuple(expected.confidence_interval())
    )
    assert turns.more_than_noise
    assert turns.p > expected.pvalue
    assert "Compared with goal=3: turns a game up from" in said(result)["difference"]


def test_a_name_in_two_groups_gives_two_distinct_rows():
    [one] = [one for one in playtest(vary=["goal=3,4"], extras=False).comparisons if one.topic == "turns"]
    cannons = [replace(one, topic="usage", group=group, name="cannon") for group in ("guns", "power_ups")]
    assert [subject(plan_of(), each) for each in cannons] == [
        "uses of “cannon” a game (guns)",
        "uses of “cannon” a game (power-ups)",
    ]


def test_a_rule_that_changes_nothing_shows_no_difference():
    result = playtest(vary=["colour=green,pink"])
    assert result.comparisons == []
    assert "nothing differs by more than noise" in said(result)["no-difference"]


def test_noise_is_seldom_called_real_however_much_is_compared():
    runs = [playtest(games=20, seed=seed, vary=["shuffles=0,3,6,9"], extras=False) for seed in range(60)]
    tempting = sum(
        any(one.difference.low > 0 or one.difference.high < 0 for one in run.comparisons) for run in runs
    )
    fooled = sum(any(one.more_than_noise for one in run.comparisons) for run in runs)
    assert tempting >= 15
    assert fooled <= 5


def test_several_rules_are_compared_one_at_a_time():
    plan = plan_of(vary=["Goal = 2, 3", "flags=1,2/3"])
    labels = [variant.label for variant in plan.variants]
    assert plan.variants[0].rules.flags == (1, 2)
    assert [(labels[one], labels[other]) for one, other in plan.pairs] == [
        ("goal=2, flags=3", "goal=2, flags=1,2"),
        ("goal=3, flags=1,2", "goal=2, flags=1,2"),
        ("goal=3, flags=3", "goal=2, flags=3"),
        ("goal=3, flags=3", "goal=3, flags=1,2"),
    ]


class Echoing(Race):
    """It counts each sprint under two more names, and has many measures that are only noise."""

    def usage(self, event):
        return [*super().usage(event), (event.seat, "again", event.gait), (event.seat, "more", event.gait)]

    def measures(self, state):
        return {f"noise-{k}": Random(f"{k}{state}").random() for k in range(300)}


def test_headline_figures_are_their_own_family_and_a_repeat_counts_once():
    result = playtest(games=14, game=Echoing(), vary=["goal=3,4"], extras=False)
    [turns] = [one for one in result.comparisons if one.topic == "turns"]
    assert turns.headline_p < 0.05 < turns.p
    assert turns.more_than_noise
    assert [one.repeats for one in result.comparisons if one.name == "sprint"] == [False, True, True]
    report = lay_out(result)
    assert report.answer[0].startswith("goal=4 against goal=3: turns a game up from")
    [details] = next(section.panels for section in report.sections if section.title == "Details")
    assert [row[0] for row in details.rows if "sprint" in row[0]] == ["Gaits: sprint"]


def test_two_games_give_no_impossible_range():
    runs = [playtest(games=2, seed=seed, vary=["shuffles=0,3"], extras=False) for seed in range(12)]
    shares = [one.difference for run in runs for one in run.comparisons if one.topic == "first_player"]
    assert {(one.low, one.high) for one in shares} >= {(-1, 1)}
    assert all(-1 <= one.low <= one.high <= 1 for one in shares)


def test_an_impossible_combination_is_left_out_and_named():
    game, left_out = load_game("topple-towers"), {}
    variants = read_variants(game, {"pool": 12}, ["towers=3,4", "height=3,4"], left_out=left_out)
    plan = replace(
        plan_of("builder,builder", 2, game=game, extras=False), variants=variants, left_out=left_out
    )
    assert plan.pairs == [(1, 0), (2, 0)]
    remark = lay_out(run_playtest(plan, one_thread())).remarks[0]
    assert (remark.about, remark.badge) == ("towers=4, height=4", "Left out")
    with pytest.raises(Invalid, match="A pool of 3 dice"):
        read_variants(game, {"pool": 3}, ["towers=3,4"], left_out={})


def test_the_only_possible_combination_is_played():
    game, left_out = load_game("topple-towers"), {}
    variants = read_variants(game, {}, ["towers=3,4", "height=3,4"], left_out=left_out)
    plan = replace(
        plan_of("builder,builder", 2, game=game, extras=False), variants=variants, left_out=left_out
    )
    result = run_playtest(plan, one_thread())
    assert [summary.games for summary in result.variants] == [2]
    assert [remark.badge for remark in lay_out(result).remarks].count("Left out") == 3


@pytest.mark.parametrize(
    ("vary", "words"),
    [
        (["goal"], "NAME=VALUE,VALUE"),
        (["gaol=1,2"], "Did you mean 'goal'"),
        (["goal=2"], "at least two values"),
        (["flags=1,2"], "'/' between them"),
        (["goal=2,2.0"], "the same rules"),
        (["goal=2,two"], "whole number from 1 to 99"),
        (["goal=1,2", "goal=3,4"], "varied twice"),
        (["goal=1,2,3,4,5", "limit=1,2,3,4,5"], "25 combinations"),
    ],
)
def test_faulty_sweeps_are_explained(vary, words):
    with pytest.raises(Invalid, match=words):
        plan_of(vary=vary)
