"""Critical hits, Hard Knocks, Rocky Outcrop and secret re-rolls. An unscripted roll comes up 1."""

import pytest

from tests.games.throwdown.duel import GAME, NAMES, Duel, Ones, play
from tumbledown.core.errors import Illegal
from tumbledown.games.throwdown.actions import (
    ChooseSchool,
    MatchAttack,
    Retrieve,
    Strike,
    UseArena,
    UseSchool,
)
from tumbledown.games.throwdown.house_rules import ThrowdownRules
from tumbledown.games.throwdown.state import Carryover
from tumbledown.match.match import Match

THREE = (4, 6, 8)
KNOCKS = {"schools": True, "carryover": Carryover(schools=("hard-knocks", "hard-knocks")), "dice": THREE}
OUTCROP = {"arena": "rocky-outcrop", "dice": THREE}


@pytest.mark.parametrize(
    ("first", "second", "targets"),
    [
        ("attack 6", "attack 8", [(8,), (6,)]),
        ("attack 6", "block 4 6", [(8,), (6,)]),
        ("attack 6", "riposte 8", [(6,), (4,)]),
        ("riposte 4", "attack 8", [(8,), (6,), (4,)]),
        ("block 4 6", "attack 6 8", [(8,), (4,)]),
        ("block 4 6", "riposte 8", [(6,), (4,)]),
    ],
)
def test_every_way_of_winning_can_be_critical(first, second, targets):
    position = "d4=4 d6=6 d8=7 vs d4=1 d6=4 d8=3"
    duel = Duel(position, criticals=True).exchange(first, second)
    assert duel.asking == ("strike", {0: targets})
    assert not duel.act(0, Strike(targets[0])).state.hands[1][(targets[0][0] - 4) // 2]
    assert Duel(position).exchange(first, second).state.phase != "strike"


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("attack 6 8", "attack 4"),
        ("attack 4", "attack 8"),
        ("attack 4", "attack 4"),
        ("block 4 6", "block 4 8"),
    ],
)
def test_no_critical_without_both_the_win_and_every_maximum(first, second):
    duel = Duel("d4=4 d6=6 d8=7 vs d4=4 d6=1 d8=5", criticals=True).exchange(first, second)
    assert duel.state.phase == "play"
    assert not any("critical" in sentence for sentence in duel.told)


def test_a_critical_takes_a_last_die_unasked():
    duel = Duel("d8=8 vs d4=1 d6=2", criticals=True, rounds_to_win=1).exchange("attack 8", "attack 4")
    assert duel.match.result.winner == 0


def test_schools_are_chosen_in_secret_before_any_roll():
    chance = Ones([])
    match = Match.start(GAME, ThrowdownRules(schools=True, dice=(6,)), 2, chance)
    assert match.view(0).hands == ((0, -1, 0, 0, 0),) * 2
    with pytest.raises(Illegal, match="hard-knocks"):
        match.after(0, ChooseSchool("fencing"), chance)
    match = match.after(1, ChooseSchool("hard-knocks"), chance)
    assert match.view(0).schools == ("none", "none")
    view = match.after(0, ChooseSchool("none"), chance).view(0)
    assert (view.schools, view.phase) == (("none", "hard-knocks"), "play")


def test_hard_knocks_may_keep_a_lost_die_on_its_maximum_and_it_is_rerolled():
    duel = Duel("d8=8 vs d4=1 d6=2", **KNOCKS).exchange("attack 8", "attack 6", rolls=[4])
    assert duel.asking == ("use-school", {1: [(4,), ()]})
    assert duel.act(1, UseSchool((4,)), rolls=[5, 3, 6]).position == "d8=5 vs d4=3 d6=6"


def test_hard_knocks_keeps_nothing_below_the_maximum():
    duel = Duel("d8=8 vs d4=1 d6=2", **KNOCKS).exchange("attack 8", "attack 6", rolls=[3, 5, 6])
    assert (duel.position, duel.state.phase) == ("d8=5 vs d6=6", "play")


@pytest.mark.parametrize(("kept", "wins"), [((4,), (0, 0)), ((), (1, 0))])
def test_hard_knocks_can_save_the_last_die(kept, wins):
    duel = Duel("d8=8 vs d4=1", **KNOCKS).exchange("attack 8", "attack 4", rolls=[4])
    assert duel.act(1, UseSchool(kept)).state.carryover.wins == wins


@pytest.mark.parametrize(
    ("use", "choices"),
    [("exchange", [(6,), (4,), ()]), ("match", [(6,), (4,), ()]), ("always", [(4, 6), (6,), (4,), ()])],
)
def test_school_use_limits_the_dice_kept_in_an_exchange(use, choices):
    duel = Duel("d4=2 d6=3 d8=5 vs d4=4 d6=2", school_use=use, **KNOCKS).exchange("block 4 6 8", "attack 4")
    assert duel.act(0, MatchAttack((8,)), rolls=[1, 4, 6]).asking == ("use-school", {0: choices})


