"""Moving, water, turrets' crews, picking things up, and climbing the tower."""

import math

import pytest
from msgspec.structs import replace

from tests.games.brick_battles.battle import (
    Battle,
    debris,
    henchman,
    panel,
    side_of,
    soldier,
    wall,
)
from tumbledown.core.game import Result
from tumbledown.games.brick_battles import actions as a
from tumbledown.games.brick_battles import events as e
from tumbledown.games.brick_battles.battlefield.ground import covers
from tumbledown.games.brick_battles.battlefield.pieces import Brick, Pickup, Turret
from tumbledown.physics import Pose


@pytest.mark.parametrize(("make", "allowance"), [(soldier, 8), (henchman, 4)])
def test_a_figure_reaches_every_square_within_its_allowance(make, allowance):
    circle = {(x, y) for x in range(24) for y in range(46) if 0 < math.dist((x, y), (12, 12)) <= allowance}
    assert Battle(make("K1", (12, 12))).reach("K1") == circle


def test_each_figure_moves_once_and_only_by_its_own_player():
    battle = Battle(soldier("K1", (12, 12)), soldier("V1", (5, 30)))
    battle.refuses(a.Move("K1", (12, 3)), "allowance")
    battle.refuses(a.Move("K9", (-1, 0)), "field")
    battle.refuses(a.Move("V1", (5, 31)), "own-figures")
    battle.do(a.Move("K1", (12, 13))).refuses(a.Move("K1", (12, 14)), "one-move")
    assert battle.view.yet_to_move == ("K9",)


@pytest.mark.parametrize(
    ("figure", "furthest"),
    [
        (soldier("K1", (5, 20)), 24),
        (soldier("K1", (5, 17)), 22),
        (soldier("K1", (5, 22)), 27),
        (henchman("K1", (5, 21)), 23),
    ],
)
def test_water_counts_double(figure, furthest):
    assert max(y for x, y in Battle(figure).reach("K1") if x == 5) == furthest


def test_a_swimmer_has_no_legs_until_it_lands():
    battle = Battle(soldier("K1", (5, 20))).do(a.Move("K1", (5, 24)))
    assert battle["K1"].stance == "swimming"
    assert max(x for x, y in battle.skip_to(3, "movement").reach("K1") if y == 24) == 9
    assert battle.do(a.Move("K1", (5, 26)))["K1"].stance == "one-leg"


@pytest.mark.parametrize(
    "obstacle",
    [
        [soldier("V1", (5, 12))],
        wall("KW1", (4, 12)),
        [debris("KW1.0", (5, 12))],
        [debris("R0", (5, 12), "radioactive")],
        [panel("VD1", (5, 12))],
    ],
)
def test_enemies_walls_and_loose_bricks_block_the_line(obstacle):
    battle = Battle(soldier("K1", (5, 10)), *obstacle)
    battle.refuses(a.Move("K1", (5, 14)), "straight-line")
    battle.refuses(a.Move("K1", (5, 12)), "free-square")
    assert (5, 11) in battle.reach("K1")


def test_buildings_block_the_line_even_as_ruins():
    battle = Battle(soldier("K1", (8, 1)), out=["KP1"])
    battle.refuses(a.Move("K1", (15, 1)), "straight-line")
    battle.refuses(a.Move("K1", (2, 1)), "straight-line")


def test_a_friend_can_be_passed_but_not_stood_on():
    battle = Battle(soldier("K1", (5, 10)), soldier("K2", (5, 12)))
    battle.refuses(a.Move("K1", (5, 12)), "free-square")
    assert (5, 14) in battle.reach("K1")


@pytest.mark.parametrize(
    ("pose", "squares"),
    [
        (Pose((3.2, 2.4, 0.48)), {(1, 1), (2, 1)}),
        (Pose.upright(2.4, 3.2, 0.48, 90), {(1, 1), (1, 2)}),
        (Pose.upright(3.2, 3.2, 0.48, 45), {(1, 1), (2, 2)}),
        (Pose((2.4, 2.4, 1.6), (0, 0.70711, 0, 0.70711)), {(1, 1)}),
        (Pose((3.2, 3.2, 0.8), (0.70711, 0, 0, 0.70711)), set()),
    ],
)
def test_a_loose_brick_blocks_the_squares_whose_centres_it_covers(pose, squares):
    assert set(covers(Brick("R0", 2, pose, "debris"))) == squares


def test_a_figure_picks_up_what_it_ends_on_whoever_placed_it_but_not_what_it_passes():
    battle = Battle(soldier("K1", (5, 10)), Pickup("KU1", "bomb", (5, 11)), Pickup("VU1", "shield", (5, 12)))
    battle.do(a.Move("K1", (5, 12)))
    assert (battle["K1"].holds, battle["VU1"], battle["KU1"].item) == ("shield", None, "bomb")


def test_a_figure_holds_one_power_up_and_may_swap_once():
    battle = Battle(soldier("K1", (5, 10), "bomb"), Pickup("KU1", "shield", (5, 12)))
    battle.refuses(a.Swap("K1"), "swap")
    assert battle.do(a.Move("K1", (5, 12)))["K1"].holds == "bomb"
    assert battle.do(a.Swap("K1"))["K1"].holds == "shield"
    assert [(p.item, p.at) for p in battle.state.board.pickups] == [("bomb", (5, 12))]
    battle.refuses(a.Swap("K1"), "swap")


@pytest.mark.parametrize("turret", ["KT1", "VT1"])
def test_a_turret_fires_from_the_round_after_it_is_manned(turret):
    battle = Battle(soldier("K1", (5, 10)), Turret(turret, side_of(turret), (5, 12))).do(
        a.Move("K1", (5, 12))
    )
    assert [(event.figure, event.turret) for event in battle.told(e.Manned)] == [("K1", turret)]
    assert battle["K1"].stance == "one-leg"
    battle.skip_to(2, "attacking").refuses(a.Fire(turret, 90, 30, 0.5), "turret-crew")
    assert battle.skip_to(3, "attacking").fire(turret).told(e.Fired)


def test_a_new_crew_must_wait_again():
    battle = Battle(
        soldier("K1", (5, 12), manning_since=1), soldier("K2", (5, 10)), Turret("KT1", 0, (5, 12))
    )
    battle.do(a.Move("K1", (6, 12))).do(a.Move("K2", (5, 12))).skip_to(2, "attacking")
    battle.refuses(a.Fire("KT1", 90, 30, 0.5), "turret-crew")


@pytest.mark.parametrize(
    "figure", [soldier("K1", (11, 38)), henchman("K1", (11, 42)), soldier("K1", (11, 30), "boots")]
)
def test_the_climb_takes_four_bricks_from_the_foot(figure):
    x, y = figure.at
    Battle(replace(figure, at=(x, y - 1)), out=["VP1", "VP2"]).refuses(a.Climb("K1"), "climb")
    battle = Battle(figure, out=["VP1", "VP2"]).do(a.Climb("K1"))
    assert (battle.state.result, battle.view.phase) == (Result(0, "tower"), "over")


def test_both_power_plants_must_be_out_unless_the_house_says_otherwise():
    runner = soldier("K1", (11, 40))
    Battle(runner, out=["VP1", "KP1", "KP2"]).refuses(a.Climb("K1"), "power-plants")
    assert Battle(runner, power_plants=False).do(a.Climb("K1")).state.result == Result(0, "tower")


def test_a_wall_at_the_foot_keeps_a_climber_out():
    Battle(soldier("K1", (11, 39)), *wall("VW1", (10, 42)), power_plants=False).refuses(
        a.Climb("K1"), "climb"
    )
