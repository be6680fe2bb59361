"""Taking a move back."""

from random import Random

import pytest

from tests.games.brick_battles.battle import GAME, MISS, Battle, debris, henchman, soldier, wall
from tumbledown.core.actions import CLOCK, Timeout
from tumbledown.core.bots import Decision, RandomBot
from tumbledown.core.errors import Invalid
from tumbledown.games.brick_battles import actions as a
from tumbledown.games.brick_battles.battlefield.pieces import Pickup, Turret
from tumbledown.lab.play import play_game
from tumbledown.lab.schedule import Series

STEP = a.Move("K1", (5, 14))
BACK = a.UndoMove("K1")


@pytest.mark.parametrize(
    ("things", "to"),
    [
        ([soldier("K1", (5, 10)), Pickup("KU1", "bomb", (5, 14)), Pickup("KU2", "shield", (9, 9))], (5, 14)),
        ([soldier("K1", (5, 10), "shield"), Pickup("KU1", "bomb", (5, 14))], (5, 14)),
        ([soldier("K1", (5, 10)), Turret("KT1", 0, (5, 14))], (5, 14)),
        ([henchman("K1", (5, 10), manning_since=1), Turret("KT1", 0, (5, 10))], (5, 14)),
        ([soldier("K1", (5, 10), "boots", due=2)], (5, 22)),
        ([soldier("K1", (5, 10), "trident", due=2)], (5, 14)),
    ],
    ids=["picked up", "may swap", "manned", "left a turret", "Boots spent", "Trident expired"],
)
def test_all_that_the_move_did_is_undone(things, to):
    battle = Battle(*things)
    board, offers = battle.state.board, battle.offers()
    battle.do(a.Move("K1", to)).do(BACK)
    assert (battle.state.board, battle.offers()) == (board, offers)
    assert battle.sentences == ["Knight K1 took the move back, and is at 5,10 again."]


def test_only_the_last_move_can_be_taken_back_and_only_once_a_figure_a_turn():
    battle = Battle(soldier("K1", (5, 10)), soldier("K2", (9, 10)))
    battle.refuses(BACK, "undo")
    battle.do(STEP).do(a.Move("K2", (9, 14))).refuses(BACK, "undo")
    battle.do(a.UndoMove("K2")).refuses(BACK, "undo")
    assert (battle["K1"].at, battle.view.yet_to_move, battle.view.may_undo) == (
        (5, 14),
        ("K2", "K9"),
        ("K9",),
    )
    battle.do(a.Move("K2", (9, 12))).refuses(a.UndoMove("K2"), "undo")
    battle.skip_to(3, "movement").refuses(a.UndoMove("K2"), "undo")
    assert battle.do(a.Move("K2", (9, 16))).do(a.UndoMove("K2"))["K2"].at == (9, 12)


def test_a_roll_a_shot_or_falling_bricks_make_the_move_final():
    def moved(item, *things):
        return Battle(soldier("K1", (5, 10)), soldier("K2", (15, 10), item), *things).do(STEP)

    lit = moved("bomb").do(a.LightBomb("K2"), 1)
    lit.refuses(BACK, "bomb")
    lit.do(a.ThrowBomb((15, 11))).refuses(BACK, "undo")
    moved("cannon").fire("K2", MISS).refuses(BACK, "undo")
    propped = *wall("VW1", (15, 15)), debris("R0", (16, 15), "radioactive", course=4)
    moved("pickaxe", *propped).do(a.SwingPickaxe("K2", "VW1")).refuses(BACK, "undo")


def test_a_move_after_a_shot_can_be_taken_back_and_the_shot_stays_fired():
    battle = Battle(soldier("K1", (5, 10), "cannon")).fire("K1").do(STEP).do(BACK)
    assert (battle["K1"], battle.state.shots) == (soldier("K1", (5, 10)), 1)


def test_what_the_figure_did_after_its_move_goes_too_so_no_reach_is_gained():
    battle = Battle(soldier("K1", (5, 10), "pickaxe"), Pickup("KU1", "bomb", (5, 14)), *wall("VW1", (5, 20)))
    board = battle.state.board
    battle.do(STEP).do(a.SwingPickaxe("K1", "VW1")).do(a.Swap("K1")).do(BACK)
    assert battle.state.board == board


