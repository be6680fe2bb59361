from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.server.club.tournaments.playing import (
    TRIATHLON,
    draw,
    paired,
    pairs_of,
    played,
    played_out,
    settled,
    started,
)
from tumbledown.core.errors import Refusal
from tumbledown.server.club.tournaments import entries, knockout, rounds
from tumbledown.server.club.tournaments.rounds import MatchEnd
from tumbledown.server.club.tournaments.standings import standings


def places(tournament):
    return {row.entrant: row.place for row in standings(tournament)}


@given(st.integers(3, 256))
def test_the_best_seeds_have_the_byes_and_meet_last(count):
    tournament = played_out(started(count, "knockout"), min)
    lines = len(tournament.bracket[0])
    assert len(tournament.pairings) == count - 1
    assert len(tournament.rounds) == rounds.stage_count(tournament)
    assert min(number for pair in pairs_of(tournament, 0) for number in pair) == lines - count + 1
    for stage in tournament.bracket[1:]:
        assert sorted(stage) == list(range(1, len(stage) + 1))


@given(st.integers(3, 20), st.sampled_from([1, 3]), st.integers(0, 1000))
def test_whatever_happens_it_ends_and_nobody_plays_twice_at_once_or_after_going_out(count, games, seed):
    rng, tournament = Random(seed), started(count, "knockout", games=TRIATHLON[:games])
    odd_ends = [None, MatchEnd(0, "no-show"), MatchEnd(None, "abandoned"), MatchEnd(None, "out-of-time")]
    while tournament.status != "over":
        present = tournament.present
        tournament = played(tournament, lambda *pair: rng.choice([*pair * 4, *odd_ends]))
        playing = [number for pair in pairs_of(tournament) for number in pair]
        assert len(playing) == len(set(playing)) > 0
        assert set(playing) <= set(present) & set(tournament.bracket[tournament.rounds[-1].stage])
        if rng.random() < 0.3:
            tournament = settled(entries.without(tournament, [rng.choice(playing)], "withdrew"))
    assert len(tournament.rounds) <= rounds.stage_count(tournament) * (games + 1)
    assert len(tournament.bracket[-1]) == 1
    for earlier, later in zip(tournament.bracket, tournament.bracket[1:], strict=False):
        assert all(winner in (None, *earlier[2 * at : 2 * at + 2]) for at, winner in enumerate(later))


def test_those_who_go_out_at_one_stage_share_a_place():
    assert places(played_out(started(6, "knockout"), min)) == {1: 1, 2: 2, 3: 3, 4: 3, 5: 5, 6: 5}


def test_a_draw_is_played_again_from_the_other_side_and_then_the_better_seed_goes_on():
    tournament = played(started(3, "knockout"), draw, draw)
    first, again = tournament.pairings
    assert again.entrants == first.entrants[::-1]
    assert tournament.bracket[-1] == (1, 2)
    assert played(started(3, "knockout"), draw, max).bracket[-1] == (1, 3)


@pytest.mark.parametrize(
    ("judges", "games"),
    [
        ((max, max), TRIATHLON[:2]),
        ((max, min, max), TRIATHLON),
        ((max, draw, draw), TRIATHLON),
        ((max, min, draw, max), (*TRIATHLON, "first")),
    ],
)
def test_a_triathlons_tie_is_the_best_of_its_three_games(judges, games):
    tournament = played(started(3, "knockout", games=TRIATHLON), *judges)
    assert tuple(each.game for each in tournament.rounds) == games
    assert (tournament.bracket[-1], rounds.next_game(tournament)) == ((1, 3), "first")


def test_whoever_leaves_or_doesnt_come_is_out_and_their_opponent_goes_on():
    tournament = played(started(4, "knockout"), lambda *p: MatchEnd(None, "abandoned") if 1 in p else max(p))
    assert (tournament.status, tournament.bracket[1:]) == ("over", ((None, 3), (3,)))
    left = settled(entries.without(played(started(4, "knockout"), min), [1], "withdrew"))
    assert (left.status, places(left)[2], places(left)[1]) == ("over", 1, 2)


def test_a_winner_is_shown_on_the_next_line_while_others_still_play():
    tournament = paired(started(4, "knockout"))
    tournament = rounds.with_results(tournament, {tournament.unfinished[0].table: MatchEnd(1, "played")})
    assert knockout.shown_bracket(tournament) == [(1, 4, 2, 3), (4, None)]


def test_nobody_enters_after_the_start():
    with pytest.raises(Refusal, match="too late"):
        entries.with_person(started(3, "knockout"))
