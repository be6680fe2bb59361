"""A sensible flick at a tower, for defaults and for bots that measure nothing."""

import math
from typing import Final

from tumbledown.games.topple_towers.actions import PRACTISED, Flick
from tumbledown.games.topple_towers.house_rules import Rules
from tumbledown.games.topple_towers.layout import SIDES, Point, Side, bomb_point, direction_to, site_point
from tumbledown.games.topple_towers.rules.flick_physics import BRAKING
from tumbledown.games.topple_towers.rules.wobble import strength_for
from tumbledown.games.topple_towers.state import Row

# A bomb that arrives this fast, in cm/s, takes a tower. More only adds wobble.
_ENOUGH: Final = 150.0


def launch_speed(length: float, arrival: float) -> float:
    """The speed at which a die must leave, to slide `length` and still have the speed `arrival`."""
    return math.sqrt(arrival**2 + 2 * BRAKING * length)


def target_point(rules: Rules, seat: int, theirs: Row, site: int) -> Point:
    """Where the other seat's tower really stands."""
    return theirs[site][0].point if theirs[site] else site_point(rules, 1 - seat, site)


def aim_at(
    rules: Rules, seat: int, target: Point, side: Side | None = None, steadiness: float = PRACTISED
) -> Flick:
    """With no `side`, from the nearer one."""
    side = side or min(SIDES, key=lambda end: math.dist(bomb_point(rules, seat, end), target))
    start = bomb_point(rules, seat, side)
    strength = strength_for(launch_speed(math.dist(start, target), _ENOUGH))
    return Flick(side, round(direction_to(seat, start, target), 2), round(strength, 2), steadiness)


def tallest(row: Row) -> int:
    return max(range(len(row)), key=lambda site: len(row[site]))


def aim_at_tallest(rules: Rules, seat: int, theirs: Row, steadiness: float = PRACTISED) -> Flick:
    return aim_at(rules, seat, target_point(rules, seat, theirs, tallest(theirs)), steadiness=steadiness)