def test_what_came_before_the_move_and_what_other_figures_did_after_it_stay():
    figures = soldier("K1", (5, 10)), soldier("K2", (15, 10), "pickaxe")
    battle = Battle(*figures, *wall("VW1", (15, 15)), stock=[(0, "boots")])
    battle.do(a.Move("K9", (0, 1))).do(a.Give("boots", "K1")).do(STEP).do(a.SwingPickaxe("K2", "VW1")).do(
        BACK
    )
    assert (battle["K1"].holds, battle["K9"].at, battle.state.board.bricks) == ("boots", (0, 1), ())


def test_a_move_stays_once_something_else_has_taken_the_figures_place():
    battle = Battle(soldier("K1", (5, 10)), stock=[(0, "anywhere-wall")]).do(STEP)
    battle.do(a.PlaceWall((4, 10), "x")).refuses(BACK, "undo")


def teammates():
    ours = soldier("K1", (5, 10)), soldier("K2", (8, 10), seat=2), soldier("K3", (12, 10), seat=2)
    return Battle(*ours, seats=4).do(STEP, seat=0)


@pytest.mark.parametrize("order", [1, -1])
def test_teammates_each_take_back_their_own_last_move_in_either_order(order):
    battle = teammates().do(a.Move("K2", (8, 14)), seat=2)
    battle.refuses(BACK, "own-figures", seat=2)
    (one, seat), (other, its_seat) = [("K1", 0), ("K2", 2)][::order]
    battle.do(a.UndoMove(one), seat=seat)
    assert (battle[one].at[1], battle[other].at[1]) == (10, 14)
    assert battle.do(a.UndoMove(other), seat=its_seat).view.yet_to_move == ("K1", "K9", "K2", "K3")


def test_a_teammate_keeps_the_square_that_they_took_and_the_turn_that_they_ended():
    teammates().do(a.Move("K2", (5, 10)), seat=2).refuses(BACK, "undo", seat=0)
    assert teammates().do(a.EndTurn(), seat=2).do(BACK, seat=0).state.acting == (0,)


def test_a_last_move_ends_the_turn_unless_it_asks_to_keep_it():
    kept = a.Move("K9", (0, 1), keep_turn=True)
    Battle(soldier("K1", (5, 10))).refuses(kept, "undo")
    assert Battle().do(a.Move("K9", (0, 1))).state.acting == (1,)
    battle = Battle().do(kept)
    assert [offer.action for offer in battle.offers(0)] == [a.UndoMove("K9"), a.EndTurn()]
    assert (
        GAME.turn_key(battle.state) == GAME.turn_key(battle.do(a.UndoMove("K9")).state) == (2, "movement", 0)
    )
    battle.refuses(kept, "undo")
    assert battle.do(a.Move("K9", (1, 1))).state.acting == (1,)


@pytest.mark.parametrize(("action", "actor"), [(a.EndTurn(), 0), (Timeout(), CLOCK)])
def test_a_kept_turn_ends_by_hand_or_by_the_clock_and_the_move_stands(action, actor):
    battle = Battle().do(a.Move("K9", (0, 1), keep_turn=True)).do(action, seat=actor)
    assert (battle.state.acting, battle["K9"].at, battle.state.turn.history) == ((1,), (0, 1), None)


def test_the_random_bot_never_takes_a_move_back():
    battle = Battle(soldier("K1", (5, 10))).do(STEP)
    decision = Decision(battle.state.rules, 0, battle.view, battle.offers())
    assert {type(RandomBot().choose(decision, Random(seed))) for seed in range(30)} == {a.Move, a.EndTurn}


def test_the_lab_does_not_report_that_no_bot_took_a_move_back():
    rules = GAME.rules_type(map="skirmish", round_limit=1)
    row = play_game(GAME, Series("main", 0, rules, ("casual", "casual"), 1, 1), 0, with_lead=False)
    assert {name for _, name in row.uses} & {"move", "undo-move"} == {"move"}


def typed(text, battle):
    return GAME.parse(text, Decision(battle.state.rules, 0, battle.view, battle.offers()))


def test_at_the_terminal_try_keeps_the_turn_and_back_takes_the_move_back():
    battle = Battle(soldier("K1", (5, 10)))
    with pytest.raises(Invalid, match="no move that can be taken back"):
        typed("back", battle)
    for text in ("try k1 5,14", "try k9 0,1"):
        battle.do(typed(text, battle))
    assert {typed(text, battle) for text in ("back", "Take back", "undo")} == {a.UndoMove("K9")}


def test_version_1_has_no_take_back():
    Battle(version=1).refuses(a.Move("K9", (0, 1), keep_turn=True), "undo")
    battle = Battle(soldier("K1", (5, 10)), version=1).do(STEP)
    battle.refuses(BACK, "undo")
    assert battle.view.may_undo == ()
