"""How fast a flick leaves, and how far it strays from its aim."""

import math
from random import Random
from typing import Final

from tumbledown.games.topple_towers.actions import PRACTISED, Flick
from tumbledown.games.topple_towers.house_rules import Rules

# A finger's flick, in cm/s, at strength 0 and 1.
SOFTEST: Final = 100.0
HARDEST: Final = 400.0
# The error in speed, as a share of it, for each degree of error in direction.
SPEED_ERROR: Final = 0.01


def speed_of(strength: float) -> float:
    return SOFTEST + (HARDEST - SOFTEST) * strength


def strength_for(speed: float) -> float:
    """The strength, from 0 to 1, that comes nearest to this speed."""
    return min(1.0, max(0.0, (speed - SOFTEST) / (HARDEST - SOFTEST)))


def counted_steadiness(rules: Rules, claimed: float) -> float:
    """Only a player's own device knows their timing, so under even timing no claim counts."""
    return PRACTISED if rules.timing == "even" else claimed


def spread(wobble: float, strength: float, steadiness: float) -> float:
    """The standard deviation of the direction, in degrees. It is linear in strength, and in steadiness."""
    return wobble * (0.6 + 0.8 * strength) * (1.4 - 0.8 * steadiness)


def release(flick: Flick, wobble: float, rng: Random) -> tuple[float, float]:
    """The direction and speed with which the bomb really leaves."""
    degrees = spread(wobble, flick.strength, flick.steadiness)
    direction = rng.normalvariate(flick.direction, degrees)
    speed = speed_of(flick.strength) * math.exp(rng.normalvariate(0, degrees * SPEED_ERROR))
    return round(direction, 3), round(min(speed, 1.25 * HARDEST), 1)
