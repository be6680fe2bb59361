"""What a view says of the rules, so that a page needs none."""

import pytest

from tests.games.throwdown.duel import Duel
from tumbledown.games.throwdown.actions import STANCES
from tumbledown.games.throwdown.memory_aid import Covered
from tumbledown.games.throwdown.view import Picking

START = "d4=2 d6=3 d8=5 vs d4=4 d8=8"


def test_only_a_seat_that_is_choosing_a_play_gets_a_forecast():
    duel = Duel(START)
    forecast = duel.match.view(0).forecast
    assert forecast[STANCES.index("block")][STANCES.index("attack")] == (("up-to", "win"), ("over", "lose"))
    duel.act(0, duel.match.offers(0)[0].action)
    assert [duel.match.view(viewer).forecast for viewer in (0, 1, None)] == [(), forecast, ()]


@pytest.mark.parametrize("hit", ["card", "owned", "none"])
@pytest.mark.parametrize("counters", [False, True])
def test_the_forecast_follows_the_house_rules(hit, counters):
    forecast = Duel(START, hit=hit, riposte_counters=counters).match.view(0).forecast
    assert dict(forecast[STANCES.index("riposte")][STANCES.index("attack")]) == {
        "one-up-to": "win" if counters else "stop",
        "all-over": "even" if hit == "none" else "lose",
    }


@pytest.mark.parametrize(
    ("aid", "covered"),
    [("auto", Covered(True, False)), ("on", Covered(False, False)), ("off", Covered(True, True))],
)
def test_the_view_says_when_the_opponents_dice_are_covered(aid, covered):
    assert Duel(START, memory_aid=aid).match.view(0).covered == covered


@pytest.mark.parametrize(
    ("position", "plays", "rules", "phase", "picking"),
    [
        (START, ("attack 4", "attack 8"), {}, "play", None),
        (START, ("block 4 6 8", "attack 4"), {}, "match-attack", Picking(False, 0)),
        (START, ("block 4 6", "attack 4"), {}, "retrieve", Picking(False, 1)),
        (START, ("block 4 6", "riposte 4"), {}, "retrieve", Picking(False, 2)),
        (START, ("attack 4", "attack 8"), {"criticals": True}, "strike", Picking(True, 0)),
        (
            "d4=1 d8=7 vs d4=1 d6=2",
            ("attack 4",) * 2,
            {"arena": "rocky-outcrop"},
            "use-arena",
            Picking(True, 0),
        ),
    ],
)
def test_the_view_says_whose_dice_are_picked(position, plays, rules, phase, picking):
    view = Duel(position, **rules).exchange(*plays).match.view(None)
    assert (view.phase, view.picking) == (phase, picking)
