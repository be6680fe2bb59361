"""The expert: it solves each exchange's matrix game over the values of the hands that may follow."""

from random import Random
from typing import TYPE_CHECKING

from tumbledown.core.actions import Action
from tumbledown.core.bots import Bot, Decision
from tumbledown.games.throwdown.bots.analysis import analyse
from tumbledown.games.throwdown.bots.casual import any_school
from tumbledown.games.throwdown.dice import hand_of
from tumbledown.games.throwdown.house_rules import ThrowdownRules
from tumbledown.games.throwdown.solver.variant import variant_of
from tumbledown.games.throwdown.view import View

if TYPE_CHECKING:
    from tumbledown.games.throwdown.solver.evaluator import Evaluator


class Expert(Bot[ThrowdownRules, View]):
    fits_are_cached = True

    def prepare(self, rules: ThrowdownRules) -> None:
        evaluator, hand = self.evaluator(rules), hand_of({rules.dice[0]: 1})
        # The first call compiles the kernels, or loads them.
        evaluator.analyse(hand, hand)
        evaluator.worth(hand, hand)

    def choose(self, decision: Decision[ThrowdownRules, View], rng: Random) -> Action:
        if len(decision.offers) == 1:
            return decision.offers[0].action
        if decision.view.phase == "choose-school":
            return any_school(decision, rng)
        shares = analyse(decision, self.evaluator(decision.rules).for_play()).shares
        return rng.choices(decision.offers, shares)[0].action

    def evaluator(self, rules: ThrowdownRules) -> "Evaluator":
        from tumbledown.games.throwdown.solver.sources import expert_evaluator

        return expert_evaluator(variant_of(rules))
