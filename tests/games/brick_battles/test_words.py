"""The log, and play at the terminal."""

from random import Random

import pytest

from tests.games.brick_battles.battle import (
    GAME,
    MAP,
    NAMES,
    Battle,
    debris,
    panel,
    soldier,
    wall,
)
from tumbledown.core.bots import Decision
from tumbledown.core.chance import LiveChance
from tumbledown.core.errors import Invalid
from tumbledown.games.brick_battles import actions as a
from tumbledown.games.brick_battles.battlefield.pieces import Pickup, Turret
from tumbledown.games.brick_battles.house_rules import BrickBattlesRules
from tumbledown.games.brick_battles.words.labels import action_text


def typed(text, battle=None):
    battle = battle or Battle(soldier("K1", (5, 10)), panel("KD1", (5, 11), owner="K1"))
    return GAME.parse(text, Decision(battle.state.rules, 0, battle.view, battle.offers()))


COMMANDS = {
    "Quick set-up": a.QuickSetUp(),
    "turret 3,6": a.PlaceTurret((3, 6)),
    "Place a turret at 7,7": a.PlaceTurret((7, 7)),
    "place wall 3,6": a.PlaceWall((3, 6), "x"),
    "wall 3 6 y": a.PlaceWall((3, 6), "y"),
    "place defensive wall at 3, 6": a.PlacePowerUp("defensive-wall", (3, 6)),
    "move k1 to (5,12)": a.Move("K1", (5, 12)),
    "k1 5,12": a.Move("K1", (5, 12)),
    "back k1": a.UndoMove("K1"),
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
    "End the turn": a.EndTurn(),
}


def test_every_action_can_be_typed_and_has_a_label():
    assert {type(action) for action in COMMANDS.values()} == set(GAME.action_types)
    assert {text: typed(text) for text in COMMANDS} == COMMANDS
    assert all(action_text(action, Battle().view) for action in COMMANDS.values())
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


def test_the_drawing_says_where_the_baseplates_are_during_set_up_only():
    state, _ = GAME.start(BrickBattlesRules(map=MAP), 2, LiveChance(Random(1)))
    text = GAME.draw(GAME.view(state, 0), NAMES[:2])
    assert "Baseplates: 1 (0,5 to 7,12), 2 (8,5 to 15,12)" in text
    assert "6 (16,25 to 23,32)" in text
    assert "Baseplates" not in GAME.draw(Battle().view, NAMES[:2])


def test_the_drawing_gives_each_id_that_a_command_needs():
    figures = soldier("K1", (5, 27), "pickaxe"), soldier("K2", (3, 6), "wrench", manning_since=1)
    turrets = Turret("KT1", 0, (3, 6)), Turret("KT2", 0, (9, 6), out=True)
    battle = Battle(*figures, *turrets, *wall("VW1", (4, 30)), debris("VW2.3", (8, 28)), out=["KP1"])
    text = GAME.draw(battle.view, NAMES[:2])
    assert "K2 soldier at 3,6, on turret KT1" in text
    assert "A Pickaxe can remove: VW1 at 4,30; VW2.3 at 8,28" in text
    assert "A Wrench can mend: KP1 at 4,1; KT2 at 9,6" in text


def test_boots_are_plural():
    battle = Battle(soldier("K1", (5, 10), "bomb"), Pickup("KU1", "boots", (5, 15)))
    battle.do(a.LightBomb("K1"), 5).do(a.ThrowBomb((5, 15)))
    assert "Boots were destroyed by the Bomb." in battle.sentences
