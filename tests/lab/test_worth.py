import re

import pytest
from msgspec.structs import replace

from tests.lab.bench import Stopper, study
from tests.lab.tiny import Race, RaceRules
from tumbledown.core.actions import Purchase
from tumbledown.core.errors import Invalid
from tumbledown.core.parts import adaptation_of
from tumbledown.core.registry import load_game
from tumbledown.lab.figures import Figure
from tumbledown.lab.pairs import PairedScore
from tumbledown.lab.report.drawn import draw_report
from tumbledown.lab.rounds import Ending
from tumbledown.lab.schedule import paired_series
from tumbledown.lab.seating import seat_audience, seat_bots
from tumbledown.lab.worth.plan import WorthPlan, read_options
from tumbledown.lab.worth.report import lay_out_worth
from tumbledown.lab.worth.run import OptionWorth, Worth
from tumbledown.match.bots import make_bot
from tumbledown.match.runner import Runner

THROWDOWN, BATTLES = load_game("throwdown"), load_game("brick-battles")
# The chance of winning a round with a d4 and a d6, without a stance. These come from value iteration over
# the rules engine's own outcomes, with SciPy's HiGHS for each matrix, and none of the solver.
WITHOUT = {"riposte": 0.430145, "block": 0.339628}


def plan_of(game, player, options, games, **rules):
    rules = game.rules_type(**rules)
    options = read_options(game, rules, options)
    return WorthPlan(game=game, rules=rules, player=player, options=options, games=games, seed=1)


def worth(*arguments, **rules):
    return {one["name"]: one for one in study(plan_of(*arguments, **rules)).json["options"]}


def test_play_agrees_with_the_exact_value_of_the_restricted_game():
    found = worth(THROWDOWN, "expert", ["Riposte, block"], 1000, dice=(4, 6), rounds_to_win=1)
    for stance, chance in WITHOUT.items():
        one, points = found[stance], 50 - 100 * chance
        assert one["exact"] == pytest.approx(points, abs=1e-3)
        assert abs(one["points"]["value"] - points) < one["points"]["high"] - one["points"]["low"] < 6
        assert (one["adapts"], one["more_than_noise"]) == (True, True)


def test_the_exact_value_is_of_the_whole_match():
    rules, a_round = THROWDOWN.rules_type(dice=(4, 6)), WITHOUT["riposte"]
    adapted = adaptation_of(THROWDOWN, rules, "riposte", make_bot(THROWDOWN, "expert"))
    assert adapted.win_chance == pytest.approx(a_round**2 * (3 - 2 * a_round), abs=1e-5)


@pytest.mark.parametrize(
    ("game", "player", "option", "rules"),
    [(Race(), "keen", "rest", {}), (THROWDOWN, "expert", "block", {"dice": (8,)})],
)
def test_an_option_that_does_nothing_is_worth_nothing(game, player, option, rules):
    one = worth(game, player, [option], 100, **rules)[option]
    assert (one["points"]["value"], one["more_than_noise"]) == (0, False)
    assert -3 < one["points"]["low"] < 0 < one["points"]["high"] < 3


def test_any_game_has_its_kinds_of_action_as_options_and_one_may_do_harm():
    result = study(plan_of(Race(), "lazy", [], 300))
    assert [one["name"] for one in result.json["options"]] == ["dash", "rest"]
    assert result.report.answer[0].startswith("Dash is worth 50 points")
    assert re.fullmatch(r"Rest does these bots harm: .* \([\d.]+ to [\d.]+\)\.", result.report.answer[1])
    assert "don't adapt" in result.report.remarks[0].text
    assert draw_report(result.report).chapters[0].cards[0].chart


def played(game, rules, player, number, **change):
    series = paired_series(rules, (player, player), 1, 2, **change)
    bots, audience = seat_bots(game, series, number), seat_audience(game, series, number)
    runner = Runner(game, rules, bots, series.seed(number), audience=audience)
    runner.finish()
    return runner


