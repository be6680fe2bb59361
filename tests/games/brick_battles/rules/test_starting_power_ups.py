"""The Trident, Wrench, Pickaxe, Bomb and Defensive Wall. The Shield is with whatever strikes it."""

import math

import pytest

from tests.games.brick_battles.battle import (
    FIELD,
    Battle,
    debris,
    henchman,
    panel,
    soldier,
    wall,
)
from tumbledown.games.brick_battles import actions as a
from tumbledown.games.brick_battles import events as e
from tumbledown.games.brick_battles.battlefield.pieces import Pickup, Turret


@pytest.mark.parametrize("make", [soldier, henchman])
def test_a_trident_swims_eight_bricks_in_the_next_movement(make):
    battle = Battle(make("K1", (5, 20)), Pickup("KU1", "trident", (5, 21))).do(a.Move("K1", (5, 21)))
    battle.skip_to(3, "movement").refuses(a.Move("K1", (14, 21)), "allowance")
    battle.do(a.Move("K1", (13, 21)))
    assert (battle.used, battle["K1"].holds) == (["trident"], None)


@pytest.mark.parametrize("item", ["trident", "boots", "boat"])
@pytest.mark.parametrize("action", [a.Move("K1", (5, 11)), a.EndTurn()])
def test_a_movement_power_up_is_gone_after_one_movement_unless_the_house_keeps_it(item, action):
    figure = soldier("K1", (5, 10), item, due=2)
    battle = Battle(figure).do(action)
    assert (battle["K1"].holds, battle.used) == (None, [])
    assert Battle(figure, movement_items="until-used").do(action)["K1"].holds == item


def test_a_kept_movement_power_up_is_spent_when_it_helps():
    battle = Battle(soldier("K1", (5, 5), "boots"), movement_items="until-used").do(a.Move("K1", (5, 14)))
    assert (battle.used, battle["K1"].holds) == (["boots"], None)


def broken_wall():
    site, *bricks = wall("KW1", (4, 10))
    return site, *bricks[:7], debris("KW1.7", (15, 15)), debris("VW1.7", (5, 11))


def test_a_wrench_does_three_jobs_anywhere():
    things = *broken_wall(), Turret("KT1", 0, (20, 6), out=True), debris("R0", (20, 30), "radioactive")
    battle = Battle(soldier("K1", (1, 40), "wrench"), *things, out=["KP2"])
    battle.refuses(a.Repair("K1", "KP1"), "wrench")
    assert battle.do(a.Repair("K1", "KP2")).used == ["wrench"]
    battle.do(a.Repair("K1", "KT1")).do(a.Repair("K1", "KW1"))
    assert not battle["KP2"].out
    assert not battle["KT1"].out
    assert battle.state.board.bricks == (battle["R0"], *wall("KW1", (4, 10))[1:])
    battle.refuses(a.Clear("K1", (20, 30)), "power-up")


def test_a_wrench_s_unused_jobs_go_with_the_turn():
    battle = Battle(soldier("K1", (1, 40), "wrench"), out=["KP1", "KP2"]).do(a.Repair("K1", "KP2"))
    assert battle.do(a.EndTurn())["K1"].holds is None


def test_a_wrench_clears_radioactive_bricks_and_debris_within_two_bricks():
    near = (
        debris("R0", (5, 15), "radioactive"),
        debris("R1", (7, 15), "radioactive"),
        debris("VW1.0", (4, 14)),
    )
    battle = Battle(
        soldier("K1", (5, 12), "wrench"), *near, debris("R2", (7, 16), "radioactive"), *wall("KW1", (1, 16))
    )
    [preview] = [preview for preview in battle.view.previews if preview.at == (5, 15)]
    [cleared] = battle.do(a.Clear("K1", (5, 15))).told(e.Cleared)
    assert set(preview.pieces) == set(cleared.bricks) == {"R0", "R1", "VW1.0"}
    assert len(battle.state.board.bricks) == 11
    assert (5, 17) in battle.reach("K1")


@pytest.mark.parametrize(
    "intruder",
    [soldier("V1", (5, 10)), debris("R0", (5, 10), "radioactive"), Pickup("KU1", "cannon", (5, 10), 0)],
)
def test_a_wall_is_not_rebuilt_through_anything_but_debris(intruder):
    site = wall("KW1", (4, 10))[0]
    Battle(soldier("K1", (1, 40), "wrench"), site, intruder).refuses(a.Repair("K1", "KW1"), "wrench")


def test_a_figure_on_a_restored_turret_mans_it_from_that_round():
    battle = Battle(soldier("K1", (5, 6), "wrench"), Turret("KT1", 0, (5, 6), out=True)).do(
        a.Repair("K1", "KT1")
    )
    assert battle["K1"].manning_since == 2


def test_a_pickaxe_removes_one_wall_within_eight_bricks_once():
    battle = Battle(soldier("K1", (5, 10), "pickaxe"), *wall("VW1", (5, 18)), *wall("VW2", (14, 10)))
    battle.refuses(a.SwingPickaxe("K1", "VW2"), "pickaxe")
    battle.do(a.SwingPickaxe("K1", "VW1"))
    assert (battle.state.board.bricks, battle["K1"].holds) == (wall("VW2", (14, 10))[1:], None)


def test_a_pickaxe_removes_a_defensive_wall_too():
    battle = Battle(soldier("K1", (5, 10), "pickaxe"), panel("VD1", (5, 18)), panel("VD2", (5, 19)))
    battle.refuses(a.SwingPickaxe("K1", "VD2"), "pickaxe")
    assert battle.do(a.SwingPickaxe("K1", "VD1")).state.board.defensive_walls == (panel("VD2", (5, 19)),)


