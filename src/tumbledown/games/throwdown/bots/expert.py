"""The expert: it solves each exchange's matrix game over the values of the hands that may follow."""

from random import Random
from typing import TYPE_CHECKING

from tumbledown.core.actions import Action
from tumbledown.core.bots import Bot, Decision
from tumbledown.games.throwdown.bots.analysis import analyse
from tumbledown.games.throwdown.bots.casual import any_school
from tumbledown.games.throwdown.dice import hand_of, owned
from tumbledown.games.throwdown.house_rules import ThrowdownRules
from tumbledown.games.throwdown.rules.legality import plays_with
from tumbledown.games.throwdown.solver.variant import variant_of
from tumbledown.games.throwdown.view import View

if TYPE_CHECKING:
    from tumbledown.games.throwdown.solver.evaluator import Analysis, Evaluator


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
        analysis = analyse(decision, self.evaluator(decision.rules).for_play())
        if len(analysis.shares) > len(decision.offers):
            return _play_among_fewer(decision, analysis, rng)
        return rng.choices(decision.offers, analysis.shares)[0].action

    def evaluator(self, rules: ThrowdownRules) -> "Evaluator":
        from tumbledown.games.throwdown.solver.sources import expert_evaluator

        return expert_evaluator(variant_of(rules))


def _play_among_fewer(decision: Decision[ThrowdownRules, View], analysis: "Analysis", rng: Random) -> Action:
    """The lab's styles offer only some plays. If the mix has none of them, it makes the best."""
    plays = plays_with(owned(decision.view.hands[decision.seat]), decision.rules.stances)
    offered = {offer.action for offer in decision.offers}
    kept = [place for place, play in enumerate(plays) if play in offered]
    shares = [analysis.shares[place] for place in kept]
    if sum(shares) > 0:
        return plays[rng.choices(kept, shares)[0]]
    return plays[max(kept, key=analysis.values.__getitem__)]
