"""Brick walls that go up, in set-up or as an Anywhere Wall."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import filterfalse
from typing import Final

from tumbledown.core.errors import Illegal
from tumbledown.core.messages import message
from tumbledown.core.offers import Offer
from tumbledown.games.brick_battles.actions import PlaceWall
from tumbledown.games.brick_battles.battlefield import ground
from tumbledown.games.brick_battles.battlefield.field import Area, Field, Square, forward, water_of
from tumbledown.games.brick_battles.battlefield.pieces import Along, Board, Wall
from tumbledown.games.brick_battles.battlefield.sizes import WALL_LENGTH
from tumbledown.games.brick_battles.battlefield.walls import bricks_of, wall_area
from tumbledown.games.brick_battles.events import Used, WallBuilt
from tumbledown.games.brick_battles.rules.requirements import require_movement
from tumbledown.games.brick_battles.rules.transition import Transition
from tumbledown.games.brick_battles.state import State

ALONG: Final[tuple[Along, ...]] = ("x", "y")


def wall_sites(field: Field, board: Board, zone: Area, along: Along) -> list[Square]:
    """The lowest square of each place in a zone where a wall fits."""
    dx, dy = (1, 0) if along == "x" else (0, 1)
    rows = range(zone.y, zone.y + zone.depth)
    taken = [square for square in ground.taken(field, board) if square[1] in rows]
    unfit = {(x - n * dx, y - n * dy) for x, y in taken for n in range(WALL_LENGTH)}
    return list(filterfalse(unfit.__contains__, _dry_sites(field, zone, along)))


@lru_cache(maxsize=32)
def _dry_sites(field: Field, zone: Area, along: Along) -> list[Square]:
    shape = wall_area((0, 0), along)
    corners = Area(zone.x, zone.y, zone.width - shape.width + 1, zone.depth - shape.depth + 1)
    wet = {(x - i, y - j) for x, y in water_of(field) for i, j in shape.squares}
    return list(filterfalse(wet.__contains__, corners.squares))


def wall_offers(state: State, zone: Area, wanted: Square) -> Iterator[Offer]:
    for along in ALONG:
        if sites := wall_sites(state.field, state.board, zone, along):
            yield Offer(PlaceWall(nearest(sites, wanted), along), {"at": sites})


def nearest(squares: Sequence[Square], wanted: Square) -> Square:
    return wanted if wanted in squares else min(squares, key=partial(math.dist, wanted))


def build(transition: Transition, side: int, action: PlaceWall) -> None:
    wall = Wall(transition.new_id("wall", side), side, wall_area(action.at, action.along))
    bricks = bricks_of(wall)
    transition.add(walls=[wall], bricks=bricks)
    transition.emit(WallBuilt(wall, bricks))


def anywhere_offers(state: State, seat: int) -> Iterator[Offer]:
    side, field = seat % 2, state.field
    if state.may_use_power_ups and state.has(side, "anywhere-wall"):
        leader = max(
            (f for f in state.board.figures if f.side == side), key=lambda f: f.at[1] * forward(side)
        )
        wanted = leader.at[0] - 1, leader.at[1] + forward(side)
        yield from wall_offers(state, Area(0, 0, field.width, field.length), wanted)


def place_anywhere(transition: Transition, seat: int, action: PlaceWall) -> None:
    state, side = transition.state, seat % 2
    require_movement(state)
    if not state.has(side, "anywhere-wall"):
        raise Illegal("stock", message("brick-battles-illegal-no-anywhere-wall"))
    unfree = ground.taken(state.field, state.board)
    if not ground.is_free_ground(state.field, unfree, wall_area(action.at, action.along)):
        raise Illegal("free-ground", message("brick-battles-illegal-anywhere-wall-site", length=WALL_LENGTH))
    transition.take_from_stock(side, "anywhere-wall")
    build(transition, side, action)
    transition.emit(Used(side, "anywhere-wall"))
