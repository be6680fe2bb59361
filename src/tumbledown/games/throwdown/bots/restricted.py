"""The expert in a duel where one side may not use a stance, and both know it."""

from statistics import fmean
from typing import TYPE_CHECKING

from msgspec import structs

from tumbledown.core.play_options import Adaptation
from tumbledown.games.throwdown.actions import Stance
from tumbledown.games.throwdown.bots.advice import race_chance
from tumbledown.games.throwdown.bots.expert import Expert
from tumbledown.games.throwdown.house_rules import ThrowdownRules
from tumbledown.games.throwdown.rules.rounds import unrolled_hands
from tumbledown.games.throwdown.solver.variant import Variant, beyond_tables, variant_of

if TYPE_CHECKING:
    from tumbledown.games.throwdown.solver.evaluator import Evaluator


class RestrictedExpert(Expert):
    def __init__(self, variant: Variant, stance: Stance, *, is_denied: bool) -> None:
        from tumbledown.games.throwdown.solver.restricted import restricted

        self._evaluator = restricted(variant, stance, is_denied=is_denied)

    def evaluator(self, rules: ThrowdownRules) -> "Evaluator":
        return self._evaluator


def adapt_expert(rules: ThrowdownRules, stance: Stance) -> Adaptation:
    variant = variant_of(rules)
    # Where a failed defence is free, or a side can't attack, a round may stall, and no table settles.
    may_stall = rules.hit == "none" or stance == "attack"
    is_exact = variant.is_quick and not may_stall and not beyond_tables(rules)
    if is_exact:
        variant = structs.replace(variant, denied=stance)
    denied, other = (RestrictedExpert(variant, stance, is_denied=side) for side in (True, False))
    if not is_exact:
        note = "Both experts solve each exchange without it, but value later ones as if there were no ban."
        return Adaptation(denied, other, note)
    # The denied side takes each seat in turn, and so any handicap too.
    hands, rounds = unrolled_hands(rules), rules.rounds_to_win
    values = (denied.evaluator(rules).worth(*pair) for pair in (hands, hands[::-1]))
    chance = fmean(race_chance(rounds, rounds, (1 + value) / 2) for value in values)
    return Adaptation(denied, other, "Both experts play the exact solution of the game without it.", chance)
