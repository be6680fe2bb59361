"""Bots that play from the view alone, and whose shots scatter like anyone's."""

from random import Random
from typing import ClassVar

from tumbledown.core.actions import Action
from tumbledown.core.bots import Bot, Decision
from tumbledown.games.brick_battles.bots.skill import CASUAL, EXPERT, MASTER, Skill
from tumbledown.games.brick_battles.house_rules import BrickBattlesRules
from tumbledown.games.brick_battles.view import BrickBattlesView


class PlanningBot(Bot[BrickBattlesRules, BrickBattlesView]):
    skill: ClassVar[Skill]

    def choose(self, decision: Decision[BrickBattlesRules, BrickBattlesView], rng: Random) -> Action:
        from tumbledown.games.brick_battles.bots.planning import plans  # it loads NumPy

        return plans(decision, self.skill, rng)[0].action


class Casual(PlanningBot):
    """Charges ahead, is careless of cover, picks targets on a whim, and aims by eye."""

    skill = CASUAL


class Expert(PlanningBot):
    """Runs or holds as the enemy's guns allow, weighs each square, and fires where it matters most."""

    skill = EXPERT


class Master(PlanningBot):
    """Searches whole turns with the estimate, and tries its shots in the physics first."""

    skill = MASTER
    searches = True
