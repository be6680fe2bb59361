"""The eight power-ups that only the audience can buy."""

import pytest

from tests.games.brick_battles.battle import (
    FALLEN,
    Battle,
    debris,
    henchman,
    hit,
    panel,
    soldier,
    wall,
)
from tumbledown.core.actions import CloseShop, Purchase
from tumbledown.core.game import Result
from tumbledown.games.brick_battles import actions as a
from tumbledown.games.brick_battles import events as e
from tumbledown.games.brick_battles.artillery.physics_result import PhysicsResult
from tumbledown.games.brick_battles.artillery.questions import HEAP, DropResult
from tumbledown.games.brick_battles.battlefield.pieces import Pickup, Turret
from tumbledown.physics import Pose


def bought(item, *things, **rules):
    return Battle(*things, phase="shop", **rules).do(Purchase(0, item)).do(CloseShop())


@pytest.mark.parametrize(("make", "furthest"), [(soldier, 19), (henchman, 11)])
def test_boots_double_a_move(make, furthest):
    battle = bought("boots", make("K1", (8, 3))).do(a.Give("boots", "K1"))
    battle.refuses(a.Move("K1", (8, furthest + 1)), "allowance")
    assert battle.do(a.Move("K1", (8, furthest))).used == ["boots"]


def test_a_gift_needs_empty_hands_and_keeps_until_there_are_some():
    battle = bought("boots", soldier("K1", (8, 3), "bomb"))
    battle.refuses(a.Give("boots", "K1"), "one-power-up")
    battle.refuses(a.Give("boat", "K9"), "stock")
    battle.skip_to(3, "attacking").refuses(a.Give("boots", "K9"), "phase")
    assert battle.skip_to(5, "movement").do(a.Give("boots", "K9")).view.teams[0].stock == ()


def test_boots_given_after_a_move_work_in_the_next_movement():
    battle = bought("boots", soldier("K1", (8, 2))).do(a.Move("K1", (8, 3))).do(a.Give("boots", "K1"))
    assert (8, 19) in battle.skip_to(4, "movement").reach("K1")


@pytest.mark.parametrize(("start", "bank"), [((5, 20), 25), ((5, 21), 25), ((5, 25), 20)])
def test_a_boat_spends_the_move_on_crossing_the_river(start, bank):
    battle = bought("boat", henchman("K1", start)).do(a.Give("boat", "K1"))
    battle.refuses(a.Move("K1", (5, bank + (1 if bank == 25 else -1))), "allowance")
    assert battle.do(a.Move("K1", (7, bank))).used == ["boat"]


def test_a_boat_needs_the_bank_and_a_clear_line():
    Battle(henchman("K1", (5, 19), "boat")).refuses(a.Move("K1", (5, 25)), "allowance")
    reach = Battle(henchman("K1", (5, 20), "boat"), debris("R0", (5, 23), "radioactive")).reach("K1")
    assert ((5, 25) in reach, (8, 25) in reach) == (False, True)


@pytest.mark.parametrize("guns", ["KL1 KL2 KL1 KT1", "KL1 KL2 KT1 KT1"])
def test_an_extra_strike_gives_a_launcher_or_a_ready_turret_a_second_shot(guns):
    crews = henchman("K1", (5, 6), manning_since=1), henchman("K2", (8, 6), manning_since=3)
    battle = bought("extra-strike", *crews, Turret("KT1", 0, (5, 6)), Turret("KT2", 0, (8, 6))).skip_to(
        3, "attacking"
    )
    battle.refuses(a.Fire("KT2", 90, 30, 0.5), "turret-crew")
    guns = guns.split()
    again = [["extra-strike"] if gun in guns[:place] else [] for place, gun in enumerate(guns)]
    assert ([battle.fire(gun).used for gun in guns], battle.state.acting) == (again, (1,))


def test_an_anywhere_wall_is_an_ordinary_wall_on_any_free_ground():
    battle = bought("anywhere-wall", soldier("V1", (5, 30)))
    for at in (3, 30), (5, 22), (21, 10), (8, 44):
        battle.refuses(a.PlaceWall(at, "x"), "free-ground")
    battle.do(a.PlaceWall((10, 42), "x")).refuses(a.PlaceWall((10, 40), "x"), "stock")
    assert battle.state.board.bricks == wall("KW11", (10, 42))[1:]


@pytest.mark.parametrize("rank", ["soldier", "henchman"])
def test_an_extra_figure_arrives_on_the_nearest_free_starting_block(rank):
    assert bought(f"extra-{rank}", soldier("K1", (11, 4)))["K11"] == soldier("K11", (12, 4), rank=rank)


