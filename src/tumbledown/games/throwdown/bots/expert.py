"""The expert: it solves each exchange's matrix game over the values of the hands that may follow."""

from random import Random
from typing import TYPE_CHECKING

from tumbledown.core.actions import Action
from tumbledown.core.bots import Bot, Decision
from tumbledown.games.throwdown.bots.analysis import analyse
from tumbledown.games.throwdown.dice import hand_of
from tumbledown.games.throwdown.rules import ThrowdownRules
from tumbledown.games.throwdown.solver.variant import variant_of
from tumbledown.games.throwdown.view import View

if TYPE_CHECKING:
    from tumbledown.games.throwdown.solver.appraiser import Appraiser


class Expert(Bot[ThrowdownRules, View]):
    def prepare(self, rules: ThrowdownRules) -> None:
        appraiser, hand = self.appraiser(rules), hand_of({rules.dice[0]: 1})
        # The first call compiles the kernels, or loads them.
        appraiser.analyse(hand, hand)
        appraiser.worth(hand, hand)

    def choose(self, decision: Decision[ThrowdownRules, View], rng: Random) -> Action:
        if len(decision.offers) == 1 or decision.view.phase == "choose-school":
            return decision.offers[0].action
        shares = analyse(decision, self.appraiser(decision.rules).for_play()).shares
        return rng.choices(decision.offers, shares)[0].action

    def appraiser(self, rules: ThrowdownRules) -> "Appraiser":
        from tumbledown.games.throwdown.solver.sources import expert_appraiser

        return expert_appraiser(variant_of(rules))
