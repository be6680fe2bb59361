"""Every option of a decision, valued from the seat's own view."""

from typing import TYPE_CHECKING

from tumbledown.core.bots import Decision
from tumbledown.games.throwdown.actions import Pick
from tumbledown.games.throwdown.bots.pick_values import pick_value
from tumbledown.games.throwdown.house_rules import ThrowdownRules
from tumbledown.games.throwdown.view import View

if TYPE_CHECKING:
    from tumbledown.games.throwdown.solver.evaluator import Analysis, Evaluator


def analyse(decision: Decision[ThrowdownRules, View], evaluator: "Evaluator") -> "Analysis":
    """A share and a value for each offer, in their order."""
    from tumbledown.games.throwdown.solver.evaluator import Analysis

    rules, seat, view = decision.rules, decision.seat, decision.view
    if view.phase == "play":
        return evaluator.analyse(view.hands[seat], view.hands[1 - seat], criticals=rules.criticals)
    values = [
        pick_value(rules, view, seat, offer.action.dice, evaluator.worth)
        if isinstance(offer.action, Pick)
        else 0.0
        for offer in decision.offers
    ]
    best = values.index(max(values))  # the rules list the most sensible first
    return Analysis(values[best], [float(k == best) for k in range(len(values))], values)
