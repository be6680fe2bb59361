"""A table as a scenario describes it."""

import math

from msgspec import Struct

from tumbledown.core.errors import Invalid
from tumbledown.core.messages import message
from tumbledown.games.topple_towers.house_rules import Rules
from tumbledown.games.topple_towers.layout import INCH, Point, level_z, site_point
from tumbledown.games.topple_towers.state import Die, Heights, Row, State
from tumbledown.physics import Pose


class Nudge(Struct, frozen=True, forbid_unknown_fields=True):
    """A tower that stands off its site, by centimetres along the table's X and Y."""

    seat: int
    site: int
    by: Point


class Position(Struct, frozen=True, forbid_unknown_fields=True):
    """Each seat's tower heights, from its own left. `seat` is to move."""

    rows: tuple[Heights, Heights]
    nudges: tuple[Nudge, ...] = ()
    seat: int = 0


def state_at(rules: Rules, position: Position) -> State:
    if not _is_possible(rules, position):
        raise Invalid(message("topple-towers-impossible-position"))
    return State(rules, (_row(rules, position, 0), _row(rules, position, 1)), first=position.seat)


def _is_possible(rules: Rules, position: Position) -> bool:
    return (
        position.seat in (0, 1)
        and all(len(row) == rules.towers and sum(row) < rules.goal for row in position.rows)
        and all(0 <= height <= rules.height for row in position.rows for height in row)
        and all(nudge.seat in (0, 1) and 0 <= nudge.site < rules.towers for nudge in position.nudges)
        and all(math.hypot(*nudge.by) <= INCH for nudge in position.nudges)
    )


def _row(rules: Rules, position: Position, seat: int) -> Row:
    nudges = {nudge.site: nudge.by for nudge in position.nudges if nudge.seat == seat}
    faces = range(rules.piece_from, 7)
    towers = []
    for site, height in enumerate(position.rows[seat]):
        (x, y), (by_x, by_y) = site_point(rules, seat, site), nudges.get(site, (0, 0))
        poses = (Pose((x + by_x, y + by_y, level_z(level))) for level in range(height))
        towers.append(
            tuple(Die(faces[(site + level) % len(faces)], pose) for level, pose in enumerate(poses))
        )
    return tuple(towers)
