"""Set-up, the order of a round, the clock, teams of two, talk, and the shop."""

from random import Random

import pytest

from tests.games.brick_battles.battle import (
    FIELD,
    GAME,
    MAP,
    Battle,
    henchman,
    soldier,
)
from tumbledown.core.actions import AUDIENCE, CLOCK, CloseShop, Purchase, Timeout
from tumbledown.core.chance import LiveChance, RecordedChance
from tumbledown.core.game import Result
from tumbledown.games.brick_battles import actions as a
from tumbledown.games.brick_battles import events as e
from tumbledown.games.brick_battles.battlefield.pieces import Turret
from tumbledown.games.brick_battles.house_rules import BrickBattlesRules
from tumbledown.games.brick_battles.power_ups import STARTING
from tumbledown.games.brick_battles.rules import shopping


def opening(seats=2):
    battle = Battle()
    chance = RecordedChance([MAP, 1, 2, 3, 4, 5, 6, 6, 6, 6, 6, 6, 6])
    battle.state, battle.events = GAME.start(BrickBattlesRules(), seats, chance)
    return battle


def test_each_side_starts_with_four_soldiers_and_two_henchmen_on_its_blocks():
    for side, camp in enumerate(FIELD.camps):
        figures = [figure for figure in opening().state.board.figures if figure.side == side]
        assert sorted(figure.rank for figure in figures) == ["henchman"] * 2 + ["soldier"] * 4
        assert {figure.at for figure in figures} == set(camp.starting_blocks)


def test_turrets_and_walls_go_on_the_first_three_plates_and_power_ups_where_the_die_says():
    battle = opening()
    battle.refuses(a.PlaceTurret((5, 13)), "set-up")
    battle.refuses(a.PlaceWall((5, 10), "y"), "set-up")
    battle.refuses(a.PlacePowerUp("bomb", (8, 13)), "set-up")
    battle.refuses(a.Move("K1", (9, 5)), "phase")
    battle.do(a.PlacePowerUp("bomb", (7, 13))).do(a.PlaceWall((5, 9), "y")).do(a.PlaceTurret((0, 12)))
    battle.refuses(a.PlaceTurret((5, 12)), "set-up")
    battle.do(a.PlaceTurret((23, 5))).refuses(a.PlaceTurret((22, 5)), "set-up")


def test_one_action_finishes_a_set_up_and_then_the_sides_roll_off():
    battle = opening().do(a.PlaceTurret((0, 12))).do(a.QuickSetUp(), seat=1)
    assert (battle.state.acting, GAME.turn_seconds(battle.state)) == ((0,), 360)
    board = battle.do(a.QuickSetUp()).state.board
    assert (len(board.turrets), len(board.walls), len(board.bricks)) == (4, 6, 60)
    plates = {
        p.item: next(n for n, area in enumerate(FIELD.camps[0].plates, 1) if p.at in area)
        for p in board.pickups
        if p.id[0] == "K"
    }
    assert plates == dict(zip(STARTING, range(1, 7), strict=True))
    [roll] = battle.told(e.RolledOff)
    assert roll.rolls[-1][roll.first] > roll.rolls[-1][1 - roll.first]
    assert (
        GAME.turn_key(battle.state)
        == (1, "movement", roll.first)
        == (1, "movement", GAME.first_side(battle.state))
    )


@pytest.mark.parametrize(("seats", "late"), [(2, (0,)), (4, (0, 2, 3))])
def test_when_the_set_ups_time_runs_out_what_is_placed_stays_and_the_rest_is_suggested(seats, late):
    timed, quick = (opening(seats).do(a.PlaceTurret((0, 12))).do(a.QuickSetUp(), seat=1) for _ in range(2))
    timed.do(Timeout(), seat=CLOCK)
    for seat in late:
        quick.do(a.QuickSetUp(), seat=seat)
    assert timed.told(e.SetUpTimeRanOut) == [e.SetUpTimeRanOut(late)]
    assert timed.state.board == quick.state.board
    assert timed.state.board.turrets[0].at == (0, 12)
    assert (timed.state.round, timed.state.phase, timed.state.side) == (1, "movement", timed.state.first)


@pytest.mark.parametrize("seats", [2, 4])
def test_the_view_shows_a_player_just_what_quick_set_up_would_do(seats):
    by_hand, quick = (opening(seats).do(a.PlaceTurret((0, 12))) for _ in range(2))
    for seat in range(seats):
        for placement in by_hand.view.quick_set_up[seat]:
            by_hand.do(placement, seat=seat)
        assert by_hand.state.board == quick.do(a.QuickSetUp(), seat=seat).state.board
    assert quick.view.quick_set_up == ()


def test_with_no_clock_the_set_up_has_none():
    state, _ = GAME.start(BrickBattlesRules(turn_seconds=0), 2, LiveChance(Random(1)))
    assert GAME.turn_seconds(state) == 0


@pytest.mark.parametrize("name", ["standard", "skirmish"])
@pytest.mark.parametrize("seats", [2, 4])
def test_after_a_quick_set_up_every_henchman_can_man_a_turret_at_once(name, seats):
    battle = Battle()
    battle.state, _ = GAME.start(BrickBattlesRules(map=name), seats, LiveChance(Random(1)))
    for seat in reversed(range(seats)):
        battle.do(a.QuickSetUp(), seat=seat)
    turrets = {turret.at for turret in battle.state.board.turrets}
    for _ in range(seats):
        for figure in battle.state.figures_of(battle.state.acting[0]):
            assert figure.rank == "soldier" or battle.reach(figure.id) & turrets
        battle.do(a.EndTurn())


