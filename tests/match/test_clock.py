from random import Random

import pytest

from tumbledown import LiveChance, Match, Timeout, load_game
from tumbledown.core.actions import CLOCK
from tumbledown.core.record import Player
from tumbledown.match.clock import Clock
from tumbledown.match.in_play import MatchInPlay
from tumbledown.match.match import show_seconds
from tumbledown.match.runner import header_of

GAME = load_game("throwdown")


def _started(opening, now):
    return MatchInPlay(header_of(opening, [Player("Ada"), Player("Bo")], []), opening, now)


def start(seconds):
    return _started(Match.start(GAME, GAME.rules_type(turn_seconds=seconds), 2, LiveChance(Random(1))), 100)


def showing(match):
    return sum(show_seconds(GAME, event) for event in match.events)


def play(in_play, actor, now, *, by_person=True, is_watched=True):
    action = Timeout() if actor == CLOCK else in_play.match.offers(actor)[0].action
    match = in_play.match.after(actor, action, LiveChance(Random(2)))
    clock = in_play.clock_after(match, actor, now, by_person=by_person, is_watched=is_watched)
    in_play.advance(match, actor, action, clock)
    return clock


def test_the_first_turn_starts_once_the_opening_has_been_shown():
    in_play = start(30)
    deadline = 100 + showing(in_play.match) + 30
    assert in_play.clock.deadline == deadline > 130
    assert (in_play.clock.has_run_out(deadline - 0.01), in_play.clock.has_run_out(deadline)) == (False, True)
    assert in_play.clock.seconds_left(deadline + 5) == 0


def test_a_move_within_a_turn_keeps_the_deadline_and_a_new_turn_sets_another():
    in_play = start(30)
    deadline = in_play.clock.deadline
    assert play(in_play, 0, 110).deadline == deadline
    assert play(in_play, 1, 120).deadline == 120 + showing(in_play.match) + 30


def test_a_bot_that_moves_at_once_costs_the_player_none_of_the_showing():
    in_play = start(30)
    shown = in_play.clock.shown_until
    play(in_play, 0, 100, by_person=False)
    assert play(in_play, 1, 100, by_person=False).deadline == shown + showing(in_play.match) + 30


def test_with_nobody_watching_no_time_is_allowed_for_showing():
    assert play(start(30), CLOCK, 200, by_person=False, is_watched=False).deadline == 230


def test_with_no_clock_there_is_no_deadline():
    clock = play(start(0), 0, 110)
    assert (clock.deadline, clock.seconds_left(1e9), clock.has_run_out(1e9)) == (None, None, False)


def test_no_run_of_actions_more_than_doubles_a_turn():
    shown = start(30).match
    clock = Clock().after(shown, 0, is_new_turn=True, by_person=True, is_watched=False)
    for _ in range(100):
        clock = clock.after(shown, 1, is_new_turn=False, by_person=True, is_watched=True)
    assert clock.deadline == pytest.approx(60)


def test_a_pause_stops_the_clock_until_it_is_ended_or_runs_out():
    paused = Clock(130).paused(110, 900)
    assert [paused.seconds_left(now) for now in (110, 500, 1010, 1025)] == [20, 20, 20, 5]
    assert paused.paused(500, 0) == Clock(520)


def test_a_bots_move_leaves_a_pause_standing_and_a_persons_ends_it():
    in_play = start(30)
    left = in_play.clock.seconds_left(110)
    in_play.clock = in_play.clock.paused(110, 900)
    clock = play(in_play, 1, 200, by_person=False)
    assert (clock.seconds_left(600), clock.paused_until) == (pytest.approx(left), 1010)
    assert play(in_play, 0, 300).paused_until is None


def test_a_queue_of_actions_does_not_carry_a_passed_deadline_along():
    clock = Clock(30).after(start(30).match, 31, is_new_turn=False, by_person=True, is_watched=True)
    assert clock.has_run_out(30.5)


def test_a_pause_lasts_through_a_phase_with_no_clock():
    clock = Clock(130).paused(110, 900)
    for match, now in ((start(0).match, 120), (start(30).match, 140)):
        clock = clock.after(match, now, is_new_turn=True, by_person=False, is_watched=False)
    assert (clock.paused_until, clock.seconds_left(600)) == (1010, 30)


def test_a_match_is_unanswered_after_ten_timeouts_running_that_took_long_enough():
    rules = GAME.rules_type(turn_seconds=30, rounds_to_win=5)
    in_play = _started(Match.start(GAME, rules, 2, LiveChance(Random(1))), 0)
    for _ in range(9):
        play(in_play, CLOCK, 0)
    assert not in_play.is_unanswered_for(1)
    play(in_play, CLOCK, 0)
    assert (in_play.is_unanswered_for(300), in_play.is_unanswered_for(301)) == (True, False)
    play(in_play, in_play.match.to_act[0], 0)
    assert not in_play.is_unanswered_for(1)
