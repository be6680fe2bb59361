"""Where a bot moves its figures: to turrets, to power-ups, into cover, and on to the enemy tower."""

import math
from collections.abc import Sequence
from heapq import nlargest
from typing import Final

from msgspec.structs import replace

from tumbledown.games.brick_battles.actions import Climb, Move, TakeUpWall
from tumbledown.games.brick_battles.battlefield import ground, reach
from tumbledown.games.brick_battles.battlefield.field import Square, forward
from tumbledown.games.brick_battles.battlefield.pieces import ALLOWANCE, Figure
from tumbledown.games.brick_battles.battlefield.walls import standing_walls
from tumbledown.games.brick_battles.bots.assessment import Assessment
from tumbledown.games.brick_battles.power_ups import BLAST_RADIUS, PowerUp

ITEM_WORTH: Final[dict[PowerUp | None, float]] = {
    "shield": 0.7,
    "bomb": 0.7,
    "cannon": 0.5,
    "wrench": 0.5,
    "defensive-wall": 0.25,
    "pickaxe": 0.3,
    "trident": 0.35,
    "boots": 0.3,
    "boat": 0.1,
    None: 0.0,
}
# The worth of one move's progress toward the tower, of a turret, and of being sure not to fall this round.
_PROGRESS: Final = 0.5
_TURRET: Final = 1.5
_SAFETY: Final = 0.7
_SHORTLIST: Final = 5


def climb(assessment: Assessment) -> Climb | None:
    return next((action for action, _ in assessment.offered(Climb)), None)


def move(assessment: Assessment) -> Move | TakeUpWall | None:
    """The figure nearest the enemy that has somewhere better to be."""
    moves = [(assessment.figures[action.figure], offer) for action, offer in assessment.offered(Move)]
    if not moves:
        return None
    posts = _posts(assessment)
    # Arriving before the power plants are out only feeds the enemy's guns.
    wait = assessment.rounds_until_open(1 - assessment.side) - 1 if assessment.style.patient else 0
    for figure, offer in sorted(moves, key=lambda pair: -pair[0].at[1] * forward(assessment.side)):
        post = posts.get(figure.id)
        if post == figure.at:
            continue
        to = _best_square(assessment, figure, offer.choices["to"], post, wait)
        if to != figure.at:
            carried = (action for action, _ in assessment.offered(TakeUpWall) if action.figure == figure.id)
            return next(carried, Move(figure.id, to))
    return None


def _posts(assessment: Assessment) -> dict[str, Square]:
    """The turret that each figure is to man. Soldiers are needed for the run once the tower is open."""
    running = assessment.view.teams[assessment.side].may_climb
    held = {figure.at for figure in assessment.theirs}
    pairs = sorted(
        (
            math.dist(figure.at, turret.at) / ALLOWANCE[figure.rank] + 1.2 * (figure.rank == "soldier"),
            figure.id,
            turret.at,
        )
        for turret in assessment.board.turrets
        if not turret.out and turret.at not in held
        for figure in assessment.ours
        if figure.rank == "henchman" or not running
    )
    posts: dict[str, Square] = {}
    for moves, name, at in pairs:
        if moves <= 2.2 and name not in posts and at not in posts.values():
            posts[name] = at
    return posts


def _best_square(
    assessment: Assessment, figure: Figure, squares: Sequence[Square], post: Square | None, wait: float
) -> Square:
    """A rough worth picks a shortlist, and only those squares are tried against the enemy's guns."""
    pace = ALLOWANCE[figure.rank]
    goal = assessment.routes_to((post,)) if post else assessment.to_tower
    urgency = _PROGRESS * (2 if post or assessment.view.teams[assessment.side].may_climb else 1)
    enough = 0 if post or figure.holds == "bomb" else wait
    prizes = _prizes(assessment, figure, post)

    def rough(square: Square) -> float:
        moves = goal.bricks_from(square) / pace
        return prizes.get(square, 0) - urgency * max(moves, enough + 0.2 * (moves - enough))

    worth = {square: rough(square) for square in (figure.at, *squares)}
    best_in_lane = {square[0] // 2: square for square in sorted(worth, key=worth.__getitem__)}
    hideouts = [square for square in _hideouts(assessment) if square in worth]
    shortlist = dict.fromkeys(
        [
            figure.at,
            *nlargest(_SHORTLIST, best_in_lane.values(), key=worth.__getitem__),
            *nlargest(2, hideouts, key=worth.__getitem__),
            *(square for square in prizes if square in worth),
        ]
    )
    stake = _SAFETY * assessment.caution * (0.5 if figure.holds == "shield" else 1)

    def careful(square: Square) -> float:
        there = replace(figure, at=square, stance=ground.stance_on(assessment.field, figure.rank, square))
        crowd = sum(_in_one_lane(square, other.at) for other in assessment.ours if other is not figure)
        total = worth[square] - stake * (assessment.exposure(there) + 0.12 * crowd) + 0.3 * assessment.whim()
        return total + 0.6 * (
            not post and reach.way_up(assessment.field, assessment.board, there, None) is not None
        )

    return max(shortlist, key=careful)


def _in_one_lane(square: Square, other: Square) -> bool:
    """Whether a shot that just misses one is likely to hit the other."""
    return abs(square[0] - other[0]) <= 2 and abs(square[1] - other[1]) <= 6


def _prizes(assessment: Assessment, figure: Figure, post: Square | None) -> dict[Square, float]:
    spent = (
        reach.movement_item_of(figure, assessment.view.round)
        and assessment.rules.movement_items == "next-turn"
    )
    held = 0 if spent else ITEM_WORTH[figure.holds]
    river, prizes = assessment.field.river, {}
    for pickup in assessment.board.pickups:
        # A Trident is gone after one move, so it helps only where the river is next.
        ahead = (river.y + (river.depth - 1) / 2 - pickup.at[1]) * forward(figure.side)
        useless = pickup.item == "trident" and not 0 < ahead < river.depth / 2 + 5
        gain = 0 if useless else ITEM_WORTH[pickup.item] - held
        if gain > 0 and pickup.only_for in (None, figure.side) and pickup.at != figure.at:
            prizes[pickup.at] = gain
    if figure.holds == "bomb" and assessment.view.round > 1:
        # From one brick beyond the blast's radius, any roll will do.
        victims = [(other.at, assessment.worth(other)) for other in assessment.theirs]
        victims += [(p.area.squares[0], assessment.worth(p)) for p in assessment.plants_of(1 - figure.side)]
        for (x, y), worth in victims:
            for dx, dy in ((0, -5), (0, -3), (-3, -3), (3, -3), (-5, 0), (5, 0)):
                square = x + dx, y + dy * forward(figure.side)
                near = sum(w for at, w in victims if math.dist(at, square) <= BLAST_RADIUS + 1)
                prizes[square] = 0.6 * max(worth, near)
    return prizes | ({post: _TURRET} if post else {})


def _hideouts(assessment: Assessment) -> list[Square]:
    """The squares right behind something that stops a shot."""
    left, back = standing_walls(assessment.board), -forward(assessment.side)
    areas = [wall.area for wall in assessment.board.walls if wall.id in left]
    areas += [panel.area for panel in assessment.board.defensive_walls]
    return [(x, y + back) for area in areas for x, y in area.squares]
