"""What a decision cost, by what its player could know: never by how the dice or the opponent then fell."""

from collections.abc import Sequence
from random import Random
from statistics import fmean
from typing import Any, Final

from msgspec import Struct

from tumbledown.core.actions import Action
from tumbledown.core.advice import Advice, Option
from tumbledown.core.bots import Bot, Decision
from tumbledown.core.chance import LiveChance
from tumbledown.core.game import side_of
from tumbledown.core.messages import Text, english, message
from tumbledown.core.offers import is_offered
from tumbledown.core.parts import advice_of
from tumbledown.lab.figures import Mean
from tumbledown.lab.review.result import BetterAction
from tumbledown.lab.review.win_chance import WinChanceEstimator
from tumbledown.lab.review.wording import both_forms
from tumbledown.match.match import Match

MOST_ALTERNATIVES: Final = 5
MOST_IN_A_MIX: Final = 3
# A sampled cost counts only if it is this many standard errors, since the best of several is picked.
LEAST_STANDARD_ERRORS: Final = 2.5


class Judgment(Struct, frozen=True):
    """`win_chance` is what the action left its own side."""

    win_chance: float
    cost: float
    better: list[BetterAction]
    exact: bool
    sampled: bool = False


def judge(
    before: Match,
    uninformed: Match,
    seat: int,
    action: Action,
    estimator: WinChanceEstimator,
    bot: Bot[Any, Any],
) -> Judgment | None:
    """None if there was no choice, or nothing to set it against.

    `uninformed` is `before`, or the moment before another seat's secret choice if that has been made already.
    """
    decision = before.decision(seat)
    first, *others = decision.offers
    if not (others or first.choices or first.ranges):
        return None
    advice = advice_of(before.game, decision)
    for option in advice.options if advice else ():
        if advice and option.action == action:
            cost = max(0.0, advice.win_chance - option.win_chance) if option.share < 0.01 else 0.0
            return Judgment(option.win_chance, cost, _mix(advice), advice.exact)
    if before.step not in estimator.steps:
        return None
    start = uninformed if is_offered(action, uninformed.offers(seat)) else before
    alternatives = {
        alternative: label
        for alternative, label in _alternatives(before, decision, advice, bot).items()
        if alternative != action and is_offered(alternative, start.offers(seat))
    }
    if not alternatives or not (own := _try(start, seat, action, estimator, bot)):
        return None
    cost = 0.0
    better: Text = ""
    for alternative, label in alternatives.items():
        gain = Mean()
        for mine, theirs in zip(own, _try(start, seat, alternative, estimator, bot), strict=False):
            gain.add(theirs - mine)
        if gain.value > max(cost, LEAST_STANDARD_ERRORS * gain.error):
            cost, better = gain.value, label
    if english(better) == before.game.label(action, decision.view):
        better = message("review-as-strongest-bot", action=better)
    return Judgment(fmean(own), cost, [better_action(better)], exact=False, sampled=True)


def better_action(label: Text, share: float = 1) -> BetterAction:
    line, data = both_forms(label)
    return BetterAction(line, share, data)


def _label(option: Option) -> Text:
    return option.label_data or option.label


def _mix(advice: Advice) -> list[BetterAction]:
    """The best action, or where it pays to keep the opponent guessing, the main ones of the mix."""
    played = sorted((one for one in advice.options if one.share >= 0.01), key=lambda one: -one.share)
    return [
        better_action(_label(one), one.share or 1) for one in played[:MOST_IN_A_MIX] or advice.options[:1]
    ]


def _alternatives(
    match: Match, decision: Decision[Any, Any], advice: Advice | None, bot: Bot[Any, Any]
) -> dict[Action, Text]:
    if advice and advice.options:
        best = [one for one in advice.options if one.share] or advice.options[:1]
        return {one.action: _label(one) for one in best[:MOST_ALTERNATIVES]}
    actions = [bot.choose(decision, Random(match.step))]
    if len(decision.offers) <= MOST_ALTERNATIVES:
        actions += [offer.action for offer in decision.offers if not offer.choices and not offer.ranges]
    return {action: match.game.action_text(action, decision.view) for action in actions}


def _try(
    match: Match, seat: int, action: Action, estimator: WinChanceEstimator, bot: Bot[Any, Any]
) -> Sequence[float]:
    """The seat's chance after the action, once for each try. Try N of every action gets the same draws."""
    unseen = [other for other in match.to_act if other != seat and other >= 0 and match.game.has_secrets]
    chances: list[float] = []
    for attempt in range(estimator.tries):
        rng = Random(f"{match.step}/{attempt}")
        chance = LiveChance(rng)
        after = match.after(seat, action, chance)
        for other in unseen:
            if other in after.to_act:
                after = after.after(other, bot.choose(after.decision(other), rng), chance)
        if (reading := estimator.sample(after, rng)) is None:
            return []
        chances.append(1 - reading if side_of(seat) else reading)
        if not (chance.take() or unseen or estimator.by_rollouts):
            return chances * estimator.tries  # nothing here is left to chance
    return chances
