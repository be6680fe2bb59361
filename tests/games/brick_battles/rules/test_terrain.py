"""Ponds, bridges and fixed walls, on the map in `files/format-2.map`.

The river is rows 12 to 14, with a bridge at x 5 and 6. The Knights have a pond at x 1–3 on rows 6 to 8, and
a fixed wall at x 11–14 on row 7.
"""

import math
from random import Random

import pytest
from msgspec.structs import replace

from tests.games.brick_battles.battle import DRAWN_MAP, GAME, NAMES, Battle, henchman, soldier
from tumbledown.core.chance import LiveChance
from tumbledown.core.errors import Illegal
from tumbledown.core.messages import english
from tumbledown.games.brick_battles import actions as a
from tumbledown.games.brick_battles import events as e
from tumbledown.games.brick_battles.artillery.aiming import aim_at, cover_on, target_of
from tumbledown.games.brick_battles.artillery.questions import Shot
from tumbledown.games.brick_battles.battlefield import reach
from tumbledown.games.brick_battles.battlefield.field import COURSE, Area, fixed_walls_of, water_of
from tumbledown.games.brick_battles.battlefield.ground import obstacles
from tumbledown.games.brick_battles.battlefield.water import far_banks, wet_share
from tumbledown.games.brick_battles.bots import routes
from tumbledown.games.brick_battles.house_rules import BrickBattlesRules
from tumbledown.games.brick_battles.maps import load_map
from tumbledown.games.brick_battles.maps.shelter import out_of_reach

FIELD = load_map(DRAWN_MAP)
RULES = BrickBattlesRules(map=DRAWN_MAP)


def battle_of(*things, **options):
    return Battle(*things, soldier("V9", (17, 26)), spares=False, map=DRAWN_MAP, **options)


def test_a_bridge_is_dry_ground():
    battle = battle_of(soldier("K1", (5, 10)), soldier("K2", (9, 10)))
    assert (5, 18) in battle.reach("K1")
    assert max(y for x, y in battle.reach("K2") if x == 9) == 15
    assert battle.do(a.Move("K1", (5, 13)))["K1"].stance == "one-leg"
    assert battle.told(e.Moved)[0].where == "forward"


def test_a_pond_is_swum_at_half_pace_whichever_way():
    battle = battle_of(soldier("K1", (0, 7)))
    assert max(x for x, y in battle.reach("K1") if y == 7) == 5
    battle.refuses(a.Move("K1", (6, 7)), "allowance")
    assert battle.do(a.Move("K1", (2, 7)))["K1"].stance == "swimming"


def test_the_share_of_a_line_in_water_is_that_of_its_points():
    rng, water = Random(1), water_of(FIELD)
    for _ in range(60):
        (x, y), (i, j) = rng.sample(Area(0, 4, 10, 14).squares, 2)
        points = [(n + 0.5) / 2000 for n in range(2000)]
        wet = sum((round(x + (i - x) * t), round(y + (j - y) * t)) in water for t in points)
        assert wet_share(FIELD, (x, y), (i - x, j - y)) == pytest.approx(wet / 2000, abs=0.003)


def test_a_boat_crosses_a_pond_either_way_and_lands_on_its_far_bank():
    assert far_banks(FIELD, (2, 5), 0) == [(1, 9), (2, 9), (3, 9)]
    assert far_banks(FIELD, (4, 7), 0) == [(0, 6), (0, 7), (0, 8)]
    assert far_banks(FIELD, (2, 7), 1) == [(1, 5), (2, 5), (3, 5)]
    assert far_banks(FIELD, (8, 7), 0) == []
    battle = battle_of(henchman("K1", (2, 5), "boat"))
    assert battle.do(a.Move("K1", (3, 9))).used == ["boat"]


def test_a_fixed_wall_bars_the_way_and_outlasts_a_bomb():
    battle = battle_of(soldier("K1", (12, 6), "bomb"))
    battle.refuses(a.Move("K1", (12, 7)), "free-square")
    battle.refuses(a.Move("K1", (12, 9)), "straight-line")
    battle.do(a.LightBomb("K1"), 2).do(a.ThrowBomb((12, 8)))
    battle.refuses(a.Move("K1", (12, 9)), "straight-line")


