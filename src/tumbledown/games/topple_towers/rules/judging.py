"""Which dice still stand after a flick."""

import math
from collections.abc import Mapping
from typing import Final

from tumbledown.games.topple_towers.house_rules import Rules
from tumbledown.games.topple_towers.layout import DIE, INCH, level_z, site_point
from tumbledown.games.topple_towers.state import Die, Row, Tower, die_name
from tumbledown.physics import Pose

_AXES: Final = ((1, 0, 0), (0, 1, 0), (0, 0, 1))
_FLAT: Final = math.cos(math.radians(2))
_LEVEL_SLACK: Final = 0.1
# So that rounding can't fell a base that lies exactly an inch away.
_ROUNDING: Final = 1e-9


def judge(rules: Rules, seat: int, row: Row, moved: Mapping[str, Pose]) -> Row:
    """What is left of a row, once the dice in `moved` have come to rest there."""
    return tuple(_judge_tower(rules, seat, site, tower, moved) for site, tower in enumerate(row))


def _judge_tower(rules: Rules, seat: int, site: int, tower: Tower, moved: Mapping[str, Pose]) -> Tower:
    poses = [moved.get(die_name(seat, site, level)) for level in range(len(tower))]
    if not any(poses):
        return tower
    kept: list[Die] = []
    for level, (before, pose) in enumerate(zip(tower, poses, strict=True)):
        die = Die(before.face, pose or before.pose)
        if kept:
            placed = _is_over(die.pose, kept[-1].pose)
        else:
            placed = math.dist(die.point, site_point(rules, seat, site)) <= INCH + _ROUNDING
        if not placed or not _lies_flat(die.pose, level):
            break
        kept.append(die)
    return tuple(kept)


def _lies_flat(pose: Pose, level: int) -> bool:
    at_level = abs(pose.position[2] - level_z(level)) <= _LEVEL_SLACK
    return at_level and any(abs(pose.turn(axis)[2]) >= _FLAT for axis in _AXES)


def _is_over(upper: Pose, lower: Pose) -> bool:
    """Whether a die's centre is above another's top face, so that it needs no other prop."""
    x, y = upper.position[0] - lower.position[0], upper.position[1] - lower.position[1]
    return all(abs(x * edge[0] + y * edge[1]) <= DIE / 2 for edge in map(lower.turn, _AXES))
