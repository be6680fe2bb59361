"""The log, and play at the terminal."""

import pytest

from tests.games.brick_battles.battle import (
    GAME,
    NAMES,
    Battle,
    panel,
    soldier,
    wall,
)
from tumbledown.core.bots import Decision
from tumbledown.core.errors import Invalid
from tumbledown.games.brick_battles import actions as a
from tumbledown.games.brick_battles.words.commands import label


def typed(text, battle=None):
    battle = battle or Battle(soldier("K1", (5, 10)), panel("KD1", (5, 11), owner="K1"))
    return GAME.parse(text, Decision(battle.state.rules, 0, battle.view, battle.offers()))


COMMANDS = {
    "Quick set-up": a.QuickSetUp(),
    "turret 3,6": a.PlaceTurret((3, 6)),
    "wall 3 6 y": a.PlaceWall((3, 6), "y"),
    "place defensive wall at 3, 6": a.PlacePowerUp("defensive-wall", (3, 6)),
    "move k1 to (5,12)": a.Move("K1", (5, 12)),
    "k1 5,12": a.Move("K1", (5, 12)),
    "climb K1": a.Climb("K1"),
    "swap k1": a.Swap("K1"),
    "give boots to k1": a.Give("boots", "K1"),
    "fire kl1 -90 30 50%": a.Fire("KL1", 270, 30, 0.5),
    "bomb k1": a.LightBomb("K1"),
    "throw 4,4": a.ThrowBomb((4, 4)),
    "pickaxe k1 vw1.3": a.SwingPickaxe("K1", "VW1.3"),
    "repair k1 kp2": a.Repair("K1", "KP2"),
    "clear k1 4,4": a.Clear("K1", (4, 4)),
    "down k1 5,11": a.SetDownWall("K1", (5, 11)),
    "up k1": a.TakeUpWall("K1", "KD1"),
    "end turn": a.EndTurn(),
}


def test_every_action_can_be_typed_and_has_a_label():
    assert {type(action) for action in COMMANDS.values()} == set(GAME.action_types)
    assert {text: typed(text) for text in COMMANDS} == COMMANDS
    assert all(map(label, COMMANDS.values()))
    assert typed("3") is typed("") is None


def test_a_shot_can_name_its_target():
    battle = Battle(soldier("V1", (5, 35)), phase="attacking", scatter=0)
    assert battle.do(typed("fire kl1 at v1", battle)).sentences == [
        "Ada fired launcher KL1, and hit Vampire V1.",
        "Vampire V1, a soldier, fell to artillery.",
    ]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("mvoe k1 3,3", "Did you mean 'move'"),
        ("move k1 far away", "move K1 X,Y"),
        ("fire kl1 v7", "no figure"),
        ("give hat k1", "Unknown power-up"),
    ],
)
def test_a_mistyped_command_says_what_is_wrong(text, words):
    with pytest.raises(Invalid, match=words):
        typed(text)


def test_the_drawing_shows_the_field_and_each_figure():
    text = GAME.draw(Battle(soldier("K1", (1, 22), "bomb"), *wall("KW1", (2, 10))).view, NAMES[:2])
    assert " 22 ~~K1~~" in text
    assert " 10  . .######## ." in text
    assert "K1 soldier at 1,22, swimming, with Bomb, yet to move" in text
