"""The club's pure parts: pairing, ratings and forfeits."""

from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tumbledown.core.actions import CLOCK, AbandonMatch, Forfeit, Timeout
from tumbledown.core.bots import RandomBot
from tumbledown.core.chance import LiveChance
from tumbledown.core.house_rules import parse_rules
from tumbledown.core.record import Player as RecordedPlayer
from tumbledown.core.registry import load_game
from tumbledown.match.bots import bot_types
from tumbledown.match.in_play import MatchInPlay
from tumbledown.match.match import Match
from tumbledown.match.runner import header_of
from tumbledown.server.club.arranging import bot_ratings, club_games, club_rules
from tumbledown.server.club.pairing import FIRST_RANGE, MOST_CANDIDATES, WIDENING_A_SECOND, pairings
from tumbledown.server.rating import Standing, after_match, bot_standing
from tumbledown.server.seating import new_seating
from tumbledown.server.store.club.seeks import SavedSeek, Wanted
from tumbledown.server.store.club.values import Player
from tumbledown.server.tables.forfeits import ending_at_timeout


def seek(number, rating, *, player=None, waited=0, seats=2):
    who = Player(str(number if player is None else player), "", 0, False, False)
    return SavedSeek(
        str(number), Wanted("game", True, None, seats), False, rating, None, waited, 1, who, None
    )


def ratings_paired(*seeks):
    return [[each.rating for each in group] for group in pairings(seeks, ())]


def test_the_oldest_seek_gets_the_nearest_rating_in_its_range():
    assert ratings_paired(seek(0, 1500), seek(1, 1400), seek(2, 1560), seek(3, 2000)) == [[1500, 1560]]
    assert ratings_paired(seek(0, 1500, waited=6), seek(1, 2000)) == []
    assert ratings_paired(seek(0, 1500, waited=7), seek(1, 2000)) == [[1500, 2000]]


def test_the_best_and_the_worst_of_four_make_a_team():
    [group] = ratings_paired(*(seek(n, rating, seats=4) for n, rating in enumerate((1500, 1600, 1400, 1450))))
    assert (group[::2], group[1::2]) == ([1400, 1600], [1450, 1500])


def test_seekers_who_all_block_each_other_cost_no_square():
    class EveryPair(list):
        def __contains__(self, pair):
            self.append(pair)
            return True

    assert list(pairings([seek(n, 1500) for n in range(200)], asked := EveryPair())) == []
    assert len(asked) == 200 * MOST_CANDIDATES


_ids = st.integers(0, 9).map(str)


@given(
    st.lists(
        st.tuples(st.integers(1000, 2000), _ids, st.integers(0, 20), st.sampled_from([2, 4])), max_size=25
    ),
    st.sets(st.frozensets(_ids, min_size=2, max_size=2), max_size=10),
)
def test_pairing_respects_blocks_and_leaves_no_pair_that_it_could_make(rows, blocks):
    seeks = [seek(n, r, player=p, waited=w, seats=s) for n, (r, p, w, s) in enumerate(rows)]

    def may_meet(one, other):
        pair = frozenset((one.player.id, other.player.id))
        return one.wanted == other.wanted and len(pair) == 2 and pair not in blocks

    groups = list(pairings(seeks, blocks))
    paired = [each for group in groups for each in group]
    assert len(paired) == len(set(paired))
    for group in groups:
        assert len(group) == group[0].wanted.seats
        assert all(may_meet(one, other) for one in group for other in group if one is not other)
    left = [each for each in seeks if each not in paired and each.wanted.seats == 2]
    for one in left:
        reach = FIRST_RANGE + WIDENING_A_SECOND * one.seconds_waited
        assert not any(may_meet(one, other) and abs(one.rating - other.rating) <= reach for other in left)


def test_a_lead_of_400_is_worth_ten_wins_to_one():
    strong, weak = Standing(1900, 20), bot_standing(1500)
    gain, loss = (after_match([strong, weak], winner)[0].rating - 1900 for winner in (0, 1))
    assert -loss / gain == pytest.approx(10, rel=0.03)


def test_a_draw_moves_ratings_together_and_a_team_is_rated_as_one():
    strong, weak = after_match([Standing(1700), Standing(1500)], None)
    assert 1500 < weak.rating < strong.rating < 1700
    alone, carried = (
        after_match([Standing(), Standing(), Standing(mate), Standing()], 0)[0].rating
        for mate in (1500, 2500)
    )
    assert 1500 < carried < alone


@pytest.mark.parametrize("game", club_games(), ids=lambda game: game.id)
def test_the_clubs_rules_have_a_clock_unless_slow_and_its_bots_exist(game):
    for slow in (False, True):
        match = Match.start(
            game, parse_rules(game.rules_type, club_rules(game, slow=slow)), 2, LiveChance(Random(0))
        )
        assert bool(match.turn_seconds) != slow
    assert set(bot_ratings(game)) <= set(bot_types(game))


class Duel:
    def __init__(self):
        game, self.chance = load_game("throwdown"), LiveChance(Random(0))
        self.seating = new_seating(game.id, ["human"] * 2, club_rules(game), "token")
        match = Match.start(game, parse_rules(game.rules_type, self.seating.rules), 2, self.chance)
        self.in_play = MatchInPlay(header_of(match, [RecordedPlayer("")] * 2, []), match, 0)

    def step(self, actor, action):
        self.in_play.advance(
            self.in_play.match.after(actor, action, self.chance), actor, action, self.in_play.clock
        )

    def move(self, seat):
        while seat in self.in_play.match.to_act:
            self.step(seat, RandomBot().choose(self.in_play.match.decision(seat), Random(0)))

    def ending(self, *seconds_away):
        return ending_at_timeout(
            self.in_play, self.seating, SimpleNamespace(seconds_away=seconds_away.__getitem__)
        )


def test_a_turn_that_runs_out_loses_only_for_someone_who_was_away_for_a_third_of_it():
    duel = Duel()
    assert [duel.ending(*away) for away in ((0, 9), (0, 10), (10, 10))] == [
        None,
        Forfeit(1, "left"),
        AbandonMatch(),
    ]
    duel.move(0)
    assert duel.ending(60, 0) is None


def test_the_third_turn_running_that_runs_out_loses():
    duel, endings = Duel(), []
    for plays in (False, False, True, False, False, False):
        duel.move(0)
        if plays:
            duel.move(1)
        else:
            endings.append(duel.ending(0, 0))
            duel.step(CLOCK, Timeout())
    assert endings == [None] * 4 + [Forfeit(1, "late")]
