"""Allowed stances, spare dice that stay lost, and the handicap."""

import pytest

from tests.games.throwdown.duel import GAME, NAMES, Duel, Ones, play, words
from tumbledown import Illegal, Invalid, Match
from tumbledown.core.house_rules import parse_rules
from tumbledown.games.throwdown.actions import MatchAttack
from tumbledown.games.throwdown.house_rules import ThrowdownRules


def test_a_stance_that_is_not_allowed_is_neither_offered_nor_forecast():
    rules = parse_rules(ThrowdownRules, {"stances": "Block, attack"})
    duel = Duel("d4=1 d6=2 vs d4=3", stances=rules.stances)
    assert {offer.action.stance for offer in duel.match.offers(0)} == {"attack", "block"}
    assert [bool(cases) for cases in duel.match.view(0).forecast[0]] == [True, True, False]
    with pytest.raises(Illegal, match="you can only Attack or Block"):
        duel.act(0, play("riposte 4"))


@pytest.mark.parametrize(
    ("rules", "fault"),
    [
        ({"stances": "block,riposte"}, "needs attack"),
        ({"stances": "none"}, "needs attack"),
        ({"dice": "4,6", "handicap": 2}, "no dice"),
    ],
)
def test_rules_that_could_not_be_played_out_are_refused(rules, fault):
    with pytest.raises(Invalid, match=fault):
        parse_rules(ThrowdownRules, rules)


@pytest.mark.parametrize(("allowed", "choices"), [(True, [(12,), (4,), ()]), (False, [(4,), ()])])
def test_a_block_takes_back_its_spare_die_only_if_the_rules_allow(allowed, choices):
    duel = Duel("d8=5 d12=9 vs d4=3 d8=2", dice=(4, 8, 12), retrieve_spare=allowed)
    duel.exchange("block 8 12", "attack 4").act(0, MatchAttack((8,)))
    assert duel.asking == ("retrieve", {0: choices})


def test_a_handicap_starts_each_of_the_other_players_rounds_with_discards():
    rules = ThrowdownRules(dice=(4, 6, 8), handicap=2, handicap_side="second")
    match = Match.start(GAME, rules, 2, Ones([]))
    assert match.told(None, NAMES)[0][1].startswith("Round 1. Ann starts without the d4 and d6.")
    first_chance = GAME.estimate(rules, match.state).win_chance
    match = match.after(0, play("attack 8"), Ones([])).after(1, play("attack 4 6"), Ones([]))
    assert match.state.carryover.wins == (0, 1)
    assert [words(hand) for hand in match.state.hands] == ["d8=1", "d4=1 d6=1 d8=1"]
    assert GAME.estimate(rules, match.state).win_chance < first_chance < 0.05
