"""Shots in the real physics engine."""

import math
import statistics
from random import Random

import pytest
from msgspec.structs import replace

from tests.games.brick_battles.battle import (
    FIELD,
    Battle,
    henchman,
    soldier,
    wall,
)
from tumbledown.core.actions import Purchase
from tumbledown.games.brick_battles import actions as a
from tumbledown.games.brick_battles import events as e
from tumbledown.games.brick_battles.artillery import ballistics, scene
from tumbledown.games.brick_battles.artillery.aiming import aim_at, cover_on, target_of
from tumbledown.games.brick_battles.artillery.physics_result import PhysicsResult
from tumbledown.games.brick_battles.artillery.questions import Shot
from tumbledown.games.brick_battles.battlefield import ground
from tumbledown.games.brick_battles.battlefield.field import Area
from tumbledown.games.brick_battles.battlefield.pieces import Board, Pickup, Turret
from tumbledown.games.brick_battles.maps import load_map
from tumbledown.games.brick_battles.rules.firing import guns
from tumbledown.physics import Pose, simulate


def range_with(*things, **rules):
    return Battle(*things, phase="attacking", **{"scatter": 0} | rules)


def aim(battle, name):
    return aim_at(battle.view.guns[0], target_of(battle[name]), cover_on(FIELD, battle.state.board))


@pytest.mark.parametrize(
    "figure", [soldier("V1", (5, 35)), henchman("V1", (18, 30)), soldier("V1", (12, 23))]
)
def test_with_no_scatter_the_offered_aim_topples_an_enemy(figure):
    battle = range_with(figure, soldier("K1", (0, 0)), spares=False, power_plants=False)
    battle.do(battle.offers()[0].action)
    assert battle.state.result.ending == "elimination"


def test_a_figure_that_is_left_leaning_on_a_tower_has_not_been_knocked_over():
    battle = range_with(figure := soldier("V1", (10, 41)))
    fire = aim(battle, "V1").fire
    x, y, _ = scene.figure_body(figure).pose.position
    gentle = scene.ball_body((x + 0.1, y - 1.3, 3.4), (0, 50, 0))
    result = PhysicsResult.of(simulate([*scene.scene(FIELD, battle.state.board), gentle]))
    assert ("V-tower", "V1") in result.strikes
    assert result.poses["V1"].tilt() == pytest.approx(30, abs=5)
    assert battle.do(fire, result)["V1"] == figure


def test_a_well_aimed_shot_topples_a_power_plant():
    battle = range_with()
    assert battle.do(aim(battle, "VP1").fire)["VP1"].out


def test_a_shot_follows_the_arc_that_the_view_describes():
    battle = range_with()
    view, action = battle.view, a.Fire("KL1", 80, 40, 0.5)
    gun = view.guns[0]
    [track] = Shot(FIELD, Board(), gun, action).answer(Random(1), film=True).film.tracks
    speed, seconds = (gun.slowest + gun.fastest) / 2, 18 / 60
    across = speed * math.cos(math.radians(40)) * seconds
    up = speed * math.sin(math.radians(40)) * seconds - view.gravity * seconds**2 / 2
    x, y, z = gun.muzzle
    expected = x + across * math.cos(math.radians(80)), y + across * math.sin(math.radians(80)), z + up
    assert math.dist(track.poses()[18].position, expected) < 0.7


def test_shots_stray_by_the_house_rule_s_scatter():
    battle, rng = range_with(scatter=3), Random(1)
    shot = Shot(FIELD, Board(), battle.view.guns[0], a.Fire("KL1", 90, 30, 0.5))
    headings = [
        math.degrees(math.atan2(y, x)) for x, y, _ in (shot.bodies(rng)[-1].velocity for _ in range(2000))
    ]
    assert (statistics.mean(headings), statistics.stdev(headings)) == pytest.approx((90, 3), abs=0.2)


def test_a_soldier_falls_to_gentler_knocks_than_a_henchman():
    def falls(figure):
        body, count = scene.figure_body(figure), 0
        x, y, _ = body.pose.position
        for speed in range(10, 130, 15):
            ball = scene.ball_body((x, y - 1.3, 3.2), (0, speed, 0))
            count += (
                simulate([*scene.landscape(FIELD), body, ball]).poses.get(body.id, Pose((0, 0, 0))).tilt()
                > 60
            )
        return count

    assert falls(soldier("V1", (5, 30))) > falls(henchman("V1", (5, 30))) > 0


