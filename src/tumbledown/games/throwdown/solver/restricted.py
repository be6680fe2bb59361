"""Values plays where one side may not use a stance."""

from collections.abc import Sequence
from typing import Final

import numpy as np

from tumbledown.games.throwdown.actions import Stance
from tumbledown.games.throwdown.dice import Hand, owned
from tumbledown.games.throwdown.rules.legality import plays_with
from tumbledown.games.throwdown.solver.evaluator import Evaluator
from tumbledown.games.throwdown.solver.hands import Array
from tumbledown.games.throwdown.solver.sources import expert_evaluator
from tumbledown.games.throwdown.solver.variant import NO_EFFECTS, Effects, Variant

# Worse than a lost round, so that no equilibrium has the play.
_FORBIDDEN: Final = 1.5


class RestrictedEvaluator(Evaluator, frozen=True, kw_only=True):
    """`values` are to this side. `opposed` are those to the other side, where the two differ."""

    stance: Stance
    is_denied: bool
    opposed: Array | None

    def matrices(
        self, mine: Hand, theirs: Sequence[Hand], *, criticals: bool = False, effects: Effects = NO_EFFECTS
    ) -> Array:
        def by(values: Array) -> Array:
            plain = Evaluator(self.hands, values, self.ceiling, self.exact)
            return plain.matrices(mine, theirs, criticals=criticals, effects=effects)

        found = by(self.values)
        if self.opposed is not None:
            # The kernel looks each payoff up from its winner's side. A table of ones shows who that is.
            found = np.where(by(np.ones_like(self.values)) > 0, found, by(self.opposed))
        plays = plays_with(owned(mine if self.is_denied else theirs[0]), self.hands.stances)
        denied = [play.stance == self.stance for play in plays]
        if self.is_denied:
            found[:, denied] = -_FORBIDDEN
        else:
            found[:, :, denied] = _FORBIDDEN
        return found


def restricted(variant: Variant, stance: Stance, *, is_denied: bool) -> RestrictedEvaluator:
    """If the variant denies the stance, by its own table. Otherwise by the values of the whole game."""
    evaluator = expert_evaluator(variant)
    values, opposed = evaluator.values, None
    if variant.denied:
        opposed = np.ascontiguousarray(-values.T)
        if not is_denied:
            values, opposed = opposed, values
    return RestrictedEvaluator(
        evaluator.hands, values, evaluator.ceiling, False, stance=stance, is_denied=is_denied, opposed=opposed
    )
