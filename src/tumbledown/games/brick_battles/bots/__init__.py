"""Bots that play from the view alone, and aim by ballistics under the same scatter as everyone."""

from random import Random
from typing import ClassVar

from tumbledown.core.actions import Action
from tumbledown.core.bots import Bot, Decision
from tumbledown.games.brick_battles.actions import EndTurn
from tumbledown.games.brick_battles.bots import moving, shooting, using_power_ups
from tumbledown.games.brick_battles.bots.assessment import Assessment, Style
from tumbledown.games.brick_battles.house_rules import BrickBattlesRules
from tumbledown.games.brick_battles.view import BrickBattlesView


class StyledBot(Bot[BrickBattlesRules, BrickBattlesView]):
    style: ClassVar[Style]

    def choose(self, decision: Decision[BrickBattlesRules, BrickBattlesView], rng: Random) -> Action:
        if decision.view.phase == "set-up":
            return decision.offers[0].action
        assessment = Assessment(decision, self.style, rng)
        for plan in (
            moving.climb,
            using_power_ups.before_moving,
            moving.move,
            using_power_ups.after_moving,
            shooting.fire,
        ):
            if action := plan(assessment):
                return action
        return EndTurn()


class Casual(StyledBot):
    """Charges ahead, is careless of cover, picks targets on a whim, and aims by eye."""

    style = Style(caution=0.3, whim=0.5, aim_error=3.0, patient=False)


class Expert(StyledBot):
    """Weighs each square's danger, times its run on the tower, and fires where a hit matters most."""

    style = Style(caution=1.0, whim=0.02, aim_error=0.0, patient=True)