def test_a_round_is_movement_then_attacking_then_the_shop_but_round_one_has_no_attacking():
    battle, seen = Battle(number=1), []
    while battle.state.round < 3:
        seen.append((GAME.turns(battle.state), battle.state.phase, *battle.state.acting))
        battle.do(CloseShop() if battle.state.phase == "shop" else a.EndTurn())
    assert seen == [
        *[(1, "movement", 0), (1, "movement", 1), (1, "shop", AUDIENCE)],
        *[
            (2, "movement", 0),
            (2, "movement", 1),
            (2, "attacking", 0),
            (2, "attacking", 1),
            (2, "shop", AUDIENCE),
        ],
    ]


def test_nothing_is_fired_or_used_in_round_one():
    battle = Battle(soldier("K1", (5, 5), "bomb"), soldier("K2", (7, 7), "cannon"), number=1)
    battle.refuses(a.LightBomb("K1"), "first-round")
    battle.refuses(a.Fire("K2", 90, 30, 0.5), "first-round")


def test_a_turn_ends_by_itself_when_nothing_is_left_to_do():
    assert Battle().do(a.Move("K9", (0, 1))).state.acting == (1,)
    assert Battle(soldier("K1", (5, 5), "bomb")).do(a.Move("K9", (0, 1))).do(
        a.Move("K1", (5, 6))
    ).state.acting == (0,)


def test_when_the_clock_runs_out_the_rest_is_forfeited_a_lit_bomb_included():
    battle = Battle(soldier("K1", (5, 5), "bomb")).do(a.LightBomb("K1"), 3)
    assert (GAME.turn_seconds(battle.state), GAME.turn_seconds(Battle(turn_seconds=0).state)) == (120, 0)
    battle.do(Timeout(), seat=CLOCK)
    assert (battle.state.acting, battle["K1"].holds, battle.view.lit_bomb) == ((1,), None, None)


def test_the_round_limit_ends_the_game_unfinished():
    battle = Battle(round_limit=2).skip_to(2, "attacking", 1).do(a.EndTurn())
    assert battle.state.result == Result(None, "round-limit", finished=False)


def test_teammates_each_have_three_figures_a_launcher_and_half_the_set_up():
    battle = opening(seats=4)
    for seat in range(4):
        assert sorted(f.rank for f in battle.state.figures_of(seat)) == ["henchman", "soldier", "soldier"]
        assert [gun.kind for gun in battle.view.guns if gun.seat == seat] == ["launcher"]
        assert sum(p.piece == "turret" for p in battle.view.to_place if p.seat == seat) == 1
    assert battle.do(a.QuickSetUp(), seat=2).state.acting == (0, 1, 3)


def test_a_team_s_turn_ends_when_both_players_have_ended_it():
    battle = Battle(soldier("K1", (5, 5), seat=2), seats=4)
    battle.refuses(a.Move("K1", (5, 6)), "own-figures", seat=0)
    key = GAME.turn_key(battle.state)
    assert battle.do(a.EndTurn(), seat=0).state.acting == (2,)
    assert GAME.turn_key(battle.state) == key != GAME.turn_key(battle.do(a.EndTurn(), seat=2).state)


def test_a_player_s_turret_does_not_forfeit_the_teammate_s_launcher():
    crew = henchman("K1", (5, 5), seat=2, manning_since=1)
    battle = Battle(crew, Turret("KT1", 0, (5, 5)), seats=4, phase="attacking")
    battle.refuses(a.Fire("KT1", 90, 30, 0.5), "own-guns", seat=0)
    assert [gun.id for gun in battle.fire("KT1", seat=2).view.guns if gun.status == "ready"] == ["KL1"]


def test_players_talk_only_on_their_turn_and_before_and_after_the_battle():
    def talkers(battle):
        return [seat for seat in range(4) if GAME.may_talk(battle.state, seat)]

    battle = Battle(seats=4, round_limit=2)
    assert talkers(opening(seats=4)) == [0, 1, 2, 3]
    assert talkers(battle) == [0, 2]
    assert talkers(battle.skip_to(2, "attacking", 1)) == [1, 3]
    assert talkers(battle.do(a.EndTurn()).do(a.EndTurn())) == [0, 1, 2, 3]


def test_the_shop_sells_eight_items_and_delivers_two_to_a_side_each_round():
    battle = Battle(phase="shop")
    assert len(battle.offers()) == 2 * 8 + 1
    battle.refuses(Purchase(0, "shield"), "shop")
    battle.do(Purchase(0, "boots")).do(Purchase(0, "boots")).refuses(Purchase(0, "boat"), "deliveries")
    battle.do(Purchase(1, "boat")).skip_to(3, "shop", 1).do(Purchase(0, "cannon"))
    assert [team.stock for team in battle.view.teams] == [("boots", "boots", "cannon"), ("boat",)]


def test_with_the_audience_off_there_is_no_shop():
    battle = Battle(audience="off").skip_to(2, "attacking", 1).do(a.EndTurn())
    assert GAME.turn_key(battle.state) == (3, "movement", 0)


def test_the_shop_stops_at_its_limits():
    army = [soldier(f"K{n + 20}", (n, 10)) for n in range(shopping.MOST_FIGURES - 1)]
    battle = Battle(*army, phase="shop", stock=[(1, "anywhere-wall")] * shopping.MOST_WALLS)
    for purchase in Purchase(0, "extra-soldier"), Purchase(1, "anywhere-wall"), Purchase(1, "boots"):
        battle.refuses(purchase, "limit")


@pytest.mark.parametrize("number", [1, 2])
def test_the_view_says_which_round_has_no_attacking(number):
    battle = Battle(number=number)
    opening_round = battle.view.opening_round
    assert opening_round == (battle.do(a.EndTurn()).do(a.EndTurn()).view.phase != "attacking")
