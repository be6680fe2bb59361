"""Rounds, the clock, refusals and house-rule values."""

import pytest

from tests.games.throwdown.duel import GAME, Duel, Ones, play
from tumbledown.core.actions import CLOCK, Timeout
from tumbledown.core.errors import Illegal, Invalid
from tumbledown.core.game import Result
from tumbledown.core.house_rules import parse_rules
from tumbledown.games.throwdown.actions import MatchAttack, Retrieve
from tumbledown.games.throwdown.house_rules import ThrowdownRules
from tumbledown.games.throwdown.state import Carryover
from tumbledown.match.match import Match

START = "d4=2 d6=3 d8=5 vs d4=4 d6=2 d8=8"


def test_five_dice_are_rolled_in_the_open_and_give_46_plays():
    rolls = [1, 2, 3, 4, 5, 4, 6, 8, 10, 12]
    match = Match.start(GAME, ThrowdownRules(rerolls="secret"), 2, Ones(rolls))
    assert match.view(None).hands == ((1, 2, 3, 4, 5), (4, 6, 8, 10, 12))
    stances = [offer.action.stance for offer in match.offers(0)]
    assert stances == ["attack"] * 15 + ["block"] * 26 + ["riposte"] * 5


def test_either_player_may_commit_first_and_only_once():
    usual = Duel(START).exchange("attack 8", "block 4 6")
    reverse = Duel(START).act(1, play("block 4 6"))
    assert reverse.match.to_act == (0,)
    assert [reverse.match.view(viewer).committed for viewer in (0, 1, None)] == [
        None,
        play("block 4 6"),
        None,
    ]
    with pytest.raises(Illegal, match="turn-order"):
        reverse.act(1, play("riposte 4"))
    assert reverse.act(0, play("attack 8")).state == usual.state


def test_the_turn_key_holds_while_one_has_committed_and_changes_with_each_question():
    duel = Duel(START)
    keys = [GAME.turn_key(duel.state)]
    for seat, action in [
        (0, play("block 4 6 8")),
        (1, play("attack 4")),
        (0, MatchAttack((8,))),
        (0, Retrieve(())),
    ]:
        keys.append(GAME.turn_key(duel.act(seat, action).state))
    assert keys[0] == keys[1]
    assert len(set(keys)) == 4
    assert duel.match.turns == 1


def test_losing_the_last_die_ends_the_round_with_no_idle_question_and_all_dice_return():
    duel = Duel("d4=4 d6=5 vs d8=2", dice=(4, 6, 8)).exchange(
        "block 4 6", "attack 8", rolls=[1, 2, 3, 4, 5, 6]
    )
    assert duel.position == "d4=1 d6=2 d8=3 vs d4=4 d6=5 d8=6"
    assert (duel.state.carryover.wins, duel.match.result, duel.match.turns) == ((1, 0), None, 1)


@pytest.mark.parametrize(("rounds_to_win", "result"), [(2, Result(1, "disarmed")), (3, None)])
def test_enough_rounds_win_the_match(rounds_to_win, result):
    duel = Duel("d4=1 vs d6=5", carryover=Carryover(wins=(1, 1)), rounds_to_win=rounds_to_win)
    assert duel.exchange("attack 4", "attack 6").match.result == result


def test_measures_tell_of_a_comeback():
    carryover = Carryover(wins=(1, 1), first_round_winner=0, earlier_exchanges=11)
    duel = Duel("d4=1 vs d6=5 d8=1", carryover=carryover).exchange("attack 4", "attack 6")
    assert GAME.measures(duel.state) == {
        "rounds": 3,
        "exchanges_per_round": 4,
        "winners_dice_left": 2,
        "won_after_losing_first_round": 1,
    }
    assert [use for event in duel.match.events for use in GAME.usage(event)] == [
        (0, "stances", "attack"),
        (0, "dice_placed", "d4"),
        (1, "stances", "attack"),
        (1, "dice_placed", "d6"),
        (0, "dice_lost_to", "lower attack"),
    ]


