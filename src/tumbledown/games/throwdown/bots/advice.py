"""Win chances for hints, reviews and the lab."""

from functools import cache, partial
from math import comb
from typing import TYPE_CHECKING, Final

from msgspec import structs

from tumbledown.core.advice import Advice, Estimate, Option
from tumbledown.core.bots import Decision
from tumbledown.core.messages import Message, english
from tumbledown.games.throwdown.actions import Pick
from tumbledown.games.throwdown.bots.analysis import analyse, analyse_play, opening_value
from tumbledown.games.throwdown.bots.pick_values import Worth, pick_value
from tumbledown.games.throwdown.bots.reasons import PlayReasons, why_pick
from tumbledown.games.throwdown.dice import owned
from tumbledown.games.throwdown.house_rules import ThrowdownRules
from tumbledown.games.throwdown.rules.legality import plays_with
from tumbledown.games.throwdown.solver.variant import beyond_tables, variant_of
from tumbledown.games.throwdown.state import State
from tumbledown.games.throwdown.view import View, view_of
from tumbledown.games.throwdown.words.labels import label

if TYPE_CHECKING:
    from tumbledown.games.throwdown.solver.evaluator import Analysis

# A play that is this near to the best in value is as good.
_AS_GOOD: Final = 0.005


def match_chance(value: float, rules: ThrowdownRules, view: View, seat: int, worth: Worth) -> float:
    """A seat's chance of the match, from this round's value to it."""
    mine, theirs = (rules.rounds_to_win - view.wins[side] for side in (seat, 1 - seat))
    later = (1 + opening_value(rules, seat, worth)) / 2
    won, lost = race_chance(mine - 1, theirs, later), race_chance(mine, theirs - 1, later)
    return (1 + value) / 2 * won + (1 - value) / 2 * lost


def estimate(rules: ThrowdownRules, state: State) -> Estimate:
    """It knows every die, but nothing of a play that is still secret."""
    from tumbledown.games.throwdown.solver.sources import expert_evaluator

    evaluator = expert_evaluator(variant_of(rules))
    view = structs.replace(view_of(state, None), hands=state.hands)
    if state.phase == "choose-school":
        value = opening_value(rules, 0, evaluator.worth)
    elif state.phase == "play":
        value = analyse_play(rules, view, 0, evaluator).value
    elif state.phase == "use-arena":
        value = pick_value(rules, view, 0, (), evaluator.worth)
    else:
        seat = state.to_act[0]
        best = max(pick_value(rules, view, seat, pick, evaluator.worth) for pick in state.choices[seat])
        value = -best if seat else best
    chance = match_chance(value, rules, view, 0, evaluator.worth)
    return Estimate(chance, evaluator.exact and _tables_suffice(rules, view))


def advise(decision: Decision[ThrowdownRules, View]) -> Advice:
    from tumbledown.games.throwdown.solver.sources import best_evaluator

    rules, seat, view = decision.rules, decision.seat, decision.view
    evaluator = best_evaluator(variant_of(rules)).for_one_position()
    analysis = analyse(decision, evaluator)
    chance_from = partial(match_chance, rules=rules, view=view, seat=seat, worth=cache(evaluator.worth))
    options = []
    for offer, share, value, reason in zip(
        decision.offers, analysis.shares, analysis.values, _reasons(decision, analysis), strict=True
    ):
        text, chance = label(offer.action, view), chance_from(value)
        options.append(Option(offer.action, english(text), share, chance, text, reason))
    options.sort(key=lambda option: (-option.share, -option.win_chance))
    exact = evaluator.exact and _tables_suffice(rules, view)
    return Advice(chance_from(analysis.value), tuple(options), exact)


def _reasons(decision: Decision[ThrowdownRules, View], analysis: "Analysis") -> list[Message | None]:
    """One for each offer, where it can be told from the dice on show."""
    mine, theirs = decision.view.hands[decision.seat], decision.view.hands[1 - decision.seat]
    mix, payoffs = analysis.replies, analysis.payoffs
    if mix is None or payoffs is None:
        return [
            why_pick(offer.action, mine) if share and isinstance(offer.action, Pick) else None
            for offer, share in zip(decision.offers, analysis.shares, strict=True)
        ]
    reasons = PlayReasons(decision.rules, mine, theirs)
    plays, replies = (plays_with(owned(hand), decision.rules.stances) for hand in (mine, theirs))
    best = analysis.shares.index(max(analysis.shares))
    return [
        reasons.why_good(play, replies[(mix * (row - value + _AS_GOOD)).argmax()])
        if value > analysis.value - _AS_GOOD
        else reasons.why_poor(play, plays[best], replies[(mix * (payoffs[best] - row)).argmax()])
        for play, value, row in zip(plays, analysis.values, payoffs, strict=True)
    ]


def _tables_suffice(rules: ThrowdownRules, view: View) -> bool:
    # A round that never ends stops the match, where `match_chance` takes it for the toss of a coin.
    may_stall = rules.hit == "none" and rules.rounds_to_win > 1
    return not may_stall and not beyond_tables(rules, view.exchanges)


def race_chance(mine: int, theirs: int, a_round: float) -> float:
    """The chance of winning `mine` rounds before losing `theirs`."""
    rounds = mine + theirs - 1
    return sum(
        comb(rounds, won) * a_round**won * (1 - a_round) ** (rounds - won) for won in range(mine, rounds + 1)
    )
