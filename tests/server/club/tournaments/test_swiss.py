from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.server.club.tournaments.playing import (
    TRIATHLON,
    draw,
    finished,
    opened,
    paired,
    pairs_of,
    played,
    played_out,
    settled,
    started,
)
from tumbledown.core.errors import Refusal
from tumbledown.server.club.tournaments import entries, rounds
from tumbledown.server.club.tournaments.rounds import MatchEnd
from tumbledown.server.club.tournaments.scores import scores_of
from tumbledown.server.club.tournaments.standings import standings


def points_of(tournament):
    return {row.entrant: row.points for row in standings(tournament)}


def every_pairing(numbers):
    if len(numbers) % 2:
        for bye in numbers:
            yield from ([*pairs, (bye,)] for pairs in every_pairing([n for n in numbers if n != bye]))
    elif numbers:
        first, *others = numbers
        for second in others:
            rest = every_pairing([n for n in others if n != second])
            yield from ([(first, second), *pairs] for pairs in rest)
    else:
        yield []


@given(st.integers(3, 8), st.integers(0, 1000))
def test_no_other_pairing_of_a_round_has_fewer_repeats_or_a_fairer_bye_or_closer_points(count, seed):
    rng, tournament = Random(seed), started(count, rounds=9)
    while tournament.status != "over":
        if rng.random() < 0.15 and len(tournament.present) > 2:
            tournament = entries.without(tournament, [rng.choice(tournament.present)], "withdrew")
        if rng.random() < 0.15 and len(tournament.present) < 8:
            tournament, _ = entries.with_person(tournament)
        met, points = Counter(frozenset(p.entrants) for p in tournament.pairings), points_of(tournament)

        def faults(pairs, met=met, points=points):
            matches, byes = [p for p in pairs if len(p) == 2], [p for p in pairs if len(p) == 1]
            return (
                sum(met[frozenset(pair)] for pair in matches),
                [(met[frozenset(bye)], points[bye[0]]) for bye in byes],
            ), sum((points[a] - points[b]) ** 2 for a, b in matches)

        tournament = paired(tournament)
        pairs, others = pairs_of(tournament), list(every_pairing(tournament.present))
        assert sorted(number for pair in pairs for number in pair) == sorted(tournament.present)
        assert faults(pairs)[0] == min(faults(other)[0] for other in others)
        assert faults(pairs) == min(faults(o) for o in others if len(o[-1]) == 2 or o[-1] == pairs[-1])
        tournament = finished(tournament, lambda *pair: rng.choice([*pair, None]))


def test_256_players_meet_nobody_twice_and_one_ends_unbeaten():
    rng = Random(1)
    tournament = played_out(started(256), lambda *pair: rng.choice(pair))
    assert len({frozenset(pairing.entrants) for pairing in tournament.pairings}) == 8 * 128
    assert Counter(points_of(tournament).values()) == dict(enumerate([1, 8, 28, 56, 70, 56, 28, 8, 1]))
    assert {sum(score.seats) for score in scores_of(tournament).values()} <= {3, 4, 5}


def test_the_top_half_meets_the_bottom_half_and_then_winners_meet_winners():
    tournament = played(started(8), min, min)
    assert pairs_of(tournament, 0) == [(1, 5), (2, 6), (3, 7), (4, 8)]
    assert all((a <= 4) == (b <= 4) for a, b in pairs_of(tournament, 1))
    assert all(sorted(score.seats) == [0, 1] for score in scores_of(tournament).values())


@pytest.mark.parametrize(
    ("count", "games", "expected"),
    [(3, 1, 3), (8, 1, 3), (9, 1, 4), (256, 1, 8), (4, 3, 3), (9, 3, 6), (65, 3, 9)],
)
def test_the_rounds_suit_the_players_and_a_triathlon_plays_each_game_as_often(count, games, expected):
    assert rounds.stage_count(started(count, games=TRIATHLON[:games])) == expected


def test_a_triathlons_games_take_turns():
    tournament = played_out(started(9, games=TRIATHLON), min)
    assert tuple(each.game for each in tournament.rounds) == TRIATHLON * 2


def test_a_bye_is_a_point_and_goes_round_from_the_last_but_first_to_a_bot():
    tournament = played_out(started(3), min)
    assert [pairs_of(tournament, index)[-1] for index in range(3)] == [(3,), (2,), (1,)]
    assert points_of(tournament) == {1: 3, 2: 2, 3: 1}
    assert pairs_of(paired(started(3, bots=[1])))[-1] == (1,)


