"""Our own schools and arenas."""

import pytest

from tests.games.throwdown.duel import GAME, Duel
from tumbledown import Illegal, Invalid, Match, RecordedChance
from tumbledown.games.throwdown.actions import ChooseSchool, UseArena, UseSchool
from tumbledown.games.throwdown.house_rules import ThrowdownRules
from tumbledown.games.throwdown.state import Carryover


def of_school(school, position, **rules):
    return Duel(position, carryover=Carryover(schools=(school, "none")), extra_schools=(school,), **rules)


@pytest.mark.parametrize(
    ("rules", "offered"),
    [
        ({"schools": True}, ["hard-knocks"]),
        ({"extra_schools": ("topsy-turvy", "steady-hand", "topsy-turvy")}, ["steady-hand", "topsy-turvy"]),
        ({"schools": True, "extra_schools": ("steady-hand",)}, ["hard-knocks", "steady-hand"]),
    ],
)
def test_only_the_schools_that_the_house_rules_name_can_be_joined(rules, offered):
    match = Match.start(GAME, ThrowdownRules(**rules), 2, RecordedChance([]))
    assert [offer.action.school for offer in match.offers(0)] == [*offered, "none"]
    for school in {"hard-knocks", "steady-hand", "topsy-turvy", "beanstalk"} - set(offered):
        with pytest.raises(Illegal, match="Choose one of these schools"):
            match.after(0, ChooseSchool(school), RecordedChance([]))


def test_a_duel_has_one_arena():
    with pytest.raises(Invalid, match="one arena"):
        ThrowdownRules(arena="rocky-outcrop", extra_arena="beanstalk")


def test_steady_hand_saves_one_played_die_from_the_reroll_after_a_win():
    position = "d4=2 d8=7 d12=11 vs d4=3 d6=6 d8=2"
    duel = of_school("steady-hand", position).exchange("attack 8 12", "attack 6")
    assert duel.asking == ("use-school", {0: [(), (8,), (12,)]})
    assert duel.act(0, UseSchool((12,))).position == "d4=2 d8=1 d12=11 vs d6=1 d8=2"
    assert "Steady Hand: Ann holds the d12 at 11." in duel.told
    assert of_school("steady-hand", position).exchange("attack 4", "attack 6").state.phase == "play"


def test_topsy_turvy_flips_a_held_back_1_or_2_unless_nobody_wins():
    position = "d4=2 d8=1 d10=3 d12=2 vs d4=2 d6=6"
    for reply in ("attack 6", "riposte 4"):
        duel = of_school("topsy-turvy", position).exchange("attack 4", reply)
        assert duel.asking == ("use-school", {0: [(), (8,), (12,)]})
        assert "d8=1 d10=3 d12=11 vs" in duel.act(0, UseSchool((12,))).position
    assert of_school("topsy-turvy", position).exchange("attack 4", "attack 4").state.phase == "play"


def test_a_question_that_depends_on_secret_faces_is_asked_either_way():
    duel = of_school(
        "topsy-turvy", "d4=3 d8=7 vs d4=2 d6=6", seen="d4=3 d8=-1 vs d4=2 d6=6", rerolls="secret"
    )
    assert duel.exchange("attack 4", "attack 4").asking == ("use-school", {0: [()]})


def test_a_school_that_cannot_save_a_last_die_holds_up_no_win():
    duel = of_school("topsy-turvy", "d4=2 vs d4=3 d6=6 d8=2").exchange("attack 4", "block 4 6")
    assert duel.state.carryover.wins == (0, 1)


def test_the_beanstalk_grows_held_back_dice_up_to_their_best():
    duel = Duel("d4=4 d6=3 d8=2 vs d4=1 d8=5", extra_arena="beanstalk").exchange("riposte 8", "riposte 8")
    assert duel.position == "d4=4 d6=4 d8=1 vs d4=2 d8=1"
    assert "Beanstalk: Ann turns the d6 to 4." in duel.told


def test_a_secret_die_that_is_turned_stays_secret_even_at_its_best():
    told = []
    for face in (3, 6):
        rules = {"rerolls": "secret", "extra_arena": "beanstalk"}
        duel = Duel(f"d4=1 d6={face} d8=2 vs d8=5", seen="d4=1 d6=-1 d8=2 vs d8=5", **rules)
        told.append(duel.exchange("riposte 8", "riposte 8").match.seen(1))
        assert duel.known_to(1) == "d4=2 d6=-1 d8=-1 vs d8=1"
    assert told[0] == told[1]
    assert "Beanstalk: Ann turns the d4 and d6 in secret." in duel.told


@pytest.mark.parametrize(("roll", "left"), [(2, "d4=3 d6=5 d12=1"), (3, "d6=5")])
def test_on_the_rope_bridge_an_even_roll_catches_the_lost_die_and_an_odd_one_loses_both(roll, left):
    duel = Duel("d4=3 d6=5 d12=2 vs d4=3 d6=6", extra_arena="rope-bridge").exchange("riposte 12", "attack 6")
    assert duel.asking == ("use-arena", {0: [(), (4,), (6,)]})
    assert duel.act(0, UseArena((4,)), rolls=[roll]).position == f"{left} vs d4=3 d6=1"


def test_nobody_risks_their_last_die_on_the_rope_bridge():
    duel = Duel("d4=3 d12=2 vs d6=6", extra_arena="rope-bridge").exchange("riposte 12", "attack 6")
    assert duel.state.phase == "play"
