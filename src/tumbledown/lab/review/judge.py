"""What a decision cost, by what its player could know: never by how the dice or the opponent then fell."""

from collections.abc import Sequence
from random import Random
from statistics import fmean
from typing import Any, Final

from msgspec import Struct

from tumbledown.core.actions import Action
from tumbledown.core.advice import Advice, Option
from tumbledown.core.bots import Decision
from tumbledown.core.chance import LiveChance
from tumbledown.core.game import side_of
from tumbledown.core.messages import Text, english, message
from tumbledown.core.offers import is_offered
from tumbledown.core.parts import HasReviewWords, advice_of
from tumbledown.lab.figures import Mean
from tumbledown.lab.review.result import BetterAction
from tumbledown.lab.review.win_chance import WinChanceEstimator
from tumbledown.lab.review.wording import brief_text, text_fields
from tumbledown.match.bots import bot_types
from tumbledown.match.match import Match

SMALLEST_COST: Final = 0.005
MOST_ALTERNATIVES: Final = 5
MOST_IN_A_MIX: Final = 3
# A sampled cost counts only if it is this many standard errors, since the best of several is picked.
LEAST_STANDARD_ERRORS: Final = 2.5


class Judgment(Struct, frozen=True):
    """`win_chance` is what the action left its own side, and `gap` how much more `better` seemed to.

    `cost` is the gap, if noise can't explain it. `why` is the game's reason for or against the action.
    """

    win_chance: float
    cost: float
    gap: float
    better: list[BetterAction]
    why: Text
    exact: bool
    sampled: bool = False


class Judge:
    """For the decisions at these moments of one match."""

    def __init__(self, moments: Sequence[Match], steps_with_chance: int) -> None:
        self._game = game = moments[0].game
        self._bot = list(bot_types(game).values())[-1]()
        self._bot.prepare(moments[0].rules)
        self.estimator = WinChanceEstimator(moments, self._bot, steps_with_chance)

    def judge(self, before: Match, uninformed: Match, seat: int, action: Action) -> Judgment | None:
        """None if there was no choice, or nothing to set it against.

        `uninformed` is `before`, or the moment before another seat's secret choice if that has been made.
        """
        decision = before.decision(seat)
        first, *others = decision.offers
        if not (others or first.choices or first.ranges):
            return None
        advice = advice_of(self._game, decision)
        for option in advice.options if advice else ():
            if advice and option.action == action:
                cost = max(0.0, advice.win_chance - option.win_chance) if option.share < 0.01 else 0.0
                better = [self._better(one, action, decision) for one in _mix(advice)]
                return Judgment(option.win_chance, cost, cost, better, option.reason or "", advice.exact)
        if before.step not in self.estimator.steps:
            return None
        start = uninformed if is_offered(action, uninformed.offers(seat)) else before
        alternatives = [
            one
            for one in self._alternatives(before, decision, advice)
            if one.action != action and is_offered(one.action, start.offers(seat))
        ]
        if not alternatives or not (own := self._try(start, seat, action)):
            return None
        gains = [_gain(own, self._try(start, seat, one.action)) for one in alternatives]
        gain, best = max(zip(gains, alternatives, strict=True), key=lambda pair: pair[0].value)
        gap = max(0.0, gain.value)
        cost = gap if gap > LEAST_STANDARD_ERRORS * gain.error else 0.0
        game = self._game
        why = game.fault_text(action, best.action, decision.view) if isinstance(game, HasReviewWords) else ""
        return Judgment(fmean(own), cost, gap, [self._better(best, action, decision)], why, False, True)

    def _better(self, option: Option, played: Action, decision: Decision[Any, Any]) -> BetterAction:
        game, view = self._game, decision.view
        played_label, label = game.action_text(played, view), option.label_data or option.label
        brief = brief_text(game, option.action, view, label)
        texts = text_fields(
            label=_unlike(label, played_label),
            brief=_unlike(brief, brief_text(game, played, view, played_label)),
            why=option.reason or message("review-wins-more-often"),
        )
        return BetterAction(share=option.share or 1, action=option.action, **texts)

    def _alternatives(
        self, match: Match, decision: Decision[Any, Any], advice: Advice | None
    ) -> list[Option]:
        if advice and advice.options:
            return ([one for one in advice.options if one.share] or [advice.options[0]])[:MOST_ALTERNATIVES]
        actions = [self._bot.choose(decision, Random(match.step))]
        if len(decision.offers) <= MOST_ALTERNATIVES:
            actions += [offer.action for offer in decision.offers if not offer.choices and not offer.ranges]
        return [
            Option(action, "", 1, 0, self._game.action_text(action, decision.view))
            for action in dict.fromkeys(actions)
        ]

    def _try(self, match: Match, seat: int, action: Action) -> Sequence[float]:
        """The seat's chance after the action, once for each try. Try N of every action has the same draws."""
        estimator = self.estimator
        unseen = [other for other in match.to_act if other != seat and other >= 0 and match.game.has_secrets]
        chances: list[float] = []
        for attempt in range(estimator.tries):
            rng = Random(f"{match.step}/{attempt}")
            chance = LiveChance(rng)
            after = match.after(seat, action, chance)
            for other in unseen:
                if other in after.to_act:
                    after = after.after(other, self._bot.choose(after.decision(other), rng), chance)
            if (reading := estimator.sample(after, rng)) is None:
                return []
            chances.append(1 - reading if side_of(seat) else reading)
            if not (chance.take() or unseen or estimator.by_rollouts):
                return chances * estimator.tries  # nothing here is left to chance
        return chances


def _gain(own: Sequence[float], other: Sequence[float]) -> Mean:
    gain = Mean()
    for mine, theirs in zip(own, other, strict=False):
        gain.add(theirs - mine)
    return gain


def _unlike(text: Text, played: Text) -> Text:
    return message("review-another-way", action=text) if english(text) == english(played) else text


def _mix(advice: Advice) -> Sequence[Option]:
    """The best action, or where it pays to keep the opponent guessing, the main ones of the mix."""
    played = sorted((one for one in advice.options if one.share >= 0.01), key=lambda one: -one.share)
    return played[:MOST_IN_A_MIX] or advice.options[:1]
