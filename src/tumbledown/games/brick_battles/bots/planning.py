"""The order in which a bot thinks of things to do."""

from random import Random

from tumbledown.core.bots import Decision
from tumbledown.games.brick_battles.actions import Climb, EndTurn, QuickSetUp
from tumbledown.games.brick_battles.bots import moving, setting_up, shooting, using_power_ups, walling
from tumbledown.games.brick_battles.bots.assessment import Assessment, Plan
from tumbledown.games.brick_battles.bots.skill import Skill
from tumbledown.games.brick_battles.house_rules import BrickBattlesRules
from tumbledown.games.brick_battles.view import BrickBattlesView


def plans(decision: Decision[BrickBattlesRules, BrickBattlesView], skill: Skill, rng: Random) -> list[Plan]:
    """At least one, best first."""
    assessment = Assessment(decision, skill, rng)
    if decision.view.phase == "set-up":
        placed = setting_up.place(assessment) if skill.passes else None
        return [placed or Plan(QuickSetUp(), "quick-set-up")]
    if first := climb(assessment) or using_power_ups.before_moving(assessment):
        return [first]
    if found := shooting.fire(assessment) or moving.move(assessment):
        return found
    return [walling.after_moving(assessment) or Plan(EndTurn(), f"end-{decision.view.phase}")]


def climb(assessment: Assessment) -> Plan | None:
    return next((Plan(action, "climb") for action, _ in assessment.offered(Climb)), None)
