"""Firing, and how the rules judge what the physics engine reports."""

import math

import pytest

from tests.games.brick_battles.battle import (
    FALLEN,
    MISS,
    SHOVED,
    Battle,
    henchman,
    hit,
    lying,
    panel,
    side_of,
    soldier,
    wall,
)
from tumbledown.core.game import Result
from tumbledown.games.brick_battles import actions as a
from tumbledown.games.brick_battles.artillery.physics_result import PhysicsResult
from tumbledown.games.brick_battles.battlefield.pieces import Pickup, Turret
from tumbledown.physics import Pose


def attack(*things, **rules):
    return Battle(*things, phase="attacking", **rules)


def tilted(degrees):
    half = math.radians(degrees) / 2
    return Pose((5.0, 5.0, 0.3), (math.sin(half), 0.0, 0.0, math.cos(half)))


def test_each_launcher_fires_once_and_only_in_attacking():
    Battle().refuses(a.Fire("KL1", 90, 30, 0.5), "phase")
    battle = attack().fire("KL1")
    battle.refuses(a.Fire("KL1", 90, 30, 0.5), "one-shot")
    battle.refuses(a.Fire("VL1", 90, 30, 0.5), "own-guns")
    battle.refuses(a.Fire("KL2", 90, 30, 1.5), "aim")
    assert battle.fire("KL2").state.acting == (1,)


def test_firing_a_turret_forfeits_the_launchers():
    crews = [henchman(f"K{n}", (n, 6), manning_since=1) for n in (1, 2)]
    battle = attack(*crews, Turret("KT1", 0, (1, 6)), Turret("KT2", 0, (2, 6)))
    forfeits = {gun.id: gun.forfeits for gun in battle.view.guns if gun.forfeits}
    assert forfeits == {"KT1": ("KL1", "KL2"), "KT2": ("KL1", "KL2")}
    assert not any(gun.forfeits for gun in battle.fire("KT1").view.guns)
    battle.refuses(a.Fire("KL1", 90, 30, 0.5), "tower-first")
    battle.refuses(a.Fire("KT1", 90, 30, 0.5), "one-shot")


@pytest.mark.parametrize(("degrees", "lost"), [(0, False), (59, False), (61, True), (180, True)])
def test_an_enemy_tilted_past_sixty_degrees_is_removed_and_a_shoved_one_returns(degrees, lost):
    figure = soldier("V1", (5, 30))
    assert attack(figure).fire("KL1", hit("V1", pose=tilted(degrees)))["V1"] == (None if lost else figure)


def test_an_enemy_is_removed_if_knocked_off_the_field_or_over_by_a_brick():
    battle = attack(soldier("V1", (0, 30)), soldier("V2", (5, 31), "bomb"), *wall("VW1", (4, 30)))
    assert battle.fire("KL1", PhysicsResult(gone=("V1",), strikes=(("ball", "V1"),)))["V1"] is None
    strikes = (("ball", "VW1.8"), ("VW1.8", "V2"))
    assert (
        battle.fire("KL2", PhysicsResult({"VW1.8": lying((9, 33)), "V2": FALLEN}, strikes=strikes))["V2"]
        is None
    )
    assert not battle.state.board.pickups


def test_own_figures_are_stood_up_unless_friendly_fire_is_on():
    figure = soldier("K1", (5, 10))
    assert attack(figure).fire("KL1", hit("K1"))["K1"] == figure
    assert attack(figure, friendly_fire=True).fire("KL1", hit("K1"))["K1"] is None


def test_a_figure_whose_square_is_buried_takes_the_nearest_free_one_and_leaves_its_turret():
    battle = attack(
        henchman("V1", (5, 31), manning_since=1), Turret("VT1", 1, (5, 31)), *wall("VW1", (4, 30))
    )
    battle.fire("KL1", PhysicsResult({"VW1.7": lying((5, 31)), "V1": SHOVED}, strikes=(("ball", "VW1.7"),)))
    assert (battle["V1"].at, battle["V1"].manning_since) == ((5, 32), None)


