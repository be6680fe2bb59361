from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from tests.games.topple_towers.scenes import GAME, act, build, land, position, shape
from tumbledown.core.actions import CLOCK, Timeout
from tumbledown.core.chance import RecordedChance
from tumbledown.core.errors import Illegal, Invalid
from tumbledown.core.game import Result
from tumbledown.core.house_rules import parse_rules
from tumbledown.games.topple_towers.actions import Build
from tumbledown.games.topple_towers.house_rules import Rules
from tumbledown.games.topple_towers.rules.building import dice_to_roll
from tumbledown.match.match import Match

NAMES = ["Ada", "Bo"]


def sentences(match):
    return [text for _, text in match.told(None, NAMES)]


def test_the_higher_roll_goes_first_and_ties_are_rolled_again():
    match = Match.start(GAME, Rules(), 2, RecordedChance([3, 3, 6, 6, 2, 5]))
    assert (match.to_act, GAME.first_side(match.state)) == ((1,), 1)
    assert sentences(match) == ["After 2 ties, Ada rolled 2 and Bo rolled 5. Bo goes first."]


def test_a_build_rolls_half_the_pool():
    assert [dice_to_roll(pool) for pool in range(11, 0, -1)] == [5, 5, 4, 4, 3, 3, 2, 2, 1, 1, 1]


def test_high_faces_are_stacked_and_the_rest_return():
    match = build(position(), 4, 3, 6, 1, 2)
    camp = match.view(None).camps[0]
    assert [die.face for die in camp.towers[0]] == [4, 6]
    assert (camp.pool, camp.roll, match.to_act, match.turns) == (9, 4, (1,), 1)
    assert sentences(match) == ["Ada rolled 4, 3, 6, 1, 2 and stacked 2 dice. 7 to go."]


@pytest.mark.parametrize(
    ("before", "faces", "site", "after"),
    [
        ("000", (6, 6, 6, 6, 6), None, "302"),
        ("000", (6, 6, 6, 6, 1), 1, "130"),
        ("120", (6, 6, 1, 1), None, "230"),
        ("120", (6, 6, 6, 6), 2, "331"),
        ("200", (6, 1, 1, 1), 1, "300"),
        ("200", (6, 6, 1, 1), 1, "310"),
    ],
)
def test_the_tallest_tower_is_finished_before_another_starts(before, faces, site, after):
    assert shape(build(position(before), *faces, site=site), 0) == after


@pytest.mark.parametrize("site", [0, 3, -1])
def test_a_new_tower_needs_an_empty_site(site):
    with pytest.raises(Illegal) as refusal:
        build(position("200"), site=site)
    assert refusal.value.rule == "empty-site"


def test_the_ninth_die_wins_at_once_and_spare_pieces_stay_in_the_pool():
    assert build(position("332", seat=1), 5).result == Result(1, "towers")
    match = build(position("332", pool=14), 6, 6, 6)
    assert (match.result, match.view(None).camps[0].pool) == (Result(0, "towers"), 5)


def test_the_last_die_of_an_exact_pool_is_rolled():
    assert build(position("332", pool=9), 4).result == Result(0, "towers")


def test_house_rules_shape_the_towers():
    match = build(position("00", "00", pool=8, towers=2, height=2, piece_from=2), 2, 1, 3, 2)
    assert shape(match, 0) == "21"


def test_when_time_runs_out_the_player_builds():
    match = act(position(turn_seconds=30), Timeout(), [6, 1, 1, 1, 1], actor=CLOCK)
    assert (shape(match, 0), sentences(match)[0]) == ("100", "Ada ran out of time, and must build.")
    with pytest.raises(Illegal, match="clock"):
        act(position(), Timeout(), [], actor=CLOCK)


def test_the_turn_limit_ends_a_game_unfinished_unless_that_turn_wins():
    assert land(position(turn_limit=1), {}).result == Result(None, "turn-limit", finished=False)
    assert build(position("332", turn_limit=1), 6).result == Result(0, "towers")


def test_a_move_out_of_turn_is_refused():
    with pytest.raises(Illegal, match="turn-order"):
        act(position(), Build(), [], actor=1)


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({"pool": 8}, "Give each player 9 dice or more"),
        ({"towers": 4}, "can't build 4 towers of 3"),
        ({"wobble": -1}, "from 0 to 30"),
        ({"wobble": "nan"}, "from 0 to 30"),
        ({"distance": 0}, "from 3 to 36"),
        ({"piece_from": 7}, "from 1 to 6"),
        ({"distanse": 18}, "Did you mean 'distance'"),
    ],
)
def test_impossible_house_rules_are_refused(values, message):
    with pytest.raises(Invalid, match=message):
        parse_rules(Rules, values)


def test_two_builders_have_the_exact_odds():
    """Every roll is played through the rules, as a low face or a high one."""

    @cache
    def outcomes(row):
        match = position(row)
        rolls = list(product((3, 4), repeat=match.view(0).camps[0].roll))
        return [(shape(build(match, *faces), 0), Fraction(1, len(rolls))) for faces in rolls]

    @cache
    def turns_needed(row):
        if row == "333":
            return 0
        moves = [(after, share) for after, share in outcomes(row) if after != row]
        return (1 + sum(share * turns_needed(after) for after, share in moves)) / sum(s for _, s in moves)

    @cache
    def done_within(row, turns):
        if row == "333" or not turns:
            return float(row == "333")
        return sum(share * done_within(after, turns - 1) for after, share in outcomes(row))

    done = [done_within("000", turns) for turns in range(60)]
    assert turns_needed("000") == Fraction(124083418, 19071045)
    first_wins = sum((done[turn] - done[turn - 1]) * (1 - done[turn - 1]) for turn in range(1, 60))
    assert first_wins == pytest.approx(0.579529, abs=1e-6)


@pytest.mark.parametrize(
    ("row", "standing", "can_win"), [("330", 6, False), ("331", 7, True), ("332", 8, True), ("333", 9, False)]
)
def test_the_view_says_whether_one_roll_could_win(row, standing, can_win):
    match = position(row)
    view = match.view(None)
    assert (view.goal, view.camps[0].standing, view.camps[0].can_win) == (9, standing, can_win)
    if standing < view.goal:
        assert (build(match, *[6] * view.camps[0].roll).result is not None) == can_win


def test_a_handicap_stacks_dice_for_one_player_before_the_first_turn():
    rules = Rules(handicap=4, handicap_side="second")
    match = Match.start(GAME, rules, 2, RecordedChance([6, 1]))
    camps = match.view(None).camps
    assert [([*map(len, camp.towers)], camp.pool) for camp in camps] == [([0, 0, 0], 11), ([3, 0, 1], 7)]
    assert match.told(None, ("Ann", "Bo"))[0][1].startswith("Bo gets a head start of 4 dice. Ann rolled 6")
    with pytest.raises(Invalid, match="would win the game at once"):
        Rules(towers=2, handicap=6)