@pytest.mark.parametrize(
    ("end", "points", "absent"),
    [
        (MatchEnd(1, "resignation"), (0, 1), []),
        (MatchEnd(1, "forfeit"), (0, 1), []),
        (MatchEnd(None, "turn-limit"), (0.5, 0.5), []),
        (MatchEnd(None, "out-of-time"), (0.5, 0.5), []),
        (MatchEnd(None, "deleted"), (0.5, 0.5), []),
        (MatchEnd(0, "no-show"), (1, 0), [1]),
        (MatchEnd(None, "abandoned"), (0, 0), [0, 1]),
    ],
)
def test_each_ending_has_its_points_and_is_counted_once(end, points, absent):
    tournament = paired(started(4))
    match = tournament.unfinished[0]
    tournament = rounds.with_results(tournament, {match.table: end})
    assert rounds.with_results(tournament, {match.table: MatchEnd(0, "played")}) == tournament
    assert tuple(points_of(tournament)[number] for number in match.entrants) == points
    assert set(tournament.entrants) - set(tournament.present) == {match.entrants[seat] for seat in absent}


def test_ties_are_broken_by_the_opponents_points_and_then_by_whom_one_beat():
    def places(tournament):
        return [(row.entrant, row.place, row.points, *row.tie_breaks) for row in standings(tournament)]

    beats = {(1, 2): 2, (1, 3): 1, (1, 4): 1, (2, 3): 2, (2, 4): 4, (3, 4): 3}
    assert places(played_out(started(4), lambda *pair: beats[tuple(sorted(pair))])) == [
        (2, 1, 2, 4, 3),
        (1, 2, 2, 4, 2),
        (4, 3, 1, 5, 2),
        (3, 4, 1, 5, 1),
    ]
    assert places(played(started(3), min, draw))[:2] == [(1, 1, 1.5, 2.5, 1.75), (3, 2, 1.5, 1.5, 0.75)]
    assert {row.place for row in standings(played_out(started(4), draw))} == {1}


def test_whoever_withdraws_keeps_their_points_and_may_return_unless_removed():
    tournament = entries.without(paired(started(6)), [1], "withdrew")
    tournament = entries.without(finished(tournament, min), [2], "removed")
    tournament = played(tournament, min)
    assert {number for pair in pairs_of(tournament) for number in pair} == {3, 4, 5, 6}
    assert points_of(tournament)[1] == 1
    assert 1 in entries.with_return(tournament, 1).present
    with pytest.raises(Refusal, match="isn't letting you"):
        entries.with_return(entries.without(tournament, [2], "withdrew"), 2)


def test_a_late_entry_starts_with_no_points_until_the_last_round_is_paired():
    tournament, late = entries.with_person(played(started(8), min))
    assert (late, points_of(tournament)[late], rounds.stage_count(tournament)) == (9, 0, 3)
    tournament = paired(played(tournament, min))
    assert any(late in pair for pair in pairs_of(tournament))
    with pytest.raises(Refusal, match="too late"):
        entries.with_person(tournament)


def test_it_ends_early_if_fewer_than_two_are_left_after_the_break_or_if_the_host_stops_it():
    tournament = played(started(4, break_seconds=20), lambda *_: MatchEnd(None, "abandoned"))
    assert (tournament.status, tournament.next_at) == ("playing", 20)
    assert rounds.between_rounds(tournament, 20).status == "over"
    both_back = entries.with_return(entries.with_return(tournament, 1), 2)
    assert rounds.between_rounds(both_back, 20).status == "playing"
    stopped = settled(rounds.stopped(paired(started(4))))
    assert (stopped.status, finished(stopped, min).status) == ("playing", "over")


def test_a_person_takes_a_bots_seat_until_the_start_and_three_are_needed():
    tournament, number = entries.with_person(entries.with_bots(opened(1, seats=3), "casual", 2))
    assert [entrant.bot for entrant in tournament.entrants.values()] == [None, "casual", None]
    with pytest.raises(Refusal, match="only 3 players"):
        entries.with_bots(tournament, "casual", 1)
    with pytest.raises(Refusal, match="only 3 players"):
        entries.with_person(started(3, bots=[3], seats=3))
    with pytest.raises(Refusal, match="at least 3"):
        rounds.started(entries.without(tournament, [number], "withdrew"), {}, Random(0), 0)
