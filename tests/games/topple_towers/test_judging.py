"""Which dice stay, with the landing given."""

import math

import pytest

from tests.games.topple_towers.scenes import act, build, land, position, shape
from tumbledown.core.errors import Invalid
from tumbledown.games.topple_towers.actions import Flick
from tumbledown.physics import Pose

# The middle site of seat 1.
X, Y = 0.0, 15.24


def at(dx, level=0, yaw=0):
    return Pose.upright(X + dx, Y, 0.8 + 1.6 * level, yaw)


def tipped(degrees, z=0.8):
    half = math.radians(degrees) / 2
    return Pose((X, Y, z), (math.sin(half), 0, 0, math.cos(half)))


@pytest.mark.parametrize(
    ("poses", "left"),
    [
        pytest.param({}, 3, id="nothing moved"),
        pytest.param({2: at(9)}, 2, id="the top die fell"),
        pytest.param({0: at(2.54), 1: at(2.54, 1), 2: at(2.54, 2)}, 3, id="slid exactly an inch"),
        pytest.param({0: at(2.55), 1: at(2.5, 1), 2: at(2.5, 2)}, 0, id="slid further, still stacked"),
        pytest.param({0: at(9), 1: at(0), 2: at(0, 1)}, 0, id="the base was shot out from under"),
        pytest.param({1: at(9), 2: at(0, 1)}, 1, id="the top die dropped onto the base"),
        pytest.param({0: tipped(90), 1: at(9), 2: at(-9)}, 1, id="the base rolled onto another face"),
        pytest.param({0: tipped(20, 0.85), 1: at(9), 2: at(-9)}, 0, id="the base leans"),
        pytest.param({0: at(0, 1), 1: at(0), 2: at(9)}, 0, id="the base lies on another die"),
        pytest.param({1: at(0.6, 1, yaw=30), 2: at(0.5, 2)}, 3, id="askew, but flat"),
        pytest.param({1: at(1.0, 1), 2: at(1.0, 2)}, 1, id="propped up by something else"),
    ],
)
def test_what_stands(poses, left):
    match = land(position("000", "030"), {f"1-1-{level}": pose for level, pose in poses.items()})
    assert shape(match, 1) == f"0{left}0"
    assert match.events[0].fallen == tuple(f"1-1-{level}" for level in range(left, 3))
    assert [camp.pool for camp in match.view(None).camps] == [11, 11 - left]


def test_a_nudged_base_stays_where_it_lies_and_is_built_on():
    match = build(land(position("000", "010"), {"1-1-0": at(2, yaw=25)}), 6, 1, 1, 1, 1)
    base, upper = match.state.rows[1][1]
    assert base.pose == at(2, yaw=25)
    assert upper.pose.position == pytest.approx((2, Y, 2.4))
    assert upper.pose.rotation == pytest.approx(base.pose.rotation)


def test_the_inch_is_measured_from_the_site_so_nudges_add_up():
    match = build(land(position("000", "010"), {"1-1-0": at(2)}), 1, 1, 1, 1, 1)
    assert shape(land(match, {"1-1-0": at(3)}), 1) == "000"


def test_both_rows_are_judged():
    match = land(position("200", "030"), {"0-0-1": at(20), "1-1-2": at(9), "1-1-1": at(-9)})
    assert (shape(match, 0), shape(match, 1), match.events[0].lost) == ("100", "010", (1, 2))
    [(_, sentence)] = match.told(None, ["Ada", "Bo"])
    assert sentence == "Ada flicked a bomb and toppled 2 of Bo's dice, and 1 of their own!"


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"poses": {"1-0-0": [[0, 0, 0.8], [0, 0, 0, 1]]}}, "isn't on the table"),
        ({"poses": {"1-1-0": [[0, 0, 0.8], [0, 0, 0, 9]]}}, "impossible pose"),
        ({"poses": {"1-1-0": [[math.nan, 0, 0.8], [0, 0, 0, 1]]}}, "impossible pose"),
        ({"speed": -1}, "impossible direction or speed"),
        ({"poses": 3}, "malformed"),
    ],
)
def test_a_landing_that_cannot_be_is_refused(change, message):
    landing = {"direction": 0, "speed": 200, "touched": True, "poses": {}} | change
    with pytest.raises(Invalid, match=message):
        act(position("000", "030"), Flick("left", 0, 0.5), [landing])
