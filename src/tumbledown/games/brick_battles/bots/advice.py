"""Hints: the master's plans, with their reasons."""

from random import Random

from tumbledown.core.advice import Advice, Option
from tumbledown.core.bots import Decision
from tumbledown.core.messages import english, message
from tumbledown.games.brick_battles.bots import estimate
from tumbledown.games.brick_battles.bots.assessment import ODDS_A_FIGURE
from tumbledown.games.brick_battles.bots.planning import plans
from tumbledown.games.brick_battles.bots.skill import MASTER
from tumbledown.games.brick_battles.house_rules import BrickBattlesRules
from tumbledown.games.brick_battles.view import BrickBattlesView
from tumbledown.games.brick_battles.words.labels import action_text


def advise(decision: Decision[BrickBattlesRules, BrickBattlesView]) -> Advice:
    """After the best option come the other moves of the same turn, or the same gun's next best shots."""
    knights = estimate.win_chance(decision.rules, decision.view)
    chance = 1 - knights if decision.seat % 2 else knights
    options = []
    for place, plan in enumerate(plans(decision, MASTER, Random(0))):
        label = action_text(plan.action, decision.view)
        assert label
        left = max(chance - plan.loss * ODDS_A_FIGURE * chance * (1 - chance), 0)
        reason = message(f"brick-battles-hint-{plan.reason}")
        options.append(Option(plan.action, english(label), float(place == 0), left, label, reason))
    return Advice(chance, tuple(options), rough=True)
