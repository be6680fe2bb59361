"""A scenario's drawn position."""

from random import Random

import pytest
from msgspec import convert

from tumbledown.core.chance import LiveChance
from tumbledown.core.errors import Invalid
from tumbledown.core.registry import load_game
from tumbledown.core.scenario import Scenario
from tumbledown.games.brick_battles.battlefield.field import Area
from tumbledown.match.scenarios.proof import faults

GAME = load_game("brick-battles")
RULES = {"map": "skirmish", "audience": "off", "scatter": 0}
DRAWING = """
    . S . . . H w
    W W W W . . w
    . . 1 . T . w
    m . s . . . w
"""


def set_up(**fields):
    position = convert(
        {"drawing": DRAWING, "corner": [3, 8], "pickups": ["bomb"]} | fields, GAME.position_type
    )
    return GAME.set_up(GAME.rules_type(**RULES), 2, position, LiveChance(Random(0)))


def test_a_drawing_puts_out_each_kind_of_piece():
    state = set_up(holds={"K2": "boots"}, stock=["cannon"], out=["VP1"], moved=["K1"])
    board = state.board
    assert [(f.id, f.rank, f.at, f.holds) for f in board.figures] == [
        ("V1", "soldier", (4, 11), None),
        ("V2", "henchman", (8, 11), None),
        ("K1", "soldier", (3, 8), None),
        ("K2", "soldier", (5, 8), "boots"),
    ]
    assert [(wall.id, wall.area) for wall in board.walls] == [
        ("KW1", Area(9, 8, 1, 4)),
        ("VW1", Area(3, 10, 4, 1)),
    ]
    assert [(turret.id, turret.at) for turret in board.turrets] == [("VT1", (7, 9)), ("KT1", (3, 8))]
    assert [(pickup.item, pickup.at) for pickup in board.pickups] == [("bomb", (5, 9))]
    assert [plant.id for plant in board.power_plants if plant.out] == ["VP1"]
    assert (state.acting, state.has(0, "cannon"), [f.id for f in state.yet_to_move(0)]) == (
        (0,),
        True,
        ["K2"],
    )


def test_a_manned_turret_is_loaded():
    guns = [getattr(offer.action, "gun", None) for offer in GAME.offers(set_up(phase="attacking"), 0)]
    assert "KT1" in guns


@pytest.mark.parametrize(
    "fields",
    [
        {"corner": [-1, 8]},
        {"corner": [10, 0]},  # on the tower
        {"pickups": []},
        {"drawing": "s S www"},
        {"drawing": "s S x"},
        {"drawing": "sSsSsSsSsS\n" * 11},
        {"holds": {"K9": "bomb"}},
        {"out": ["VP3"]},
    ],
)
def test_a_position_that_makes_no_sense_is_refused(fields):
    with pytest.raises(Invalid, match="position can't have"):
        set_up(**fields)


def test_a_puzzle_of_several_actions_can_be_proved():
    step = {
        "prompt": "",
        "position": {"drawing": "S\n.\n.\n.\n.\n.\n.\n.\ns", "corner": [3, 6], "holds": {"K1": "bomb"}},
        "rolls": {"d6": [3]},
        "goal": [{"won": True}],
        "solution": [
            {"type": "move", "figure": "K1", "to": [3, 7]},
            {"type": "light-bomb"},
            {"type": "throw-bomb", "at": [3, 10]},
        ],
        "obvious": [{"type": "end-turn"}],
    }
    puzzle = {"version": 1, "id": "x", "kind": "puzzle", "grade": 1, "rules": RULES, "steps": [step]}
    assert faults(GAME, convert(puzzle, Scenario)) == []