def test_the_exchange_limit_counts_one_round_and_leaves_the_match_unfinished():
    duel = Duel(START, carryover=Carryover(earlier_exchanges=50), exchange_limit=2)
    assert duel.exchange("riposte 4", "riposte 4").match.result is None
    assert duel.exchange("riposte 4", "riposte 4").match.result == Result(None, "exchange-limit", False)


def test_a_round_won_on_the_last_exchange_allowed_counts():
    duel = Duel("d4=1 vs d6=5", exchange_limit=1, rounds_to_win=1).exchange("attack 4", "attack 6")
    assert duel.match.result == Result(1, "disarmed")


def test_a_timeout_keeps_a_committed_play_and_draws_the_other():
    duel = Duel("d4=2 d6=3 vs d4=4 d6=2", turn_seconds=5).act(0, play("attack 6"))
    revealed = duel.act(CLOCK, Timeout(), rolls=[6]).match.events[1]
    assert revealed.plays == (play("attack 6"), play("riposte 6"))


def test_one_seats_timeout_seals_its_play_until_the_other_has_chosen():
    duels = [Duel("d4=2 d6=3 vs d4=4 d6=2", turn_seconds=5).act(CLOCK, Timeout(1), [roll]) for roll in (1, 6)]
    first, second = (duel.match for duel in duels)
    assert (first.to_act, second.view(1).committed) == ((0,), play("riposte 6"))
    assert first.view(1) != second.view(1)
    for viewer in (0, None):
        assert (first.view(viewer), first.seen(viewer)) == (second.view(viewer), second.seen(viewer))
    assert duels[1].told[0] == "Bo is out of time, so the choice is made for them."
    assert duels[1].act(0, play("attack 6")).match.events[0].plays == (play("attack 6"), play("riposte 6"))


def test_each_seat_can_time_out_in_turn_but_not_twice():
    duel = Duel("d4=2 d6=3 vs d4=4 d6=2", turn_seconds=5).act(CLOCK, Timeout(0), rolls=[6])
    with pytest.raises(Illegal, match="clock"):
        duel.act(CLOCK, Timeout(0))
    assert duel.act(CLOCK, Timeout(1), rolls=[6]).match.events[1].plays == (play("riposte 6"),) * 2


def test_a_timeout_plays_for_both_and_then_takes_the_sensible_follow_up():
    duel = Duel("d4=2 d6=3 vs d4=4 d6=2", dice=(4, 6, 8), turn_seconds=5).act(CLOCK, Timeout(), rolls=[4, 5])
    assert duel.asking == ("retrieve", {0: [(8,), ()]})
    assert duel.act(CLOCK, Timeout()).position == "d4=1 d6=1 d8=1 vs d6=2"


@pytest.mark.parametrize(
    ("action", "rule"),
    [
        (play("attack"), "attack-dice"),
        (play("attack 4 6 8"), "attack-dice"),
        (play("block 8"), "block-dice"),
        (play("riposte 4 6"), "riposte-dice"),
        (play("attack 12"), "own-dice"),
        (play("attack 7"), "own-dice"),
        (play("block 8 8"), "own-dice"),
        (play("block 8 4"), "dice-order"),
        (Retrieve(()), "exchange-order"),
    ],
)
def test_a_refusal_names_its_rule(action, rule):
    with pytest.raises(Illegal) as refusal:
        Duel(START).act(0, action)
    assert refusal.value.rule == rule


def test_a_refused_follow_up_lists_the_choices():
    duel = Duel(START).exchange("block 4 6 8", "attack 4")
    with pytest.raises(Illegal, match=r"no die to spare. Your choices: d4 and d6; d8\."):
        duel.act(0, MatchAttack((6, 8)))


def test_dice_may_be_given_in_any_order():
    assert parse_rules(ThrowdownRules, {"dice": "12, 4"}) == ThrowdownRules(dice=(4, 12))


@pytest.mark.parametrize("dice", ["", "4,4", "4,20", "five"])
def test_bad_dice_are_refused(dice):
    with pytest.raises(Invalid, match="'dice'"):
        parse_rules(ThrowdownRules, {"dice": dice})
