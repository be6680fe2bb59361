"""Rolling for tower pieces, and stacking them."""

import math
from collections.abc import Sequence

from tumbledown.games.topple_towers.events import Piece
from tumbledown.games.topple_towers.house_rules import Rules
from tumbledown.games.topple_towers.layout import level_z, site_point
from tumbledown.games.topple_towers.state import Die, Row, heights, standing
from tumbledown.physics import Pose


def dice_to_roll(pool: int) -> int:
    return max(1, pool // 2)


def empty_sites(row: Sequence[int]) -> list[int]:
    """In the default order: from the ends inwards, since towers that stand apart are harder to hit."""
    middle = (len(row) - 1) / 2
    return sorted((site for site, height in enumerate(row) if not height), key=lambda s: -abs(s - middle))


def next_site(row: Sequence[int], full: int, chosen: int | None = None) -> int:
    """Where the next piece goes: on the tallest unfinished tower, or else on an empty site."""
    unfinished = [site for site, height in enumerate(row) if 0 < height < full]
    if unfinished:
        return max(unfinished, key=row.__getitem__)
    return chosen if chosen is not None and not row[chosen] else empty_sites(row)[0]


def stack(
    rules: Rules, seat: int, row: Row, faces: Sequence[int], chosen: int | None
) -> tuple[Row, tuple[Piece, ...]]:
    """The row with a roll's pieces added. Those beyond the winning die stay in the pool."""
    rolls = [roll for roll, face in enumerate(faces) if face >= rules.piece_from]
    pieces = []
    for roll in rolls[: rules.goal - standing(row)]:
        site = next_site(heights(row), rules.height, chosen)
        tower = row[site]
        if tower:
            pose = Pose.upright(*tower[-1].point, level_z(len(tower)), _yaw(tower[-1].pose))
        else:
            pose = Pose((*site_point(rules, seat, site), level_z(0)))
        die = Die(faces[roll], pose)
        row = (*row[:site], (*tower, die), *row[site + 1 :])
        pieces.append(Piece(roll, site, len(tower), die))
    return row, tuple(pieces)


def _yaw(pose: Pose) -> float:
    """How far a die that lies flat is turned, whichever face is up."""
    x, y, _ = min(pose.turn((1, 0, 0)), pose.turn((0, 1, 0)), key=lambda edge: abs(edge[2]))
    return math.degrees(math.atan2(y, x))
