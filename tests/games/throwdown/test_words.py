"""The table as text, and moves as they are typed."""

from random import Random

import pytest

from tests.games.throwdown.duel import GAME, NAMES, Duel, Ones, play
from tumbledown.core.chance import LiveChance
from tumbledown.core.errors import Invalid
from tumbledown.games.throwdown.actions import ACTIONS, ChooseSchool, MatchAttack, Reroll, Retrieve
from tumbledown.games.throwdown.house_rules import ThrowdownRules
from tumbledown.match.match import Match

START = "d4=2 d6=3 d8=5 vs d4=4 d8=8"


def typed(text, match):
    return GAME.parse(text, match.decision(0))


@pytest.mark.parametrize(
    "text", ["attack d4 d8", "a 8 4", "A d8,d4", " Att  4+8 ", "ad4d8", "Attack with the d4 and d8"]
)
def test_a_play_can_be_typed_in_many_ways(text):
    assert typed(text, Duel(START).match) == play("attack 4 8")


@pytest.mark.parametrize("text", ["attack d8=4", "a 8 = 6", "attack d8:4", "Attack with the d8 (4)"])
def test_a_face_or_a_total_is_not_taken_for_another_die(text):
    assert typed(text, Duel(START).match) == play("attack 8")


def test_every_choice_can_be_typed_as_the_menu_shows_it():
    rules = ThrowdownRules(schools=True, criticals=True, arena="rocky-outcrop", rounds_to_win=10)
    rng, kinds = Random(1), set()
    match = Match.start(GAME, rules, 2, LiveChance(rng))
    while not match.result:
        decision = match.decision(match.to_act[0])
        action = rng.choice(decision.offers).action
        assert GAME.parse(GAME.label(action, decision.view), decision) == action
        kinds.add(type(action))
        match = match.after(decision.seat, action, LiveChance(rng))
    assert kinds == set(ACTIONS)


def test_all_dice_and_an_only_die_need_no_naming():
    assert typed("block all", Duel(START).match) == play("block 4 6 8")
    assert typed("r", Duel("d6=2 vs d4=1").match) == play("riposte 6")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("jump 4", "Start with attack"),
        ("attack 5", "by their sides"),
        ("block", "block d6 d8"),
        ("a d", "isn't a die"),
    ],
)
def test_a_slip_is_explained(text, message):
    with pytest.raises(Invalid, match=message):
        typed(text, Duel(START).match)


def test_follow_ups_take_dice_or_a_refusal():
    duel = Duel(START).exchange("block 4 6 8", "attack 4")
    with pytest.raises(Invalid, match="Which block dice"):
        typed("block all", duel.match)
    assert typed("d6 d4", duel.match) == MatchAttack((4, 6))
    assert typed("no", duel.act(0, MatchAttack((8,))).match) == Retrieve(())


def test_an_answer_may_start_with_the_menus_verb_but_no_other():
    duel = Duel(START).exchange("block 4 6 8", "attack 4")
    assert typed("keep d8", duel.match) == MatchAttack((8,))
    with pytest.raises(Invalid, match="'discard' isn't a die"):
        typed("discard d8", duel.match)
    assert typed("take d4", duel.act(0, MatchAttack((8,))).match) == Retrieve((4,))
    assert typed("take nothing", duel.match) == Retrieve(())
    assert typed("reroll 6", Duel(START).exchange("riposte 8", "attack 4").match) == Reroll((6,))


def test_yes_is_an_answer_only_where_it_can_mean_one_thing():
    assert typed("yes", Duel("d4=2 d8=5 vs d4=4").exchange("riposte 8", "attack 4").match) == Reroll((4,))
    with pytest.raises(Invalid, match="Which dice"):
        typed("yes", Duel(START).exchange("riposte 8", "attack 4").match)
    bluff = Duel(
        "d4=1 d8=2 vs d4=1 d6=2", seen="d4=1 d8=-1 vs d4=1 d6=2", rerolls="secret", arena="rocky-outcrop"
    )
    with pytest.raises(Invalid, match="only pass"):
        typed("yes", bluff.exchange("attack 4", "attack 4").match)


def test_a_bare_number_is_a_die_or_a_menu_choice_and_never_a_guess():
    match = Duel("d4=1 d6=2 vs d4=4 d12=12").exchange("block 4 6", "riposte 12").match
    assert (typed("8", match), typed("2", match)) == (Retrieve((8,)), None)
    match = Duel("d8=1 d12=2 vs d4=4 d12=12").exchange("block 8 12", "riposte 12").match
    with pytest.raises(Invalid, match="the d4 or choice 4"):
        typed("4", match)


@pytest.mark.parametrize(
    ("text", "school"), [("Hard Knocks", "hard-knocks"), ("h", "hard-knocks"), ("none", "none")]
)
def test_a_school_can_be_typed(text, school):
    assert typed(text, Match.start(GAME, ThrowdownRules(schools=True), 2, Ones([]))) == ChooseSchool(school)


@pytest.mark.parametrize(
    ("aid", "against_bot", "shown"),
    [("auto", True, True), ("auto", False, False), ("on", False, True), ("off", True, False)],
)
def test_the_memory_aid_decides_whether_the_opponents_values_are_drawn(aid, against_bot, shown):
    settled = GAME.settle_rules(ThrowdownRules(memory_aid=aid), against_bot).memory_aid
    rows = GAME.draw(Duel(START, dice=(4, 6, 8), memory_aid=settled).match.view(0), NAMES).splitlines()
    assert rows[2].split()[:4] == (["Bo", "4", "·", "8"] if shown else ["Bo", "?", "·", "?"])
    assert rows[3].split()[:4] == ["Ann", "2", "3", "5"]
