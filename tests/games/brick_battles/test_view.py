"""What the view works out for a screen, which knows no rules."""

from random import Random

import pytest

from tests.games.brick_battles.battle import FIELD, Battle, debris, henchman, panel, soldier, wall
from tumbledown.games.brick_battles import actions as a
from tumbledown.games.brick_battles import events as e
from tumbledown.games.brick_battles.battlefield import reach
from tumbledown.games.brick_battles.battlefield.pieces import Pickup, Turret
from tumbledown.games.brick_battles.power_ups import MOVEMENT_ITEMS
from tumbledown.games.brick_battles.view import Expiring, Run


def previews(battle):
    return {preview.target or preview.at: preview for preview in battle.view.previews}


def test_a_preview_says_whose_each_piece_is_and_who_would_lose_a_shield():
    figures = soldier("K2", (9, 33)), soldier("V1", (12, 33)), soldier("V2", (11, 32), "shield")
    things = soldier("V3", (10, 36)), panel("VD1", (10, 35)), *wall("KW1", (4, 33)), debris("KW2.0", (8, 31))
    battle = Battle(soldier("K1", (10, 30), "bomb"), soldier("K3", (2, 30), "pickaxe"), *figures, *things)
    assert [(p.ours, p.theirs) for p in previews(battle).values()] == [(("KW1",), ()), ((), ())]
    blast = previews(battle.do(a.LightBomb("K1"), 3))[10, 33]
    assert (blast.ours, blast.theirs) == (("K2", "KW1"), ("V1", "VD1"))
    assert (blast.spared, blast.shielded) == (("V2", "V3"), ("V2",))


@pytest.mark.parametrize("needs_plants", [True, False])
def test_a_repair_says_whose_it_is_and_whether_it_locks_a_tower_again(needs_plants):
    battle = Battle(soldier("K1", (5, 10), "wrench"), out=["KP1", "VP1", "VP2"], power_plants=needs_plants)
    assert {name: (p.ours, p.theirs, p.locks_tower) for name, p in previews(battle).items()} == {
        "KP1": (("KP1",), (), False),
        "VP1": ((), ("VP1",), needs_plants),
        "VP2": ((), ("VP2",), needs_plants),
    }


@pytest.mark.parametrize("movement_items", ["next-turn", "until-used"])
def test_what_is_expiring_is_what_ending_the_turn_drops(movement_items):
    figures = soldier("K2", (7, 10), "boat", due=2), soldier("K3", (9, 10), "boots", due=3)
    others = soldier("K1", (5, 10), "wrench"), soldier("V1", (9, 30), "boots", due=2)
    battle = Battle(*figures, *others, out=["KP1"], movement_items=movement_items)
    boat = (Expiring("K2", "boat"),) if movement_items == "next-turn" else ()
    assert battle.view.expiring == boat
    expiring = battle.do(a.Repair("K1", "KP1")).view.expiring
    assert expiring == (*boat, Expiring("K1", "wrench", jobs=2))
    dropped = battle.do(a.EndTurn()).told(e.Expired)
    assert [(one.figure, one.item) for one in dropped] == [(one.figure, one.item) for one in expiring]


def test_a_movement_power_up_helps_only_where_it_takes_a_figure_somewhere_new():
    figures = soldier("K1", (5, 10)), soldier("K2", (5, 20)), soldier("K3", (9, 20), "shield")
    tridents = soldier("K4", (15, 19), "trident"), soldier("K5", (15, 5), "trident")
    loose = Pickup("KU1", "trident", (20, 19)), Pickup("KU2", "trident", (20, 5))
    battle = Battle(*figures, *tridents, *loose, soldier("V1", (2, 25)), stock=[(0, "boat"), (1, "boots")])
    assert battle.view.helps == {"boat": ("K2",), "trident": ("K4", "KU1")}


def test_being_helped_agrees_with_the_squares_in_reach():
    rng, answers = Random(1), set()
    for _ in range(40):
        x, y = rng.randrange(24), rng.randrange(10, 35)
        figure = rng.choice([soldier, henchman])("K1", (x, y))
        around = [(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
        heap = [debris(f"KW1.{n}", at) for n, at in enumerate(rng.sample(around, rng.choice([0, 5, 8])))]
        board = Battle(figure, *heap).state.board
        unaided = set(reach.destinations(FIELD, board, figure, None))
        for item in MOVEMENT_ITEMS:
            helped = bool(set(reach.destinations(FIELD, board, figure, item)) - unaided)
            assert reach.is_helped(FIELD, board, figure, item) == helped
            answers.add((item, helped))
    assert len(answers) == 6


def test_the_run_to_the_tower_counts_the_climb_and_the_river_twice():
    # The foot is on row 42, and the river is four rows deep.
    assert Battle(soldier("K1", (11, 12))).view.teams[0].run == Run("K1", 30 + 4 + 4, 5)
    assert Battle(soldier("K1", (11, 38)), henchman("K2", (12, 41))).view.teams[0].run == Run("K1", 8, 1)


def test_the_climbers_are_those_who_could_win_with_their_next_move():
    ours = soldier("K1", (11, 38)), soldier("K2", (12, 37)), soldier("K3", (13, 32), "boots", due=2)
    figures = *ours, soldier("V1", (11, 5))
    assert [team.climbers for team in Battle(*figures).view.teams] == [(), ()]
    battle = Battle(*figures, power_plants=False)
    assert [team.climbers for team in battle.view.teams] == [("K1", "K3"), ("V1",)]
    assert [offer.action.figure for offer in battle.offers() if isinstance(offer.action, a.Climb)] == [
        "K1",
        "K3",
    ]


@pytest.mark.parametrize(
    ("start", "to", "holds", "where"),
    [
        ((5, 10), (6, 14), None, "forward"),
        ((5, 10), (5, 6), None, "back"),
        ((5, 10), (11, 11), None, "sideways"),
        ((5, 10), (1, 10), None, "onto-turret"),
        ((15, 10), (15, 14), None, "behind-wall"),
        ((5, 19), (5, 22), None, "into-river"),
        ((5, 22), (5, 24), None, "in-river"),
        ((5, 24), (5, 27), None, "out-of-river"),
        ((5, 20), (5, 25), "boat", "across-river"),
        ((11, 37), (11, 42), None, "to-tower"),
    ],
)
def test_a_move_says_where_it_went_in_terms_of_the_field(start, to, holds, where):
    battle = Battle(soldier("K1", start, holds), Turret("KT1", 0, (1, 10)), *wall("KW1", (14, 15)))
    assert battle.do(a.Move("K1", to)).told(e.Moved)[0].where == where
