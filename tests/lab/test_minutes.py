from statistics import fmean, median

import pytest

from tests.lab.bench import RowKeeper, plan_of, playtest
from tests.lab.tiny import Pennies, Race
from tumbledown.core.errors import Invalid
from tumbledown.core.registry import load_game
from tumbledown.lab.report.layout import lay_out
from tumbledown.lab.timing import DecisionCount
from tumbledown.match.bots import make_bot
from tumbledown.match.match import show_seconds
from tumbledown.match.runner import Runner


class Animated(Race):
    def show_seconds(self, event):
        return 2


def test_minutes_are_the_animations_and_the_decisions_of_the_first_games(monkeypatch):
    monkeypatch.setattr("tumbledown.lab.play.GAMES_TIMED", 25)
    keeper = RowKeeper()
    result = playtest(games=30, game=Animated(), listener=keeper, decision_seconds=4, asks_minutes=True)
    minutes = [row.turns * (2 + 4) / 60 for _, row in keeper.rows[:25]]
    found = result.as_json()["minutes"]
    expected = fmean(minutes), median(minutes), sorted(minutes)[-2]
    assert (found["mean"], found["median"], found["p95"]) == pytest.approx(expected)
    assert "model" in lay_out(result).answer[-1]


@pytest.mark.parametrize(("vary", "words"), [("goal=2,4", "takes from"), ("limit=200,300", "every variant")])
def test_variants_are_told_apart_only_if_their_minutes_differ(vary, words):
    assert words in lay_out(playtest(games=10, vary=[vary], asks_minutes=True)).answer[0]


def test_players_who_choose_at_once_think_at_once():
    assert playtest("tosser,tosser", 3, game=Pennies(), extras=False).variants[0].minutes.decisions == 1
    count = DecisionCount()
    for seat, to_act in [(0, (0, 1))] * 3 + [(1, (1,))] * 2 + [(0, (0,)), (1, (1,))]:
        count.add(seat, to_act)
    assert count.total == 5


def test_a_shot_takes_as_long_as_the_page_shows_it():
    game, keeper = load_game("topple-towers"), RowKeeper()
    playtest("casual,casual", 6, game=game, listener=keeper, extras=False)
    series, row = next(one for one in keeper.rows if one[1].measures["hits"])
    watched = Runner(game, series.rules, [make_bot(game, "casual")] * 2, row.seed, film=True)
    shown = sum(show_seconds(game, event) for match in watched for event in match.events)
    assert row.pace.shown_seconds == pytest.approx(shown)


@pytest.mark.parametrize("seconds", [-1, float("nan"), 1e9])
def test_an_impossible_time_for_a_decision_is_refused(seconds):
    with pytest.raises(Invalid, match="A decision takes"):
        plan_of(decision_seconds=seconds)
