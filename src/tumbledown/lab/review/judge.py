"""What a decision cost, by what its player could know: never by how the dice or the opponent then fell."""

from collections.abc import Sequence
from random import Random
from statistics import fmean
from typing import Any, Final

from msgspec import Struct

from tumbledown.core.actions import Action
from tumbledown.core.advice import Advice
from tumbledown.core.bots import Bot, Decision
from tumbledown.core.chance import LiveChance
from tumbledown.core.game import side_of
from tumbledown.core.offers import is_offered
from tumbledown.core.parts import advice_of
from tumbledown.core.text import plain
from tumbledown.lab.figures import Mean
from tumbledown.lab.review.gauge import Gauge
from tumbledown.lab.review.result import Better
from tumbledown.match.match import Match

MOST_RIVALS: Final = 5
MOST_IN_A_MIX: Final = 3
# A sampled cost counts only if it is this many standard errors, since the best of several is picked.
CLEARLY: Final = 2.5


class Judgment(Struct, frozen=True):
    """`win_chance` is what the action left its own side."""

    win_chance: float
    cost: float
    better: list[Better]
    exact: bool
    sampled: bool = False


def judge(
    before: Match, blind: Match, seat: int, action: Action, gauge: Gauge, bot: Bot[Any, Any]
) -> Judgment | None:
    """None if there was no choice, or nothing to set it against.

    `blind` is `before`, or the moment before another seat's secret choice if that has been made already.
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
    if before.step not in gauge.steps:
        return None
    start = blind if is_offered(action, blind.offers(seat)) else before
    rivals = {
        rival: label
        for rival, label in _rivals(before, decision, advice, bot).items()
        if rival != action and is_offered(rival, start.offers(seat))
    }
    if not rivals or not (own := _try(start, seat, action, gauge, bot)):
        return None
    cost, better = 0.0, ""
    for rival, label in rivals.items():
        gain = Mean()
        for mine, theirs in zip(own, _try(start, seat, rival, gauge, bot), strict=False):
            gain.add(theirs - mine)
        if gain.value > max(cost, CLEARLY * gain.error):
            cost, better = gain.value, label
    if better == before.game.label(action, decision.view):
        better += ", as the strongest bot would do it"
    return Judgment(fmean(own), cost, [Better(plain(better), 1)], exact=False, sampled=True)


def _mix(advice: Advice) -> list[Better]:
    """The best action, or where it pays to keep the opponent guessing, the main ones of the mix."""
    played = sorted((one for one in advice.options if one.share >= 0.01), key=lambda one: -one.share)
    return [Better(plain(one.label), one.share or 1) for one in played[:MOST_IN_A_MIX] or advice.options[:1]]


def _rivals(
    match: Match, decision: Decision[Any, Any], advice: Advice | None, bot: Bot[Any, Any]
) -> dict[Action, str]:
    if advice and advice.options:
        best = [one for one in advice.options if one.share] or advice.options[:1]
        return {one.action: one.label for one in best[:MOST_RIVALS]}
    actions = [bot.choose(decision, Random(match.step))]
    if len(decision.offers) <= MOST_RIVALS:
        actions += [offer.action for offer in decision.offers if not offer.choices and not offer.ranges]
    return {action: match.game.label(action, decision.view) for action in actions}


def _try(match: Match, seat: int, action: Action, gauge: Gauge, bot: Bot[Any, Any]) -> Sequence[float]:
    """The seat's chance after the action, once for each try. Try N of every action gets the same draws."""
    unseen = [other for other in match.to_act if other != seat and other >= 0 and match.game.has_secrets]
    chances: list[float] = []
    for attempt in range(gauge.tries):
        rng = Random(f"{match.step}/{attempt}")
        chance = LiveChance(rng)
        after = match.after(seat, action, chance)
        for other in unseen:
            if other in after.to_act:
                after = after.after(other, bot.choose(after.decision(other), rng), chance)
        if (reading := gauge.sample(after, rng)) is None:
            return []
        chances.append(1 - reading if side_of(seat) else reading)
        if not (chance.take() or unseen or gauge.by_rollouts):
            return chances * gauge.tries  # nothing here is left to chance
    return chances
