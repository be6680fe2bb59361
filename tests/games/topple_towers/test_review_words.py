from random import Random

import pytest
from msgspec.structs import replace

from tumbledown.core.chance import LiveChance
from tumbledown.core.messages import english
from tumbledown.core.registry import load_game
from tumbledown.games.topple_towers.actions import Build
from tumbledown.games.topple_towers.rules.aiming import aim_at_tallest
from tumbledown.match.match import Match

GAME = load_game("topple-towers")


@pytest.mark.parametrize(
    ("field", "change", "fault"),
    [
        ("direction", 0, ""),
        ("direction", -3, "It was aimed too far to the left."),
        ("direction", 3, "It was aimed too far to the right."),
        ("direction", 40, "It wasn't aimed at any tower."),
        ("strength", 0.3, "It was too hard, and a hard flick wobbles more."),
        ("strength", -0.3, "It was too soft to knock much down."),
        ("steadiness", -0.5, "It was let go at a wobbly moment."),
    ],
)
def test_a_review_says_what_was_wrong_with_a_flick(field, change, fault):
    chance, rules = LiveChance(Random(1)), GAME.rules_type(piece_from=4, towers=1, height=5, pool=6)
    match = Match.start(GAME, rules, 2, chance)
    match = match.after(match.to_act[0], Build(), chance)
    view = match.view(None)
    theirs = view.camps[1 - view.seat].towers
    good = aim_at_tallest(rules, view.seat, theirs)
    played = replace(good, **{field: getattr(good, field) + change})
    assert english(GAME.fault_text(played, good, view)) == fault
    assert english(GAME.brief_action_text(good, view)) == "Bomb the tower of 1 die"
