"""Win chances for hints, reviews and the lab."""

from math import comb

from msgspec import structs

from tumbledown.core.advice import Advice, Estimate, Option
from tumbledown.core.bots import Decision
from tumbledown.core.messages import english
from tumbledown.games.throwdown.bots.analysis import analyse
from tumbledown.games.throwdown.bots.pick_values import pick_value
from tumbledown.games.throwdown.house_rules import ThrowdownRules
from tumbledown.games.throwdown.solver.variant import beyond_tables, variant_of
from tumbledown.games.throwdown.state import State
from tumbledown.games.throwdown.view import View, view_of
from tumbledown.games.throwdown.words.labels import label


def match_chance(value: float, rules: ThrowdownRules, view: View, seat: int) -> float:
    """A seat's chance of the match, from this round's value to it. Later rounds are even."""
    mine, theirs = (rules.rounds_to_win - view.wins[side] for side in (seat, 1 - seat))
    return (1 + value) / 2 * _race(mine - 1, theirs) + (1 - value) / 2 * _race(mine, theirs - 1)


def estimate(rules: ThrowdownRules, state: State) -> Estimate:
    """It knows every die, but nothing of a play that is still secret."""
    from tumbledown.games.throwdown.solver.sources import expert_evaluator

    evaluator = expert_evaluator(variant_of(rules))
    view = structs.replace(view_of(state, None), hands=state.hands)
    if state.phase == "choose-school":
        value = 0.0
    elif state.phase == "play":
        value = evaluator.analyse(*state.hands, criticals=rules.criticals).value
    elif state.phase == "use-arena":
        value = pick_value(rules, view, 0, (), evaluator.worth)
    else:
        seat = state.to_act[0]
        best = max(pick_value(rules, view, seat, pick, evaluator.worth) for pick in state.choices[seat])
        value = -best if seat else best
    return Estimate(match_chance(value, rules, view, 0), evaluator.exact and _tables_suffice(rules, view))


def advise(decision: Decision[ThrowdownRules, View]) -> Advice:
    from tumbledown.games.throwdown.solver.sources import best_evaluator

    rules, seat, view = decision.rules, decision.seat, decision.view
    evaluator = best_evaluator(variant_of(rules))
    analysis = analyse(decision, evaluator)
    options = []
    for offer, share, value in zip(decision.offers, analysis.shares, analysis.values, strict=True):
        text = label(offer.action, view)
        options.append(
            Option(offer.action, english(text), share, match_chance(value, rules, view, seat), text)
        )
    options.sort(key=lambda option: (-option.share, -option.win_chance))
    exact = evaluator.exact and _tables_suffice(rules, view)
    return Advice(match_chance(analysis.value, rules, view, seat), tuple(options), exact)


def _tables_suffice(rules: ThrowdownRules, view: View) -> bool:
    # A round that never ends stops the match, where `match_chance` takes it for the toss of a coin.
    may_stall = rules.hit == "none" and rules.rounds_to_win > 1
    return not may_stall and not beyond_tables(rules, view.exchanges)


def _race(mine: int, theirs: int) -> float:
    """The chance of winning `mine` even rounds before losing `theirs`."""
    rounds = mine + theirs - 1
    return sum(comb(rounds, won) for won in range(mine, rounds + 1)) / (1 << rounds)
