"""The Wrench: three jobs, all in one turn."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import Final

from msgspec.structs import replace

from tumbledown.core.errors import Illegal
from tumbledown.core.messages import message
from tumbledown.core.offers import Offer
from tumbledown.games.brick_battles.actions import Clear, Repair
from tumbledown.games.brick_battles.battlefield import ground
from tumbledown.games.brick_battles.battlefield.field import BRICK, Area, Square
from tumbledown.games.brick_battles.battlefield.pieces import Board, Brick, Figure, PowerPlant, Wall, info_of
from tumbledown.games.brick_battles.battlefield.walls import mended, standing_walls
from tumbledown.games.brick_battles.events import Cleared, Manned, Repaired, Used
from tumbledown.games.brick_battles.power_ups import WRENCH_JOBS, WRENCH_RADIUS
from tumbledown.games.brick_battles.rules import harm
from tumbledown.games.brick_battles.rules.requirements import holder, holders
from tumbledown.games.brick_battles.rules.transition import Transition
from tumbledown.games.brick_battles.state import State
from tumbledown.games.brick_battles.view import Preview

_AROUND: Final = [
    offset
    for offset in Area(-WRENCH_RADIUS, -WRENCH_RADIUS, 2 * WRENCH_RADIUS + 1, 2 * WRENCH_RADIUS + 1).squares
    if math.hypot(*offset) <= WRENCH_RADIUS
]


@lru_cache(maxsize=16)
def clearings(bricks: tuple[Brick, ...]) -> dict[Square, tuple[str, ...]]:
    """The square under each loose brick, with all the loose bricks within the Wrench's radius of it."""
    loose = [brick for brick in bricks if brick.kind != "wall"]
    lying = ground.by_square(loose)
    return {
        (x, y): tuple(dict.fromkeys(b.id for dx, dy in _AROUND for b in lying.get((x + dx, y + dy), ())))
        for x, y in map(ground.under, loose)
    }


def repairs(board: Board) -> dict[str, Area]:
    """What is broken and has nothing but debris in its place, each with its site."""
    left = standing_walls(board)
    walls = {wall.id: wall.area for wall in board.walls if _can_mend(wall, left.get(wall.id, ()))}
    turrets = {
        turret.id: Area(*turret.at, 1, 1) for turret in board.turrets if turret.out and not turret.gone
    }
    plants = {plant.id: plant.area for plant in board.power_plants if plant.out and not plant.gone}
    # A figure may stay where a turret is put back.
    users = [(square, b.wall) for b in board.bricks if b.kind != "debris" for square in ground.covers(b)]
    users += [(square, panel.id) for panel in board.defensive_walls for square in panel.area.squares]
    users += [(turret.at, turret.id) for turret in board.turrets if not turret.out]
    users += [(pickup.at, pickup.id) for pickup in board.pickups]
    used: dict[Square, set[str | None]] = {}
    for square, name in users:
        used.setdefault(square, set()).add(name)
    figures = {figure.at for figure in board.figures}
    return {
        name: area
        for name, area in (plants | turrets | walls).items()
        if all(used.get(s, set()) <= {name} and (name in turrets or s not in figures) for s in area.squares)
    }


def offers(state: State, seat: int) -> Iterator[Offer]:
    for figure in holders(state, seat, "wrench"):
        if names := list(repairs(state.board)):
            ours = next((name for name in names if state.board.info(name).side == figure.side), names[0])
            yield Offer(Repair(figure.id, ours), {"target": names})
        if spots := clearings(state.board.bricks):
            yield Offer(Clear(figure.id, max(spots, key=lambda at: len(spots[at]))), {"at": list(spots)})


def previews(state: State) -> Iterator[Preview]:
    if any(holders(state, seat, "wrench") for seat in state.acting):
        for name, area in repairs(state.board).items():
            piece, (ours, theirs) = state.board.find(name), state.ours_and_theirs([name])
            locks = (
                isinstance(piece, PowerPlant) and state.rules.power_plants and state.may_climb(1 - piece.side)
            )
            pieces = name, *_in_the_way(state.board, name, area)
            yield Preview("repair", pieces, target=name, ours=ours, theirs=theirs, locks_tower=locks)
        for at, bricks in clearings(state.board.bricks).items():
            yield Preview("clear", bricks, at=at)


def repair(transition: Transition, seat: int, action: Repair) -> None:
    figure, before, name = (
        holder(transition.state, seat, action.figure, "wrench"),
        transition.board,
        action.target,
    )
    area = repairs(before).get(name)
    if not area:
        if transition.state.differences.removal_is_final:
            raise Illegal("wrench", message("brick-battles-illegal-repair-not-removed"))
        raise Illegal("wrench", message("brick-battles-illegal-repair"))
    _work(transition, figure)
    swept = _in_the_way(before, name, area)
    bricks = _relaid(before, name)
    transition.remove(bricks={*swept, *(brick.id for brick in bricks)})
    transition.add(bricks=bricks)
    transition.update(
        power_plants=[replace(plant, out=False) for plant in before.power_plants if plant.id == name]
    )
    transition.emit(Repaired(figure.id, name, bricks, swept, info_of(figure), before.info(name)))
    for turret in (turret for turret in before.turrets if turret.id == name):
        transition.update(turrets=[replace(turret, out=False)])
        for crew in (crew for crew in transition.board.figures if crew.at == turret.at):
            transition.change_figure(crew, manning_since=transition.state.round)
            transition.emit(Manned(crew.id, name, info_of(crew), info_of(turret)))
    harm.tidy_after_removal(transition, before.bricks, {})


def clear(transition: Transition, seat: int, action: Clear) -> None:
    figure, before = holder(transition.state, seat, action.figure, "wrench"), transition.board
    bricks = clearings(before.bricks).get(action.at)
    if not bricks:
        raise Illegal("wrench", message("brick-battles-illegal-clear"))
    _work(transition, figure)
    transition.remove(bricks=bricks)
    transition.emit(Cleared(figure.id, action.at, bricks, info_of(figure)))
    harm.tidy_after_removal(transition, before.bricks, {})


def _work(transition: Transition, figure: Figure) -> None:
    if not figure.jobs_done:
        transition.emit(Used(figure.side, "wrench", figure.id, info_of(figure)))
    if figure.jobs_done + 1 < WRENCH_JOBS:
        transition.change_figure(figure, jobs_done=figure.jobs_done + 1)
    else:
        transition.empty_hands(figure)


def _can_mend(wall: Wall, standing: tuple[Brick, ...]) -> bool:
    return not {brick.id for brick in mended(wall)} <= {brick.id for brick in standing}


def _relaid(board: Board, name: str) -> tuple[Brick, ...]:
    """The bricks that a repair lays, if it is a wall's."""
    return next((mended(wall) for wall in board.walls if wall.id == name), ())


def _in_the_way(board: Board, name: str, area: Area) -> tuple[str, ...]:
    """The debris that a repair takes up: the bricks that it lays, and any that might reach into the site."""
    (x, y), relaid = area.centre, {brick.id for brick in _relaid(board, name)}
    across, along = (area.width / 2 + 1) * BRICK, (area.depth / 2 + 1) * BRICK
    return tuple(
        brick.id
        for brick in board.bricks
        if brick.kind == "debris"
        and (
            brick.id in relaid
            or (abs(brick.pose.position[0] - x) < across and abs(brick.pose.position[1] - y) < along)
        )
    )
