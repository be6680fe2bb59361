import pytest
from hypothesis import given
from hypothesis import strategies as st

from tumbledown.core.errors import Invalid
from tumbledown.games.throwdown.solver.positions import example_position, parse_position, show_position

DICE = (4, 6, 8)


@pytest.mark.parametrize(
    "typed",
    [
        "d4=2 d6=5 vs d4=1 d8=7",
        "  D6=5, D4=2  VS.  d8=7; d4=1\r\n",
        "d4 = 2\td6 = 5 v d4:1 d8: 07",
        "d4=2\u00a0d6=5 versus d4=1,d8=7",
    ],
)
def test_positions_as_people_type_them(typed):
    assert show_position(*parse_position(typed, DICE)) == "d4=2 d6=5 vs d4=1 d8=7"


@pytest.mark.parametrize(
    ("typed", "words", "pointed"),
    [
        ("d4=2 d6=7 vs d4=1", "A d6 shows 1 to 6, not 7", "d6=7"),
        ("d4=0 vs d4=1", "A d4 shows 1 to 4, not 0", "d4=0"),
        ("d4=2 vs d4=-1", "not -1", "d4=-1"),
        ("d4=2 vs d8=2.5", "not 2.5", "d8=2.5"),
        ("d4=2 vs d10=1", "There is no d10", "d10=1"),
        ("d4=2 d4=3 vs d6=1", "named twice", "d4=3"),
        ("d4 d6=1 vs d6=1", "needs a face", "d4"),
        ("d4= d6=1 vs d6=1", "needs a face", "d4="),
        ("d4=1 vs six", "isn't a die and its face", "six"),
        ("d4=1 vs \x1b[2J", "isn't a die and its face", "?[2J"),
        ("d4=1 vs d4=2 vs d4=3", "only one 'vs'", "vs"),
        ("d4=1 d6=2", "two hands with 'vs' between", ""),
        ("d4=1 vs", "second hand has no dice", ""),
        ("vs d4=1", "first hand has no dice", "v"),
    ],
)
def test_an_error_points_at_the_fault(typed, words, pointed):
    with pytest.raises(Invalid) as raised:
        parse_position(typed, DICE)
    fault, line, marks = str(raised.value).split("\n")
    assert words in fault
    assert line[marks.index("^") : len(marks)] == pointed


@given(
    st.lists(st.sampled_from(["d4", "d8", "D", "=", ":", "1", "9" * 30, "²", " ", " vs ", ",", "\n", "\0"]))
)
def test_any_text_is_a_position_or_a_printable_error(pieces):
    try:
        shown = show_position(*parse_position("".join(pieces), DICE))
    except Invalid as error:
        shown = str(error).replace("\n", "")
    assert shown.isprintable()


@pytest.mark.parametrize("dice", [(4,), (6, 12), (4, 6, 8, 10, 12)])
def test_the_example_is_a_position(dice):
    assert show_position(*parse_position(example_position(dice), dice)) == example_position(dice)
