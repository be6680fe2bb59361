import pytest

from tests.games.topple_towers.scenes import GAME, build, flick, position, shape
from tumbledown.core.errors import Invalid
from tumbledown.games.topple_towers.actions import Build, Flick
from tumbledown.games.topple_towers.events import Flicked, RolledOff, TimeRanOut


def typed(text, match=None):
    match = match or position()
    return GAME.parse(text, match.decision(match.state.seat))


def test_the_table_is_drawn_from_the_movers_chair():
    assert GAME.draw(position("210", "301", seat=1).view(None), ["Ada", "Bo"]).split("\n") == [
        "Ada: 4 of 9 standing, 7 in the pool",
        "  .    .   [6]",
        "  .    .   [6]",
        " [6]   .   [6]",
        "",
        "Bo: 3 of 9 standing, 8 in the pool",
        "  .    .    .",
        " [6]   .    .",
        " [6]  [6]   .",
        "  1    2    3",
    ]


@pytest.mark.parametrize(
    ("text", "action"),
    [
        ("b", Build()),
        ("1", Build()),
        (" Build  2 ", Build(1)),
        ("bomb left 12.5 40%", Flick("left", 12.5, 0.4)),
        ("f R −7,5° 0.3", Flick("right", -7.5, 0.3)),
        ("2", None),
        ("", None),
    ],
)
def test_typed_moves(text, action):
    assert typed(text) == action


def test_towers_are_numbered_as_they_are_drawn():
    match = position("000", "303", wobble=0)
    assert shape(flick(match, typed("bomb 1", match)), 1) == "300"


@pytest.mark.parametrize("side", ["left", "right"])
def test_a_side_alone_bombs_the_tallest_tower_from_there(side):
    match = position("000", "030", wobble=0)
    action = typed(f"bomb {side}", match)
    assert (action.side, shape(flick(match, action), 1)) == (side, "000")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("build 0", "from 1 to 3"),
        ("bomb left x 1", "direction must be a number"),
        ("bomb up 1 1", "Can't read"),
    ],
)
def test_a_mistyped_move_says_why(text, message):
    with pytest.raises(Invalid, match=message):
        typed(text)


def test_labels():
    view = position().view(0)
    assert GAME.label(Build(), view) == "Build: roll 5 dice"
    assert GAME.label(Build(0), view) == "Build: roll 5 dice, next tower on site 1"
    assert GAME.label(Flick("right", -9.46, 0.39), view) == "Bomb from the right: aim 9.5° left, strength 39%"


def flicked(lost, touched=True):
    return Flicked(0, Flick("left", 0, 0.5), 0, touched, (), lost, None, ())


@pytest.mark.parametrize(
    ("event", "sentence"),
    [
        (RolledOff(((2, 5),), 1), "Ada rolled 2 and Bo rolled 5. Bo goes first."),
        (RolledOff(((1, 1), (6, 5)), 0), "After 1 tie, Ada rolled 6 and Bo rolled 5. Ada goes first."),
        (
            RolledOff(((1, 1), (3, 3), (6, 5)), 0),
            "After 2 ties, Ada rolled 6 and Bo rolled 5. Ada goes first.",
        ),
        (TimeRanOut(1), "Bo ran out of time, and must build."),
        (build(position("330"), 1, 2).events[0], "Ada rolled 1, 2: nothing to stack."),
        (build(position("330"), 1, 4).events[0], "Ada rolled 1, 4 and stacked 1 die. 2 to go."),
        (build(position("331"), 6, 4).events[0], "Ada rolled 6, 4 and stacked 2 dice. Every tower stands!"),
        (flicked((0, 3)), "Ada flicked a bomb and toppled 3 of Bo's dice!"),
        (flicked((1, 3)), "Ada flicked a bomb and toppled 3 of Bo's dice, and 1 of their own!"),
        (flicked((2, 0)), "Ada flicked a bomb and toppled 2 of their own dice!"),
        (flicked((0, 0)), "Ada flicked a bomb, but nothing fell."),
        (flicked((0, 0), touched=False), "Ada flicked a bomb and missed."),
    ],
)
def test_events(event, sentence):
    assert GAME.tell(event, ["Ada", "Bo"]) == sentence
