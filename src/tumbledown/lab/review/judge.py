"""What a decision cost, by what its player could know: never by how the dice or the opponent then fell."""

from collections.abc import Callable, Sequence
from random import Random
from statistics import fmean
from typing import Any, Final

from msgspec import Struct
from msgspec.structs import replace

from tumbledown.core.actions import Action, Undo
from tumbledown.core.advice import Advice, Option
from tumbledown.core.bots import Decision
from tumbledown.core.game import side_of
from tumbledown.core.messages import Text
from tumbledown.core.offers import is_offered
from tumbledown.core.parts import HasReviewWords, advice_of
from tumbledown.lab.review.result import BetterAction
from tumbledown.lab.review.trials import SURE, Trials
from tumbledown.lab.review.win_chance import WinChanceEstimator
from tumbledown.lab.review.wording import better_action
from tumbledown.match.bots import bot_types
from tumbledown.match.match import Match

SMALLEST_COST: Final = 0.005
# Where a bot played the rest of the turn, a smaller gap may be the bot's doing, or the estimate's.
SMALLEST_COST_IN_A_TURN: Final = 0.02
MOST_ALTERNATIVES: Final = 5
MOST_IN_A_MIX: Final = 3
# The `Trials.work` that checks may take for each side, in a game with physics.
WORK_FOR_CHECKS: Final = 700


class Choice(Struct, frozen=True):
    """`uninformed` is `before`, or the moment before another seat's secret choice if that has been made."""

    before: Match
    uninformed: Match
    seat: int
    action: Action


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
        self._game = moments[0].game
        bots = bot_types(self._game)
        # A bot that is stronger than the expert is too slow to play thousands of actions.
        self._bot = bots.get("expert", list(bots.values())[-1])()
        self._bot.prepare(moments[0].rules)
        self.estimator = WinChanceEstimator(moments, self._bot, steps_with_chance)

    def judge(
        self,
        choices: Sequence[Choice],
        on_progress: Callable[[float], None] = lambda _: None,
        least_gap: float = SMALLEST_COST,
    ) -> list[Judgment | None]:
        """None where there was no choice, or nothing to set it against.

        A sampled gap is a cost only once a check confirms it. Where that takes work, the largest gaps
        are checked first, down to `least_gap`.
        """
        judgments: list[Judgment | None] = []
        unchecked: list[tuple[int, Judgment, Trials]] = []
        for place, choice in enumerate(choices):
            on_progress(place / len(choices) / 2)
            judgment, trials = self._first_look(choice)
            judgments.append(judgment)
            if judgment and trials:
                unchecked.append((place, judgment, trials))
        work = [0, 0]
        for done, (place, judgment, trials) in enumerate(sorted(unchecked, key=lambda one: -one[1].gap)):
            on_progress((1 + done / len(unchecked)) / 2)
            side, looked = side_of(trials.seat), trials.work
            is_spent = self._game.uses_physics and work[side] >= WORK_FOR_CHECKS
            if looked and (is_spent or judgment.gap < least_gap):
                continue
            gain = trials.check(choices[place].action, judgment.better[0].action)
            work[side] += trials.work - looked
            least = max(SURE * gain.error, SMALLEST_COST_IN_A_TURN if trials.turn_went_on else 0)
            judgments[place] = replace(
                judgment, gap=max(0.0, gain.value), cost=gain.value if gain.value > least else 0.0
            )
        return judgments

    def _first_look(self, choice: Choice) -> tuple[Judgment | None, Trials | None]:
        """There are trials if the judgment has yet to be checked."""
        game, before, seat, action = self._game, choice.before, choice.seat, choice.action
        decision = before.decision(seat)
        first, *others = decision.offers
        if not (others or first.choices or first.ranges):
            return None, None
        advice = advice_of(game, decision)
        for option in advice.options if advice else ():
            if advice and option.action == action:
                cost = max(0.0, advice.win_chance - option.win_chance) if option.share < 0.01 else 0.0
                if cost and advice.rough:
                    break
                better = [better_action(game, one, action, decision.view) for one in _mix(advice)]
                return Judgment(
                    option.win_chance, cost, cost, better, option.reason or "", advice.exact
                ), None
        if before.step not in self.estimator.steps:
            return None, None
        start = choice.uninformed if is_offered(action, choice.uninformed.offers(seat)) else before
        alternatives = [
            one
            for one in self._alternatives(choice, decision, advice)
            if one.action != action
            and not isinstance(one.action, Undo)
            and is_offered(one.action, start.offers(seat))
        ]
        trials = Trials(start, seat, self.estimator, self._bot)
        if not alternatives or not (own := trials.first_look(action)):
            return None, None
        chances = [fmean(trials.first_look(one.action) or own) for one in alternatives]
        best, view = alternatives[chances.index(max(chances))], decision.view
        why = game.fault_text(action, best.action, view) if isinstance(game, HasReviewWords) else ""
        gap, better = max(0.0, max(chances) - fmean(own)), [better_action(game, best, action, view)]
        return Judgment(fmean(own), 0.0, gap, better, why, exact=False, sampled=True), trials

    def _alternatives(
        self, choice: Choice, decision: Decision[Any, Any], advice: Advice | None
    ) -> list[Option]:
        if advice and advice.options:
            best = [one for one in advice.options if one.share] or [advice.options[0]]
            # Where several things are to be done in any order, set like against like: the same figure's move.
            taken = [offer for offer in decision.offers if is_offered(choice.action, [offer])]
            as_good = (one for one in advice.options if one.win_chance >= best[0].win_chance)
            return ([one for one in as_good if is_offered(one.action, taken)] or best)[:MOST_ALTERNATIVES]
        actions = [self._bot.choose(decision, Random(choice.before.step))]
        if len(decision.offers) <= MOST_ALTERNATIVES:
            actions += [offer.action for offer in decision.offers if not offer.choices and not offer.ranges]
        return [
            Option(action, "", 1, 0, self._game.action_text(action, decision.view))
            for action in dict.fromkeys(actions)
        ]


def _mix(advice: Advice) -> Sequence[Option]:
    """The best action, or where it pays to keep the opponent guessing, the main ones of the mix."""
    played = sorted((one for one in advice.options if one.share >= 0.01), key=lambda one: -one.share)
    return played[:MOST_IN_A_MIX] or advice.options[:1]