@pytest.mark.parametrize(
    ("player", "stance"), [("casual", "attack"), ("expert", "attack"), ("expert", "block")]
)
@pytest.mark.parametrize("side", [0, 1])
def test_only_the_denied_side_goes_without(player, stance, side):
    rules = THROWDOWN.rules_type(dice=(4, 6), criticals=True, rounds_to_win=10)
    moves = played(THROWDOWN, rules, player, side, denied=stance).moves
    assert {move.actor for move in moves if getattr(move.action, "stance", "") == stance} == {1 - side}


def test_a_bought_item_is_granted_once_or_never_arrives():
    rules = BATTLES.rules_type(map="skirmish", round_limit=5)

    def bought(number, **change):
        moves = played(BATTLES, rules, "random", number, **change).moves
        return [move.action for move in moves if isinstance(move.action, Purchase)]

    usual = bought(0)
    assert bought(usual[0].side, denied=usual[0].item) == [one for one in usual if one != usual[0]]
    assert bought(1, granted="extra-henchman") == [Purchase(1, "extra-henchman"), *usual]
    assert bought(1, granted="cannon", copies=3).count(Purchase(1, "cannon")) >= 3


def test_granting_denies_nothing_and_gives_the_points_for_each_copy(monkeypatch):
    monkeypatch.setattr(PairedScore, "figure", lambda score: Figure(0.8, 0.65, 0.95, score.games))
    plan = plan_of(
        BATTLES, "random", ["boots", "atomic-bomb"], 2, map="skirmish", round_limit=1, price_boots=4
    )
    result = study(replace(plan, grant=3))
    found = {one["name"]: (one["points"], one["granted"]["value"]) for one in result.json["options"]}
    assert found == {"boots": (None, pytest.approx(10)), "atomic-bomb": (None, pytest.approx(30))}
    [panel] = result.report.sections[0].panels
    assert [row[:2] for row in panel.rows] == [
        ["Atomic Bomb", str(plan.rules.price_atomic_bomb)],
        ["Boots", "4"],
    ]
    assert "--grant 3" in result.report.command


def test_only_what_is_sold_can_be_granted():
    with pytest.raises(Invalid, match="doesn't sell 'shield'"):
        read_options(BATTLES, BATTLES.rules_type(), ["shield"], to_grant=True)
    with pytest.raises(Invalid, match="nothing is sold"):
        read_options(Race(), RaceRules(), [], to_grant=True)


def test_an_item_off_the_line_of_worth_against_price_is_named():
    def item(name, price, points):
        figure = Figure(points, points - 1.5, points + 1.5, 2000)
        return OptionWorth(name, name, Figure(0, -1, 1, 2000), False, 0, False, "", None, price, figure)

    options = [item("Boots", 1, 2), item("Boat", 1, 6), item("Cannon", 2, 4), item("Bomb", 3, 2)]
    report = lay_out_worth(Worth(plan_of(Race(), "keen", [], 2000), 2000, options, Ending()))
    assert report.answer[-1] == "For what it gives, Boat is too cheap and Bomb is too dear."
    assert draw_report(report).chapters[0].cards[1].chart

    options = [item("Boots", 1, 4), item("Cannon", 2, 8), item("Bomb", 5, 0)]
    report = lay_out_worth(Worth(plan_of(Race(), "keen", [], 2000), 2000, options, Ending()))
    assert report.answer[-1] == "For what it gives, Bomb is too dear."

    options = [item("Boots", 1, 1), item("Boat", 1, 0)]
    report = lay_out_worth(Worth(plan_of(Race(), "keen", [], 2000), 2000, options, Ending()))
    assert report.answer[-1].startswith("No price is clearly wrong")

    options = [item("Boots", 1, 2), item("Boat", 1, 3)]
    report = lay_out_worth(Worth(plan_of(Race(), "keen", [], 2000), 2000, options, Ending()))
    assert (
        report.answer[-1] == "No price is clearly wrong, but these games could miss an error of 1.2 points."
    )


def test_a_stopped_study_equals_one_that_asked_for_that_many_games():
    plan = plan_of(Race(), "lazy", ["rest"], 1_000_000)
    stopped = study(plan, Stopper(30)).json
    assert stopped == study(replace(plan, games=stopped["games"])).json | {"stopped": "interrupt"}


def test_a_misspelt_option_is_explained():
    with pytest.raises(Invalid, match="Did you mean 'dash'"):
        read_options(Race(), RaceRules(), ["dahs"])