def test_a_pickaxe_removes_one_connected_pile_and_nothing_radioactive():
    pile = debris("VW1.0", (5, 17)), debris("VW1.1", (6, 18)), debris("VW1.2", (6, 19))
    others = debris("VW1.3", (8, 16)), debris("R0", (5, 16), "radioactive")
    battle = Battle(soldier("K1", (5, 10), "pickaxe"), *pile, *others)
    battle.refuses(a.SwingPickaxe("K1", "R0"), "pickaxe")
    assert [len(preview.pieces) for preview in battle.view.previews] == [3, 1]
    assert battle.do(a.SwingPickaxe("K1", "VW1.0")).state.board.bricks == others


def test_a_brick_falls_when_what_it_lay_on_is_removed():
    battle = Battle(
        soldier("K1", (5, 10), "pickaxe"),
        *wall("VW1", (5, 15)),
        debris("R0", (6, 15), "radioactive", course=4),
    )
    battle.do(a.SwingPickaxe("K1", "VW1"))
    assert battle["R0"].pose.position[2] == pytest.approx(0.48, abs=0.03)


def bomb(*things, roll=3, at=(10, 33), **rules):
    battle = Battle(soldier("K1", (10, 30), "bomb"), *things, **rules).do(a.LightBomb("K1"), roll)
    [preview] = [preview for preview in battle.view.previews if preview.at == at]
    assert battle.do(a.ThrowBomb(at)).told(e.Exploded)[0].removed == preview.pieces
    return battle


@pytest.mark.parametrize("roll", range(1, 7))
def test_a_lit_bomb_must_be_thrown_as_far_as_the_die_says_in_any_direction(roll):
    battle = Battle(soldier("K1", (10, 30), "bomb"))
    battle.refuses(a.ThrowBomb((10, 31)), "bomb")
    [offer] = battle.do(a.LightBomb("K1"), roll).offers()
    assert {(10 + roll, 30), (10 - roll, 30), (10, 30 + roll), (10, 30 - roll)} < set(offer.choices["at"])
    assert all(abs(math.dist(at, (10, 30)) - roll) <= 0.5 for at in offer.choices["at"])
    battle.refuses(a.EndTurn(), "bomb")
    battle.refuses(a.ThrowBomb((10, 31 + roll)), "bomb")


def test_a_bomb_removes_everything_within_four_bricks_but_the_thrower():
    doomed = (
        soldier("V1", (14, 33)),
        soldier("K2", (9, 33)),
        debris("KW1.0", (10, 37)),
        Pickup("VU1", "shield", (8, 32)),
    )
    safe = soldier("V2", (14, 34)), debris("KW1.1", (10, 38)), debris("R0", (11, 33), "radioactive")
    battle = bomb(*doomed, *safe, *wall("VW1", (3, 33)), Turret("VT1", 1, (10, 35)), drinking=True)
    assert [battle[piece.id] for piece in (*doomed, *safe)] == [None] * 4 + [*safe]
    assert (battle["K1"], battle["VT1"].out, battle["VW1.0"]) == (soldier("K1", (10, 30)), True, None)
    assert (battle.used, battle.view.drinks) == (["bomb"], (0, 1))


def test_a_bomb_puts_out_a_power_plant_and_leaves_the_tower():
    battle = Battle(soldier("K1", (8, 40), "bomb")).do(a.LightBomb("K1"), 2).do(a.ThrowBomb((8, 42)))
    assert (battle["VP1"].out, battle["VP2"].out, battle.state.field) == (True, False, FIELD)


def test_a_bomb_beside_a_cannon_harms_only_its_holder():
    battle = bomb(soldier("V1", (10, 34), "cannon"), Pickup("VU1", "cannon", (10, 34), only_for=1))
    assert battle["V1"] is None
    assert [(p.item, p.at, p.only_for) for p in battle.state.board.pickups] == [
        ("cannon", (10, 34), 1),
        ("cannon", (10, 35), 1),
    ]


def test_a_shield_absorbs_a_blast_even_when_the_turret_under_it_goes():
    battle = bomb(soldier("V1", (10, 34), "shield", manning_since=1), Turret("VT1", 1, (10, 34)))
    assert (battle["V1"], battle.used) == (soldier("V1", (10, 34)), ["bomb", "shield"])


def test_a_defensive_wall_saves_only_those_behind_it_from_a_blast():
    behind = soldier("V1", (10, 36), "shield")
    battle = bomb(behind, soldier("V2", (10, 34)), soldier("V3", (13, 35)), panel("VD1", (10, 35)))
    assert [battle[name] for name in ("V1", "V2", "V3", "VD1")] == [behind, None, None, None]


def test_a_defensive_wall_is_set_down_beside_its_holder_who_may_move_it_again():
    battle = Battle(soldier("K1", (5, 10), "defensive-wall"), soldier("K2", (7, 11)))
    battle.refuses(a.SetDownWall("K1", (5, 12)), "free-ground")
    battle.do(a.SetDownWall("K1", (5, 11))).refuses(a.Move("K1", (5, 13)), "straight-line")
    battle.refuses(a.TakeUpWall("K2", "KD1"), "defensive-wall")
    battle.skip_to(3, "movement")
    battle.do(a.TakeUpWall("K1", "KD1")).do(a.Move("K1", (5, 13))).do(a.SetDownWall("K1", (4, 13)))
    assert [panel.area.squares for panel in battle.state.board.defensive_walls] == [
        [(4, 12), (4, 13), (4, 14)]
    ]


def test_a_defensive_wall_does_not_stand_in_the_river():
    Battle(soldier("K1", (5, 20), "defensive-wall")).refuses(a.SetDownWall("K1", (5, 21)), "free-ground")
