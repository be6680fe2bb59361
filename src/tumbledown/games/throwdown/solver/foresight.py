"""What our schools and arenas will do to a hand, so that the expert can choose its plays to suit.

The kernels add a hand's number up from `kept` and `rolled`, which have an entry for each set of dice. An
effect that changes only faces therefore needs only other entries. A school is taken to be used on the die
that gains the most pips. Hard Knocks and the other arenas hardly change which play is best.
"""

import numpy as np

from tumbledown.games.throwdown.schools.topsy_turvy import HIGHEST_FLIPPED
from tumbledown.games.throwdown.solver.hands import Array, Hands


def foresee(hands: Hands, records: Array, faces: Array, effects: frozenset[str], won: bool | None) -> None:
    """Change `HAND` records to what follows an exchange that is won, lost, or neither."""
    sides, faces = hands.sides, faces[:, None]
    held, rolled = faces * hands.in_mask, (sides + 1) * hands.in_mask
    grows = "beanstalk" in effects
    if "topsy-turvy" in effects and won is not None:
        flipped = (sides + 1 - held) * ((held > 0) & (held <= HIGHEST_FLIPPED))
        held = np.where(_best(flipped - held), flipped, held)
    if "steady-hand" in effects and won:
        kept = np.minimum(held + grows, sides) * (held > 0)
        rolled = np.where(_best(2 * kept - sides - 1), kept, rolled)
    if grows:
        held = np.minimum(held + (held > 0), sides)
    records["kept"], records["rolled"] = held @ hands.strides, rolled @ hands.strides


def _best(gains: Array) -> Array:
    """In each set, marks the die that gains the most, if any gains."""
    best: Array = (gains > 0) & (gains.argmax(axis=-1, keepdims=True) == np.arange(gains.shape[-1]))
    return best
