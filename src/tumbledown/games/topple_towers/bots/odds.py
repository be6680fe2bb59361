"""The chances of what a build or a flick leaves standing."""

import math
from collections import defaultdict
from functools import lru_cache
from itertools import pairwise
from typing import TypeAlias

from msgspec import Struct

from tumbledown.games.topple_towers.actions import PRACTISED
from tumbledown.games.topple_towers.bots.trials import ARRIVALS, RAYS, Fan, fans_for
from tumbledown.games.topple_towers.house_rules import Rules
from tumbledown.games.topple_towers.layout import SIDES, Side
from tumbledown.games.topple_towers.rules.aiming import launch_speed
from tumbledown.games.topple_towers.rules.building import dice_to_roll, next_site
from tumbledown.games.topple_towers.rules.wobble import SPEED_ERROR, speed_of, spread, strength_for
from tumbledown.games.topple_towers.state import Heights

Odds: TypeAlias = dict[Heights, float]

# The slowest arrival that each trial speed stands for.
_SLOWEST = (0.75 * ARRIVALS[0], *((slow + fast) / 2 for slow, fast in pairwise(ARRIVALS)))


class Shot(Struct, frozen=True):
    """A practised flick at the centre of the tower on `site`, and the odds of the row after it."""

    side: Side
    site: int
    strength: float
    odds: Odds


def build_odds(rules: Rules, row: Heights, chosen: int | None = None) -> Odds:
    dice = dice_to_roll(rules.pool - sum(row))
    chance = (7 - rules.piece_from) / 6
    odds: Odds = defaultdict(float)
    for pieces in range(dice + 1):
        odds[row] += math.comb(dice, pieces) * chance**pieces * (1 - chance) ** (dice - pieces)
        if sum(row) < rules.goal:
            site = next_site(row, rules.height, chosen)
            row = _with(row, site, row[site] + 1)
    return odds


@lru_cache(maxsize=4096)
def shots_at(rules: Rules, row: Heights) -> tuple[Shot, ...]:
    """For each standing tower, the side and strength that take the most dice on average.

    Of equals it takes the hardest, which leaves least to luck.
    """
    fans = fans_for(rules)
    return tuple(
        min(
            (_shot(rules, fans, row, side, site, arrival) for arrival in ARRIVALS[::-1] for side in SIDES),
            key=lambda shot: round(sum(sum(after) * share for after, share in shot.odds.items()), 9),
        )
        for site, height in enumerate(row)
        if height
    )


def _shot(rules: Rules, fans: tuple[Fan, ...], row: Heights, side: Side, site: int, arrival: float) -> Shot:
    # The other seat's sites, from the nearest to the bomb to the furthest, as the fans are.
    sites = range(rules.towers)[:: -1 if side == "left" else 1]
    aimed = fans[sites.index(site)]
    strength = round(strength_for(launch_speed(aimed.length, arrival)), 2)
    degrees = spread(rules.wobble, strength, PRACTISED)
    odds: Odds = defaultdict(float)
    shadow = -math.inf
    for place, fan in zip(sites, fans, strict=True):
        if row[place]:
            for left, share in _losses(fan, row[place], aimed.direction, degrees, strength, shadow):
                odds[_with(row, place, left)] += share
            shadow = fan.edge(RAYS)
    odds[row] = 1 - sum(odds.values())
    return Shot(side, site, strength, odds)


@lru_cache(maxsize=16384)
def _losses(
    fan: Fan, height: int, direction: float, degrees: float, strength: float, shadow: float
) -> tuple[tuple[int, float], ...]:
    """The chance of each lower height. A nearer tower takes every bomb that goes left of `shadow`."""
    edges = [_below(max(shadow, fan.edge(ray)) - direction, degrees) for ray in range(RAYS + 1)]
    speeds = [
        _below(math.log(launch_speed(fan.length, arrival) / speed_of(strength)), degrees * SPEED_ERROR)
        for arrival in _SLOWEST
    ]
    shares = [0.0] * (height + 1)
    for (slow, fast), rays in zip(pairwise([*speeds, 1.0]), fan.left[height - 1], strict=True):
        for (low, high), left in zip(pairwise(edges), rays, strict=True):
            shares[left] += (fast - slow) * (high - low)
    return tuple((left, share) for left, share in enumerate(shares[:height]) if share)


def _below(value: float, deviation: float) -> float:
    """The chance that a normal error is less than `value`."""
    return 0.5 * math.erfc(-value / deviation / math.sqrt(2)) if deviation else float(value > 0)


def _with(row: Heights, site: int, height: int) -> Heights:
    return (*row[:site], height, *row[site + 1 :])