def test_a_fixed_wall_stops_a_flat_shot_and_passes_no_blow_on():
    def shot_at(x):
        battle = battle_of(soldier("K1", (x, 16), "cannon"), soldier("V1", (x, 20)), scatter=0)
        gun = next(gun for gun in battle.view.guns if gun.kind == "cannon")
        muzzle = replace(gun, muzzle=(*gun.muzzle[:2], 2.0))
        return Shot(FIELD, battle.state.board, muzzle, a.Fire("K1", 90, 15, 0.5)).answer(Random(1), False)

    assert shot_at(8).is_down("V1", FIELD)
    assert "fixed-walls" in shot_at(12).touched_by(["ball"])
    assert not shot_at(12).has_moved("V1")
    assert "fixed-walls" not in shot_at(12).chain(["ball"])


@pytest.mark.parametrize(("courses", "is_safe"), [(3, False), (6, True)])
def test_a_square_is_called_safe_from_all_guns_only_if_it_is(courses, is_safe):
    field = replace(FIELD, fixed_wall_height=courses * COURSE)
    battle, rng = battle_of(soldier("K1", (0, 0)), soldier("V1", (13, 20)), scatter=1), Random(1)
    board, gun = battle.state.board, battle.view.guns[1]
    aim = aim_at(gun, target_of(battle["V1"]), cover_on(field, board), rolling=True)
    falls = sum(Shot(field, board, gun, aim.fire).answer(rng, False).is_down("V1", field) for _ in range(30))
    assert list(out_of_reach(field, [(13, 20)])) == [(13, 20)] * is_safe
    assert falls <= 2 if is_safe else falls >= 10
    assert falls / 30 == pytest.approx(aim.chance, abs=0.3)


def test_nothing_is_set_up_in_water_or_on_a_fixed_wall():
    state, _ = GAME.start(RULES, 2, LiveChance(Random(1)))
    offered = {at for offer in GAME.offers(state, 0) for at in offer.choices.get("at", ())}
    assert (4, 7) in offered
    assert offered.isdisjoint(water_of(FIELD) | fixed_walls_of(FIELD))
    for action in a.PlaceTurret((2, 7)), a.PlaceTurret((12, 7)), a.PlaceWall((0, 6), "x"):
        with pytest.raises(Illegal):
            GAME.apply(state, 0, action, LiveChance(Random(1)))


def test_the_way_to_the_top_takes_the_bridge_and_goes_round_walls():
    assert reach.bricks_to_top(FIELD, 0, (6, 11)) == pytest.approx(math.hypot(1, 13) + 4, rel=0.02)
    assert reach.bricks_to_top(FIELD, 0, (13, 18)) == pytest.approx(3 + 1.4 + 4.4 + 4, abs=0.5)


def test_the_bots_count_moves_as_the_rules_do():
    board, goal = battle_of().state.board, (2, 21)
    barred = obstacles(FIELD, board)
    moves = routes.moves_to(FIELD, barred, 4, (goal,), False)
    for x, y in set(Area(0, 4, 18, 19).squares) - barred - {goal}:
        onward = reach.destinations(FIELD, board, henchman("V1", (x, y)), None)
        assert moves[y * 18 + x] == 1 + min(moves[j * 18 + i] for i, j in onward)


def test_the_terminal_and_the_environments_show_the_terrain():
    view = battle_of(soldier("K1", (0, 0))).view
    lines = list(map(english, GAME.view_text(view, NAMES[:2])))
    assert " 13 ~~~~~~~~~~||||~~~~~~~~~~~~~~~~~~~~~~" in lines
    assert "  7  .~~~~~~ . . . . . . .XXXXXXXX . . ." in lines
    numbers = GAME.encoding(RULES).observe(view, 0, ())
    water, walls = ({(n % 18, n // 18 % 27): v for n, v in numbers.items() if n // 486 == p} for p in (0, 4))
    assert water == dict.fromkeys(water_of(FIELD), 1)
    assert walls == dict.fromkeys(fixed_walls_of(FIELD), -1)
