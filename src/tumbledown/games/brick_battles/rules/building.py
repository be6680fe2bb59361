"""Walls that go up: in set-up, as an Anywhere Wall, and the Defensive Wall."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Final

from tumbledown.core.errors import Illegal
from tumbledown.core.offers import Offer
from tumbledown.games.brick_battles import ground
from tumbledown.games.brick_battles.actions import PlaceWall, SetDownWall, TakeUpWall
from tumbledown.games.brick_battles.events import Used, WallBuilt, WallSetDown
from tumbledown.games.brick_battles.field import BESIDE, Area, Field, Square, forward
from tumbledown.games.brick_battles.pieces import Along, Board, DefensiveWall, Figure, Wall
from tumbledown.games.brick_battles.rules.movement import equip
from tumbledown.games.brick_battles.rules.step import Step, holder, holders, own_figure, require_movement
from tumbledown.games.brick_battles.sizes import DEFENSIVE_WALL_LENGTH, WALL_LENGTH
from tumbledown.games.brick_battles.state import State
from tumbledown.games.brick_battles.walls import bricks_of, wall_area

ALONG: Final[tuple[Along, ...]] = ("x", "y")


def wall_sites(field: Field, board: Board, zone: Area, along: Along) -> list[Square]:
    """The lowest square of each place in a zone where a wall fits."""
    dx, dy = (1, 0) if along == "x" else (0, 1)
    unfit = {(x - n * dx, y - n * dy) for x, y in ground.taken(field, board) for n in range(WALL_LENGTH)}
    return [square for square in _dry_sites(field, zone, along) if square not in unfit]


@lru_cache(maxsize=32)
def _dry_sites(field: Field, zone: Area, along: Along) -> list[Square]:
    shape = wall_area((0, 0), along)
    corners = Area(zone.x, zone.y, zone.width - shape.width + 1, zone.depth - shape.depth + 1)
    return [
        (x, y) for x, y in corners.squares if not any(field.is_water((x, y + n)) for n in range(shape.depth))
    ]


def wall_offers(state: State, zone: Area, wish: Square) -> Iterator[Offer]:
    for along in ALONG:
        if sites := wall_sites(state.field, state.board, zone, along):
            yield Offer(PlaceWall(nearest(sites, wish), along), {"at": sites})


def nearest(squares: Sequence[Square], wish: Square) -> Square:
    return wish if wish in squares else min(squares, key=lambda square: math.dist(square, wish))


def build(step: Step, side: int, action: PlaceWall) -> None:
    wall = Wall(step.new_id(side, "W"), side, wall_area(action.at, action.along))
    bricks = bricks_of(wall)
    step.add(walls=[wall], bricks=bricks)
    step.tell(WallBuilt(wall, bricks))


def anywhere_offers(state: State, seat: int) -> Iterator[Offer]:
    side, field = seat % 2, state.field
    if state.may_use_power_ups and state.has(side, "anywhere-wall"):
        leader = max(
            (f for f in state.board.figures if f.side == side), key=lambda f: f.at[1] * forward(side)
        )
        wish = leader.at[0] - 1, leader.at[1] + forward(side)
        yield from wall_offers(state, Area(0, 0, field.width, field.length), wish)


def place_anywhere(step: Step, seat: int, action: PlaceWall) -> None:
    state, side = step.state, seat % 2
    require_movement(state)
    if not state.has(side, "anywhere-wall"):
        raise Illegal("stock", "Your team has no Anywhere Wall.")
    unfree = ground.taken(state.field, state.board)
    if not ground.is_free_ground(state.field, unfree, wall_area(action.at, action.along)):
        raise Illegal("free-ground", f"A wall needs {WALL_LENGTH} free squares of dry ground.")
    step.take_from_stock(side, "anywhere-wall")
    build(step, side, action)
    step.tell(Used(side, "anywhere-wall"))


def panel_sites(state: State, figure: Figure) -> dict[Square, Area]:
    """Each square beside a figure that can take the middle of a Defensive Wall. The one in front comes
    first.
    """
    unfree, half, sites = ground.taken(state.field, state.board), DEFENSIVE_WALL_LENGTH // 2, {}
    for dx, dy in BESIDE:
        x, y = figure.at[0] + dx, figure.at[1] + dy * forward(figure.side)
        area = (
            Area(x - half, y, DEFENSIVE_WALL_LENGTH, 1) if dy else Area(x, y - half, 1, DEFENSIVE_WALL_LENGTH)
        )
        if ground.is_free_ground(state.field, unfree, area):
            sites[x, y] = area
    return sites


def panel_offers(state: State, seat: int) -> Iterator[Offer]:
    for figure in holders(state, seat, "defensive-wall"):
        if sites := list(panel_sites(state, figure)):
            yield Offer(SetDownWall(figure.id, sites[0]), {"at": sites})
    if state.phase == "movement":
        for panel in state.board.defensive_walls:
            for figure in state.figures_of(seat):
                if _may_take_up(figure, panel):
                    yield Offer(TakeUpWall(figure.id, panel.id))


def set_down(step: Step, seat: int, action: SetDownWall) -> None:
    figure = holder(step.state, seat, action.figure, "defensive-wall")
    area = panel_sites(step.state, figure).get(action.at)
    if not area:
        raise Illegal(
            "free-ground",
            f"A Defensive Wall needs {DEFENSIVE_WALL_LENGTH} free, dry squares beside its holder.",
        )
    panel = DefensiveWall(step.new_id(figure.side, "D"), figure.side, figure.id, area)
    step.add(defensive_walls=[panel])
    step.tell(WallSetDown(panel))
    step.spend(figure)


def take_up(step: Step, seat: int, action: TakeUpWall) -> None:
    require_movement(step.state)
    figure = own_figure(step.state, seat, action.figure)
    if not any(
        panel.id == action.wall and _may_take_up(figure, panel) for panel in step.board.defensive_walls
    ):
        raise Illegal(
            "defensive-wall",
            "Only the figure that set a wall down can take it up, from beside it, with empty hands.",
        )
    step.remove(defensive_walls=[action.wall])
    equip(step, figure, "defensive-wall", action.wall)


def _may_take_up(figure: Figure, panel: DefensiveWall) -> bool:
    return panel.owner == figure.id and not figure.holds and panel.area.distance(figure.at) < 2