def test_debris_stays_where_it_falls_blocks_the_way_and_moves_only_with_a_later_shot():
    battle = attack(soldier("K1", (9, 31)), *wall("VW1", (4, 30))).fire(
        "KL1", hit("VW1.7", pose=lying((9, 33)))
    )
    assert [brick.id for brick in battle.state.board.bricks if brick.kind == "debris"] == ["VW1.7"]
    battle.skip_to(3, "movement").refuses(a.Move("K1", (9, 35)), "straight-line")
    battle.skip_to(3, "attacking").fire("KL1", hit("VW1.7", pose=lying((15, 33))))
    assert (9, 35) in battle.skip_to(4, "movement").reach("K1")


@pytest.mark.parametrize("plant", ["VP1", "KP1"])
def test_either_side_s_shot_can_put_a_power_plant_out(plant):
    battle = attack()
    assert not battle.fire("KL1", hit(plant, pose=SHOVED))[plant].out
    assert battle.fire("KL2", hit(plant))[plant].out
    assert battle.view.teams[side_of(plant)].plants_standing == 1


def test_the_last_enemy_figure_s_fall_wins_and_both_sides_at_once_is_a_draw():
    figures = soldier("K1", (5, 29)), soldier("V1", (5, 30))
    assert attack(*figures, spares=False).fire("KL1", hit("V1", "K1")).state.result == Result(
        0, "elimination"
    )
    both = attack(*figures, spares=False, friendly_fire=True).fire("KL1", hit("V1", "K1"))
    assert both.state.result == Result(None, "draw")


def test_the_drinking_tally_counts_shots_that_miss_the_field_and_figures_lost():
    battle = attack(soldier("V1", (5, 30)), soldier("V2", (6, 30)), drinking=True)
    assert battle.fire("KL1", PhysicsResult(gone=("ball",))).view.drinks == (1, 0)
    assert battle.fire("KL2", hit("V1", "V2")).view.drinks == (1, 2)
    assert battle.fire("VL1", MISS).view.drinks == (1, 2)
    assert attack().fire("KL1", PhysicsResult(gone=("ball",))).view.drinks is None


@pytest.mark.parametrize("pose", [FALLEN, SHOVED])
def test_a_shield_absorbs_one_whole_shot(pose):
    battle = attack(soldier("V1", (5, 30), "shield")).fire("KL1", hit("V1", pose=pose))
    assert (battle["V1"], battle.used) == (soldier("V1", (5, 30)), ["shield"])
    assert battle.fire("KL2", hit("V1"))["V1"] is None


def test_a_shield_is_not_wasted_on_a_harmless_friendly_shot():
    assert attack(soldier("K1", (5, 10), "shield")).fire("KL1", hit("K1"))["K1"].holds == "shield"


def test_any_hit_removes_a_defensive_wall_and_those_whom_its_fall_topples_are_stood_up():
    figures = soldier("V1", (5, 31), "shield"), soldier("V2", (5, 32))
    battle = attack(*figures, panel("VD1", (5, 30)), panel("VD2", (15, 30))).fire(
        "KL1", hit("VD1", "V1", "V2")
    )
    assert (battle["VD1"], battle["V1"], battle["V2"]) == (None, *figures)
    assert battle.fire("KL2", PhysicsResult(strikes=(("ball", "VD2"),)))["VD2"] is None


def test_a_defensive_wall_does_not_save_a_figure_that_the_projectile_itself_hits():
    result = PhysicsResult(
        {"VD1": FALLEN, "V1": FALLEN}, strikes=(("ball", "VD1"), ("VD1", "V1"), ("ball", "V1"))
    )
    assert attack(soldier("V1", (5, 31)), panel("VD1", (5, 30))).fire("KL1", result)["V1"] is None


def test_a_fallen_holder_s_cannon_stays_for_its_own_team_alone():
    battle = attack(soldier("V1", (5, 30), "cannon"), soldier("V2", (5, 33)), soldier("K1", (5, 27))).fire(
        "KL1", hit("V1")
    )
    assert battle.state.board.pickups == (Pickup("VU11", "cannon", (5, 30), only_for=1),)
    assert battle.skip_to(3, "movement").do(a.Move("K1", (5, 30)))["K1"].holds is None
    battle.skip_to(4, "movement").do(a.Move("K1", (5, 27))).skip_to(4, "movement", 1)
    assert battle.do(a.Move("V2", (5, 30)))["V2"].holds == "cannon"
