import pytest

from tests.games.throwdown.duel import GAME, hand
from tumbledown.core.errors import Invalid
from tumbledown.games.throwdown.house_rules import ThrowdownRules
from tumbledown.games.throwdown.scenarios.position import Position, set_up

RULES = ThrowdownRules(dice=(4, 6, 8))
HANDS = hand("d4=2 d8=8"), hand("d6=1")


def test_a_position_starts_an_exchange():
    view = GAME.view(set_up(RULES, Position(HANDS, wins=(1, 0))), None)
    assert (view.hands, view.wins, view.phase, view.to_act) == (HANDS, (1, 0), "play", (0, 1))


@pytest.mark.parametrize(
    "position",
    [
        *(Position((HANDS[0], hand(text))) for text in ("", "d4=5", "d4=-1", "d10=1")),
        Position(HANDS, wins=(2, 0)),
        Position(HANDS, wins=(0, -1)),
        Position(HANDS, schools=("none", "hard-knocks")),
    ],
)
def test_a_position_that_makes_no_sense_is_refused(position):
    with pytest.raises(Invalid, match="position"):
        set_up(RULES, position)
