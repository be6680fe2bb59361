"""Flicks in the real engine."""

import math
import statistics
from random import Random

import pytest
from msgspec.structs import replace

from tests.games.topple_towers.scenes import GAME, act, flick, position, shape
from tumbledown.core.errors import Illegal
from tumbledown.core.offers import IgnoredRange, Range, is_offered
from tumbledown.games.topple_towers.actions import PRACTISED, Flick
from tumbledown.games.topple_towers.layout import SIDES, bomb_point
from tumbledown.games.topple_towers.rules.aiming import aim_at, target_point
from tumbledown.games.topple_towers.rules.flick_physics import BOMB
from tumbledown.games.topple_towers.rules.wobble import release


def aimed(match, site, side=None, **changes):
    seat = match.state.seat
    target = target_point(match.rules, seat, match.state.rows[1 - seat], site)
    return replace(aim_at(match.rules, seat, target, side), **changes)


@pytest.mark.parametrize("distance", [12, 18, 24])
@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("side", SIDES)
def test_a_true_flick_takes_the_tower_it_is_aimed_at(distance, seat, side):
    match = position("332", "303", seat=seat, distance=distance, wobble=0)
    after = flick(match, aimed(match, 0, side))
    assert (shape(after, seat), shape(after, 1 - seat)) == ("332", "003")
    assert after.view(None).camps[seat].pool == 3


def test_the_bomb_starts_two_inches_outside_its_owners_row():
    rules = position().rules
    assert bomb_point(rules, 0, "left") == pytest.approx((-4 * 2.54 - 1.5 * 1.6, -6 * 2.54))
    assert bomb_point(rules, 1, "left") == pytest.approx((4 * 2.54 + 1.5 * 1.6, 6 * 2.54))


def test_a_bomb_slides_as_far_as_the_view_says():
    match = position(wobble=0)
    hand = match.view(0).hand
    [track] = flick(match, Flick("left", 30, 1), film=True).events[0].trajectory.tracks
    (x, y, _), (end_x, end_y, _) = track.poses()[0].position, track.poses()[-1].position
    assert math.hypot(end_x - x, end_y - y) == pytest.approx(
        hand.speed[1] ** 2 / (2 * hand.braking), rel=0.02
    )
    assert math.degrees(math.atan2(end_x - x, end_y - y)) == pytest.approx(30, abs=0.3)


def test_a_bomb_at_full_strength_never_passes_through_a_die():
    for step in range(30):
        match = position("000", "010", distance=12 + step / 90, wobble=0)
        assert shape(flick(match, aimed(match, 1, strength=1)), 1) == "000"


def test_a_soft_bomb_only_nudges_a_base():
    match = position("000", "010", wobble=0)
    after = flick(match, aimed(match, 1, strength=0.181))
    assert 0.1 < math.dist(after.state.rows[1][1][0].point, match.state.rows[1][1][0].point) < 2.54
    assert after.told(None, "AB")[0][1] == "A flicked a bomb, but nothing fell."


def test_a_bomb_can_fell_its_owners_tower():
    after = flick(position("300", wobble=0), Flick("left", 90, 0.4))
    assert after.events[0].lost == (3, 0)


def test_a_ricochet_can_fell_towers_in_both_rows():
    """The bomb clips its owner's first tower. The others are out of its path: alone, they would stand."""
    near, action = {"distance": 3, "wobble": 0}, Flick("left", 75.2, 0.8)
    own, theirs = flick(position("332", "332", **near), action).events[0].lost
    assert own > 3
    assert theirs > 0
    assert flick(position("032", "000", **near), action).events[0].lost == (0, 0)


def test_towers_do_not_creep_over_a_hundred_misses():
    start = match = position("332", "332", wobble=0)
    rng = Random(1)
    for _ in range(100):
        # Between the first two towers, or wide of them all.
        match = flick(match, Flick("left", rng.choice([16.7, 4, -30]), rng.uniform(0.3, 1)))
    assert (match.turns, match.state.rows) == (100, start.state.rows)


def test_filming_changes_no_outcome():
    match = position("320", "332")
    for seed in range(10):
        assert (
            flick(match, aimed(match, 1), seed, film=True).state == flick(match, aimed(match, 1), seed).state
        )


@pytest.mark.parametrize(
    ("strength", "steadiness", "factor"), [(0.5, 0.5, 1), (1, 0.5, 1.4), (0.5, 1, 0.6), (0.5, 0, 1.4)]
)
def test_the_error_grows_with_strength_and_shrinks_with_steadiness(strength, steadiness, factor):
    rng = Random(1)
    errors = [release(Flick("left", 10, strength, steadiness), 4, rng)[0] - 10 for _ in range(4000)]
    assert statistics.pstdev(errors, 0) == pytest.approx(4 * factor, rel=0.04)


@pytest.mark.parametrize(("steadiness", "rate"), [(1, 0.6), (PRACTISED, 0.45), (0, 0.25)])
def test_hit_rates_on_a_lone_tower(steadiness, rate):
    match = position("000", "030")
    action = aimed(match, 1, steadiness=steadiness)
    hits = sum(flick(match, action, seed).events[0].lost[1] > 0 for seed in range(150))
    assert hits / 150 == pytest.approx(rate, abs=0.1)


@pytest.mark.parametrize("field", ["direction", "strength", "steadiness"])
@pytest.mark.parametrize("value", [math.nan, math.inf, -91, 91])
def test_an_aim_out_of_range_is_refused(field, value):
    with pytest.raises(Illegal, match=f"The {field} must be from .* \\(rule: flick-range\\)"):
        act(position(), replace(Flick("left", 0, 0.5), **{field: value}), [])


def test_a_flick_says_where_each_die_that_it_names_stood():
    match = position("100", "203", wobble=0)
    [event] = flick(match, aimed(match, 0), film=True).events
    places = {die.name: (die.seat, die.site, die.level) for die in event.dice}
    assert [places[name] for name in event.fallen] == [(1, 0, 0), (1, 0, 1)]
    assert {track.body for track in event.trajectory.tracks} - set(places) == {BOMB}


def test_a_hit_is_shown_in_slow_motion_and_for_longer_than_a_miss():
    match = position("000", "300", wobble=0)
    [hit] = flick(match, aimed(match, 0), film=True).events
    [miss] = flick(match, aimed(match, 2), film=True).events
    assert (hit.touched, miss.touched) == (True, False)
    assert GAME.show_seconds(hit) > GAME.show_seconds(miss) > 2 * hit.trajectory.seconds


@pytest.mark.parametrize("claimed", [0, 0.3, 1])
def test_with_even_timing_every_flick_is_a_practised_one(claimed):
    own, even = position("000", "303"), position("000", "303", timing="even")
    action = aimed(own, 0, steadiness=claimed)
    practised = flick(own, aimed(own, 0)).events
    assert is_offered(action, even.offers(0))
    assert flick(even, action).events == practised != flick(own, action).events


def test_with_even_timing_nobody_is_asked_for_it_and_the_cone_holds_still():
    own, even = position(), position(timing="even")
    assert [type(match.offers(0)[1].ranges["steadiness"]) for match in (own, even)] == [Range, IgnoredRange]
    hand = even.view(0).hand
    assert hand.careless == hand.perfect == pytest.approx((6.2 * 0.6 * 0.88, 6.2 * 1.4 * 0.88))
