"""The few moments that a review shows first."""

from collections.abc import Sequence
from typing import Final

from tumbledown.lab.review.result import Mistake, Swing, TurningPoint

MOST_SHOWN: Final = 3
# A smaller cost isn't worth a player's thought.
LEAST_SHOWN: Final = 0.02


def turning_points(mistakes: Sequence[Mistake], swings: Sequence[Swing]) -> list[TurningPoint]:
    """The largest changes of either kind, in the order of the match."""
    sizes = [(one.cost, TurningPoint(one.step, "decision")) for one in mistakes if one.cost >= LEAST_SHOWN]
    sizes += [(one.size, TurningPoint(one.step, "luck")) for one in swings]
    largest = sorted(sizes, key=lambda pair: -pair[0])[:MOST_SHOWN]
    return sorted((point for _, point in largest), key=lambda point: (point.step, point.cause))


def costliest(mistakes: Sequence[Mistake], seats: int) -> list[list[int]]:
    """`mistakes` run from the largest. A resignation has no better action to show, or to try."""
    own = [one for one in mistakes if one.cost >= LEAST_SHOWN and one.better[0].action and not one.stand_in]
    return [[one.step for one in own if one.seat == seat][:MOST_SHOWN] for seat in range(seats)]
