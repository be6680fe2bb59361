"""Every option of a decision, valued from the seat's own view."""

from typing import TYPE_CHECKING

from tumbledown.core.bots import Decision
from tumbledown.games.throwdown.actions import ChooseSchool, Pick
from tumbledown.games.throwdown.bots.pick_values import Worth, pick_value
from tumbledown.games.throwdown.house_rules import ThrowdownRules
from tumbledown.games.throwdown.rules.rounds import unrolled_hands
from tumbledown.games.throwdown.solver.variant import effects_of
from tumbledown.games.throwdown.view import View

if TYPE_CHECKING:
    from tumbledown.games.throwdown.solver.evaluator import Analysis, Evaluator


def analyse(decision: Decision[ThrowdownRules, View], evaluator: "Evaluator") -> "Analysis":
    """A share and a value for each offer, in their order."""
    from tumbledown.games.throwdown.solver.evaluator import Analysis

    rules, seat, view = decision.rules, decision.seat, decision.view
    if view.phase == "play":
        return analyse_play(rules, view, seat, evaluator)
    if view.phase == "choose-school":
        value, schools = opening_value(rules, seat, evaluator.worth), len(rules.schools_offered)
        shares = [(offer.action != ChooseSchool("none")) / schools for offer in decision.offers]
        return Analysis(value, shares, [value] * len(shares))
    picks = [offer.action.dice for offer in decision.offers if isinstance(offer.action, Pick)]
    values = [pick_value(rules, view, seat, pick, evaluator.worth) for pick in picks]
    best = values.index(max(values))  # the rules list the most sensible first
    return Analysis(values[best], [float(k == best) for k in range(len(values))], values)


def analyse_play(rules: ThrowdownRules, view: View, seat: int, evaluator: "Evaluator") -> "Analysis":
    # A school that works only once isn't worth building a play around.
    schools = (
        ("none", "none") if rules.school_use == "match" else (view.schools[seat], view.schools[1 - seat])
    )
    mine, theirs = view.hands[seat], view.hands[1 - seat]
    return evaluator.analyse(mine, theirs, criticals=rules.criticals, effects=effects_of(rules, schools))


def opening_value(rules: ThrowdownRules, seat: int, worth: Worth) -> float:
    """What a round is worth to the seat before its roll."""
    if not rules.handicap:
        return 0.0
    hands = unrolled_hands(rules)
    return worth(hands[seat], hands[1 - seat])
