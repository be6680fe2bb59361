"""Each pairing of stances. Every re-roll here comes up 1."""

import pytest

from tests.games.throwdown.duel import Duel
from tumbledown.games.throwdown.actions import MatchAttack, Reroll, Retrieve

START = "d4=2 d6=3 d8=5 vs d4=4 d6=2 d8=8"
THREE = (4, 6, 8)

# Two plays from START, any house rules, and the position that follows with no question asked.
SETTLED = [
    ("attack 6 8", "attack 4 6", {}, "d4=2 d6=1 d8=1 vs d6=1 d8=8"),
    ("attack 8", "attack 8", {}, "d6=3 d8=1 vs d4=4 d6=2 d8=1"),
    ("attack 8", "attack 8", {"clash": "card"}, "d4=2 d6=3 vs d4=4 d6=2 d8=1"),
    ("attack 6 8", "attack 8", {}, "d4=2 d6=1 d8=1 vs d4=4 d6=2 d8=1"),
    ("attack 8", "riposte 6", {}, "d4=2 d6=3 d8=1 vs d4=4 d8=8"),
    ("attack 6 8", "riposte 6", {"hit": "owned"}, "d4=2 d6=1 d8=1 vs d6=1 d8=8"),
    ("attack 8", "riposte 6", {"hit": "none"}, "d4=2 d6=3 d8=1 vs d4=4 d6=1 d8=8"),
    ("block 6 8", "attack 6 8", {}, "d4=2 d8=1 vs d4=4 d6=1 d8=1"),
    ("block 6 8", "attack 6 8", {"hit": "owned"}, "d6=1 d8=1 vs d4=4 d6=1 d8=1"),
    ("block 6 8", "attack 6 8", {"hit": "none"}, "d4=2 d6=1 d8=1 vs d4=4 d6=1 d8=1"),
    ("block 6 8", "attack 8", {}, "d4=2 d6=1 d8=1 vs d4=4 d6=2"),
    ("block 4 6 8", "attack 6 8", {"hit": "none"}, "d4=1 d6=1 d8=1 vs d4=4 d8=1"),
    ("block 4 6", "riposte 8", {}, "d4=1 d6=1 d8=5 vs d4=4 d6=2"),
    ("block 4 6", "riposte 8", {"hit": "none"}, "d4=1 d6=1 d8=5 vs d4=4 d6=2"),
    ("block 4 6", "block 6 8", {}, "d4=1 d6=1 d8=5 vs d4=4 d6=1 d8=1"),
    ("riposte 4", "riposte 8", {}, "d4=1 d6=3 d8=5 vs d4=4 d6=2 d8=1"),
]


def swapped(position):
    return " vs ".join(position.split(" vs ")[::-1])


@pytest.mark.parametrize(("first", "second", "rules", "after"), SETTLED)
def test_a_pairing_costs_what_the_rules_say_from_either_seat(first, second, rules, after):
    duel = Duel(START, dice=THREE, **rules).exchange(first, second)
    assert (duel.position, duel.state.phase) == (after, "play")
    assert Duel(swapped(START), dice=THREE, **rules).exchange(second, first).position == swapped(after)


def test_a_riposte_need_only_equal_the_lower_attack_die_and_may_reroll_another():
    duel = Duel(START, dice=THREE).exchange("attack 4 8", "riposte 6")
    assert duel.asking == ("reroll", {1: [(), (4,), (8,)]})
    assert duel.act(1, Reroll((8,))).position == "d4=1 d6=3 d8=1 vs d4=4 d6=1 d8=1"


def test_the_extra_reroll_may_be_declined():
    duel = Duel(START, dice=THREE).exchange("attack 4 8", "riposte 6").act(1, Reroll(()))
    assert duel.position == "d4=1 d6=3 d8=1 vs d4=4 d6=1 d8=8"


def test_a_riposte_with_the_last_die_asks_nothing():
    assert Duel("d4=2 vs d6=2").exchange("attack 4", "riposte 6").state.phase == "play"


def test_a_countering_riposte_costs_the_smallest_attack_die():
    duel = Duel(START, dice=THREE, riposte_counters=True).exchange("attack 6 8", "riposte 4")
    assert duel.act(1, Reroll(())).position == "d4=2 d8=1 vs d4=1 d6=2 d8=8"


def test_the_blocker_picks_dice_with_none_to_spare_then_may_retrieve_one_just_lost():
    duel = Duel(START, dice=THREE).exchange("block 4 6 8", "attack 4")
    assert duel.asking == ("match-attack", {0: [(4, 6), (8,)]})
    duel.act(0, MatchAttack((8,)))
    assert duel.asking == ("retrieve", {0: [(6,), (4,), ()]})
    assert duel.act(0, Retrieve((6,)), rolls=[6, 7]).position == "d6=6 d8=7 vs d6=2 d8=8"


def test_the_only_way_to_match_is_taken_unasked_and_retrieving_may_be_declined():
    duel = Duel(START, dice=THREE).exchange("block 4 8", "attack 4")
    assert duel.asking == ("retrieve", {0: [(4,), ()]})
    assert duel.act(0, Retrieve(())).position == "d6=3 d8=1 vs d6=2 d8=8"


def test_a_block_against_a_riposte_retrieves_up_to_two():
    duel = Duel("d4=1 d6=2 vs d4=4 d12=12").exchange("block 4 6", "riposte 12")
    assert duel.asking == ("retrieve", {0: [(10, 12), (8, 12), (8, 10), (12,), (10,), (8,), ()]})
    assert duel.act(0, Retrieve((8, 12)), rolls=[2, 3, 4, 5]).position == "d4=2 d6=3 d8=4 d12=5 vs d4=4"


@pytest.mark.parametrize(
    ("first", "second", "sentence"),
    [
        (
            "attack 8",
            "attack 8",
            "Ann loses the d4, their smallest die, because their attack of 5 was lower than the other "
            "attack of 8.",
        ),
        (
            "block 6 8",
            "attack 6 8",
            "Ann loses the d6, their smallest on the card, because their block of 8 fell short of the "
            "attack of 10.",
        ),
        ("block 6 8", "attack 8", "Bo loses the d8, because their attack of 8 didn't beat the block of 8."),
        (
            "block 4 8",
            "attack 4",
            "Ann loses the d4, because the block didn't need it to stop the attack of 4.",
        ),
        (
            "attack 8",
            "riposte 6",
            "Bo loses the d6, because their riposte of 2 was lower than every attack die.",
        ),
        ("block 4 6", "riposte 8", "Bo loses the d8, because a riposte always loses to a block."),
    ],
)
def test_each_loss_is_explained_in_one_sentence(first, second, sentence):
    assert sentence in Duel(START, dice=THREE).exchange(first, second).told