def test_with_the_blocks_full_an_extra_figure_arrives_beside_them():
    assert bought("extra-soldier", *(soldier(f"K{x - 8}", (x, 4)) for x in range(9, 15)))["K11"].at == (11, 3)


def test_teammates_take_turns_at_reinforcements():
    battle = Battle(phase="shop", seats=4).do(Purchase(1, "extra-soldier")).do(Purchase(1, "extra-henchman"))
    assert (battle["V11"].seat, battle["V12"].seat) == (1, 3)


@pytest.mark.parametrize("phase", ["movement", "attacking"])
def test_a_cannon_fires_one_shot_from_its_holder(phase):
    battle = (
        bought("cannon", soldier("K1", (5, 30)), soldier("V1", (5, 40)))
        .do(a.Give("cannon", "K1"))
        .skip_to(3, phase)
    )
    assert [gun.muzzle[:2] for gun in battle.view.guns if gun.kind == "cannon"] == [(8.8, 48.8)]
    assert (battle.fire("K1", hit("V1")).used, battle["V1"]) == (["cannon"], None)
    battle.refuses(a.Fire("K1", 90, 30, 0.5), "own-guns")


def drop(*things, struck, toppled=(), **rules):
    """One radioactive brick strikes these, and comes to rest on squares 11,18 and 12,18."""
    poses = {"R0": Pose((19.2, 29.6, 0.48))} | dict.fromkeys(toppled, FALLEN)
    drop = DropResult(
        (Pose((19.0, 36.0, 14.0)),), PhysicsResult(poses, strikes=tuple((name, "R0") for name in struck))
    )
    return Battle(*things, phase="shop", **rules).do(Purchase(0, "atomic-bomb"), drop)


def test_an_atomic_bomb_removes_the_figures_walls_and_power_ups_that_it_strikes_on_both_teams():
    things = (
        soldier("K1", (5, 19)),
        soldier("V1", (6, 26)),
        *wall("KW1", (15, 19)),
        panel("VD1", (9, 26)),
        Pickup("KU1", "bomb", (8, 19)),
    )
    bystander = soldier("V2", (7, 26))
    battle = drop(*things, bystander, struck=["K1", "V1", "KW1.9", "VD1", "KU1"], toppled=["V2"])
    board = battle.state.board
    assert [figure.id for figure in board.figures] == ["V2", "K9", "V9"]
    assert ([brick.id for brick in board.bricks], board.defensive_walls, board.pickups) == (["R0"], (), ())
    battle.refuses(Purchase(1, "atomic-bomb"), "one-atomic-bomb")


def test_a_shield_under_an_atomic_bomb_saves_its_holder_who_steps_out_of_the_heap():
    battle = drop(soldier("K1", (11, 18), "shield"), struck=["K1"], toppled=["K1"])
    assert (battle["K1"], battle.used) == (soldier("K1", (11, 17)), ["atomic-bomb", "shield"])


def test_a_cannon_outlives_an_atomic_bomb_and_is_left_clear_of_the_heap():
    battle = drop(soldier("K1", (11, 18), "cannon"), struck=["K1"])
    assert [(p.item, p.at) for p in battle.state.board.pickups] == [("cannon", (11, 17))]


def test_an_atomic_bomb_can_end_the_game():
    figures = soldier("K1", (5, 19)), soldier("V1", (6, 26))
    assert drop(*figures, struck=["K1"], spares=False).state.result == Result(1, "elimination")
    assert drop(*figures, struck=["K1", "V1"], spares=False).state.result == Result(None, "draw")


def test_a_real_atomic_bomb_heaps_the_middle_with_bricks_that_no_shot_moves():
    swimmers = [soldier(f"V{n}", (9 + n, 22)) for n in range(1, 5)]
    cannon = Pickup("KU1", "cannon", (11, 23), only_for=0)
    battle = Battle(*swimmers, cannon, phase="shop", scatter=0).do(Purchase(0, "atomic-bomb"))
    heap = battle.state.board.bricks
    assert HEAP - 3 <= len(heap) <= HEAP
    assert all(brick.kind == "radioactive" and brick.pose.position[2] < 6 for brick in heap)
    assert sum(abs(brick.pose.position[1] - 36.8) < 12 for brick in heap) > 0.8 * HEAP
    assert battle.told(e.FigureLost)
    assert battle["KU1"] == cannon
    battle.skip_to(3, "attacking").do(a.Fire("KL1", 88, 15, 0))
    assert any(name.startswith("R") for name in battle.told(e.Fired)[0].struck)
    assert battle.state.board.bricks == heap