def test_a_hit_breaks_bricks_off_a_wall_and_leaves_the_rest_standing():
    battle = range_with(*wall("VW1", (9, 30)))
    gun = battle.view.guns[0]
    speed = ballistics.speed_for(27.5 * 1.6 - 0.8, 3.4 - gun.muzzle[2], 15)
    battle.do(a.Fire("KL1", 90, 15, ballistics.power_of(gun, speed)))
    loose = [brick for brick in battle.state.board.bricks if brick.kind == "debris"]
    assert 0 < len(loose) == battle.told(e.BricksFell)[0].knocked_off < 10
    assert any(square[1] != 30 for brick in loose for square in ground.covers(brick))


def test_artillery_does_not_harm_turrets_or_loose_power_ups():
    things = Turret("VT1", 1, (10, 30)), Pickup("VU1", "bomb", (10, 31))
    battle = range_with(*things, soldier("V1", (10, 30)))
    battle.do(aim(battle, "V1").fire)
    assert (battle["V1"], battle["VT1"], battle["VU1"]) == (None, *things)


def test_only_a_shot_that_touches_nothing_misses_the_field():
    battle = range_with(drinking=True)
    assert battle.do(a.Fire("KL1", 90, 15, 0)).view.drinks == (0, 0)
    assert battle.do(a.Fire("KL2", 0, 45, 1)).view.drinks == (1, 0)


@pytest.mark.parametrize("name", ["standard", "skirmish"])
def test_no_square_round_a_tower_is_hidden_from_the_enemy_s_launchers(name):
    field = load_map(name)
    state = replace(range_with().state, field=field)
    tower, launchers = field.camps[1].tower, guns(state)[:2]
    for at in Area(tower.x - 1, tower.y - 1, tower.width + 2, tower.depth + 1).squares:
        if at not in tower:
            board = Board(figures=(soldier("V1", at),))
            aims = [
                (aim_at(gun, target_of(board.figures[0]), cover_on(field, board)), gun) for gun in launchers
            ]
            assert any(
                Shot(field, board, gun, best.fire).answer(Random(1), False).is_down("V1", field)
                for best, gun in aims
            )


def test_the_chance_that_bots_reckon_on_is_near_the_real_one():
    battle, rng = range_with(soldier("V1", (8, 30)), scatter=3), Random(1)
    best = aim(battle, "V1")
    shot = Shot(FIELD, battle.state.board, battle.view.guns[0], best.fire)
    falls = sum(shot.answer(rng, False).is_down("V1", FIELD) for _ in range(120))
    assert falls / 120 == pytest.approx(best.chance, abs=0.13)


@pytest.mark.parametrize("seed", range(4))
def test_a_shot_that_touches_nothing_moves_nothing_however_tightly_pieces_are_packed(seed):
    rng, battle = Random(seed), Battle(phase="shop")
    battle.rng = rng
    heap = battle.do(Purchase(0, "atomic-bomb")).state.board
    bricks = tuple(replace(brick, kind="debris") for brick in heap.bricks)
    free = [at for at in Area(6, 17, 12, 12).squares if at not in ground.obstacles(FIELD, heap)]
    shoulder_to_shoulder = [(x, 4) for x in range(6, 18)]
    for _ in range(4):
        squares = [*rng.sample(free, 8), *shoulder_to_shoulder]
        figures = tuple(rng.choice([soldier, henchman])(f"K{n}", at) for n, at in enumerate(squares))
        shot = Shot(FIELD, Board(figures, bricks), battle.view.guns[0], a.Fire("KL1", 180, 20, 1))
        assert shot.answer(rng, film=False) == PhysicsResult(gone=("ball",))


@pytest.mark.parametrize("side", [0, 1])
@pytest.mark.parametrize("is_open", [True, False])
def test_a_gun_starts_on_a_raider_once_its_own_tower_is_open(side, is_open):
    own, enemy = ("K", "V") if side == 0 else ("V", "K")
    raider = henchman(f"{enemy}1", (20, 6 if side == 0 else 39))
    easier = soldier(f"{enemy}2", (11, 27 if side == 0 else 18))
    battle = Battle(raider, easier, phase="attacking", out=[f"{own}P1", f"{own}P2"][: 1 + is_open])
    battle.skip_to(2, "attacking", side)
    offered = next(offer.action for offer in battle.offers() if isinstance(offer.action, a.Fire))
    gun = next(gun for gun in battle.view.guns if gun.id == offered.gun)
    assert (offered == aim_at(gun, target_of(raider), cover_on(FIELD, battle.state.board)).fire) == is_open
    assert battle.view.teams[1 - side].raider == (raider.id if is_open else None)
    assert battle.view.teams[side].raider is None