@pytest.mark.parametrize(
    ("use", "kept", "again"), [("match", (4,), False), ("match", (), True), ("exchange", (4,), True)]
)
def test_once_a_match_is_spent_only_by_keeping_a_die(use, kept, again):
    duel = Duel("d8=8 vs d4=1 d6=2 d8=3", school_use=use, **KNOCKS).exchange(
        "attack 8", "attack 6", rolls=[4]
    )
    duel.act(1, UseSchool(kept), rolls=[8]).exchange("attack 8", "attack 8")
    assert any("rolls the lost" in sentence for sentence in duel.told[-3:]) == again


def test_the_order_is_critical_then_hard_knocks_then_retrieve_then_outcrop():
    duel = Duel(
        "d4=4 d6=6 d8=7 vs d4=1 d6=2 d8=3", **KNOCKS | OUTCROP | {"dice": (4, 6, 8, 10), "criticals": True}
    )
    duel.exchange("block 4 6", "riposte 4").act(0, Strike((6,)), rolls=[1, 6])
    duel.act(1, UseSchool((6,))).act(0, Retrieve((10,)))
    assert duel.asking == ("use-arena", {0: [(), (8,)]})
    assert duel.act(0, UseArena((8,))).position == "d4=1 d6=1 d8=7 d10=1 vs d6=1 d8=1"


def test_a_seven_on_the_card_counts_and_only_dice_held_back_can_be_named():
    duel = Duel("d8=7 vs d4=4 d6=6 d8=2", **OUTCROP).exchange("riposte 8", "riposte 4")
    assert duel.asking == ("use-arena", {0: [(), (6,), (8,)]})
    assert duel.act(0, UseArena((6,))).position == "d8=1 vs d4=1 d6=1 d8=2"


@pytest.mark.parametrize(
    ("position", "first", "second"),
    [
        ("d4=2 d8=6 vs d4=4 d6=6", "riposte 4", "riposte 4"),
        ("d4=2 d8=7 vs d4=4 d6=6", "block 4 8", "block 4 6"),
        ("d4=2 d8=7 vs d4=4 d6=6 d8=1", "attack 8", "block 4 6"),
    ],
    ids=["no seven", "no target", "the seven was just lost"],
)
def test_the_outcrop_asks_nothing_when_it_cannot_be_used(position, first, second):
    assert Duel(position, **OUTCROP).exchange(first, second).state.phase == "play"


def test_two_sevens_choose_at_the_same_time():
    duel = Duel("d4=2 d8=7 vs d4=3 d8=7", **OUTCROP).exchange("riposte 4", "riposte 4")
    before = duel.known_to(0)
    duel.act(1, UseArena((8,)))
    assert (duel.known_to(0), duel.match.view(0).exchange.rolling) == (before, ((4,), (4,)))
    assert duel.act(0, UseArena((8,))).position == "d4=1 d8=1 vs d4=1 d8=1"


def test_a_secret_reroll_is_known_to_its_owner_alone_until_it_is_played():
    duel = Duel("d4=2 d6=3 vs d4=4 d6=2", rerolls="secret", dice=THREE)
    duel.exchange("riposte 6", "riposte 4", rolls=[6, 3])
    assert duel.known_to(0) == "d4=2 d6=6 vs d4=-1 d6=2"
    assert duel.known_to(None) == "d4=2 d6=-1 vs d4=-1 d6=2"
    assert duel.match.told(1, NAMES)[-1][1] == "Ann re-rolls the d6 in secret. Bo re-rolls the d4: 3."
    assert duel.exchange("block 4 6", "riposte 6").known_to(1) == "d4=2 d6=6 vs d4=3"


def test_under_secret_rerolls_the_outcrop_asks_whoever_might_hold_a_seven():
    def after_passing(value):
        seen = "d4=2 d8=-1 vs d4=3 d6=5"
        duel = Duel(f"d4=2 d8={value} vs d4=3 d6=5", seen=seen, rerolls="secret", **OUTCROP)
        duel.exchange("riposte 4", "riposte 4")
        asked = duel.match.view(1), GAME.turn_key(duel.state)
        return len(duel.match.offers(0)), (asked, duel.act(0, UseArena(())).match.view(1), duel.told)

    with_seven, without = after_passing(7), after_passing(2)
    assert (with_seven[0], without[0]) == (2, 1)
    assert with_seven[1] == without[1]


@pytest.mark.parametrize(("d10", "known"), [(-1, "d8=7 d10=-1"), (7, "d8=-1 d10=7")])
def test_using_the_outcrop_shows_one_seven_and_no_new_one_if_one_is_known(d10, known):
    seen = f"d4=2 d8=-1 d10={d10} vs d4=3 d6=5"
    duel = Duel("d4=2 d8=7 d10=7 vs d4=3 d6=5", seen=seen, rerolls="secret", arena="rocky-outcrop")
    duel.act(0, play("riposte 4")).act(1, play("riposte 4")).act(0, UseArena((6,)))
    assert duel.known_to(1) == f"d4=-1 {known} vs d4=1 d6=1"
