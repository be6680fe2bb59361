"""What becomes of pieces that are hit, whatever hit them."""

import math
from collections.abc import Collection, Iterable, Mapping
from typing import Final, Literal, TypeAlias

from msgspec.structs import replace

from tumbledown.games.brick_battles import ground
from tumbledown.games.brick_battles.artillery.aftermath import Aftermath
from tumbledown.games.brick_battles.artillery.questions import Settling
from tumbledown.games.brick_battles.events import (
    BricksFell,
    Cause,
    Destroyed,
    Drank,
    Dropped,
    FigureLost,
    PlantOut,
    StoodUp,
)
from tumbledown.games.brick_battles.field import COURSE
from tumbledown.games.brick_battles.pieces import Brick, Figure, Pickup, PieceInfo, info_of
from tumbledown.games.brick_battles.power_ups import NAMES
from tumbledown.games.brick_battles.rules.step import Step
from tumbledown.games.brick_battles.sizes import brick_size
from tumbledown.games.brick_battles.walls import standing
from tumbledown.physics import Vector

Reprieve: TypeAlias = Literal["shield", "defensive-wall", "own-side", "shoved"]

# Centimetres. A brick that shifts less than this is still on its studs.
_OFF_ITS_STUDS: Final = 0.3
# Centimetres, seen from above, within which a brick may have been leaning on something.
_LEANING: Final = 4.5


def drink(step: Step, seat: int, why: Literal["miss", "loss"]) -> None:
    if step.state.rules.drinking:
        step.change(drinks=tuple(n + (other == seat) for other, n in enumerate(step.state.drinks)))
        step.tell(Drank(seat, why))


def lose(step: Step, figure: Figure, cause: Cause) -> None:
    step.remove(figures=[figure.id])
    step.tell(FigureLost(figure, cause))
    if figure.holds == "cannon":
        unfree = ground.obstacles(step.state.field, step.board).union(p.at for p in step.board.pickups)
        at = ground.nearest_free(step.state.field, unfree, figure.at)
        cannon = Pickup(step.new_id("pickup", figure.side), "cannon", at, only_for=figure.side)
        step.add(pickups=[cannon])
        step.tell(Dropped(figure.id, cannon, info_of(figure)))
    drink(step, figure.seat, "loss")


def destroy(step: Step, ids: Collection[str], cause: Cause) -> None:
    """Take these walls, Defensive Walls, turrets, power plants and loose power-ups out of play."""
    board = step.board
    for wall, bricks in standing(board).items():
        if wall in ids:
            step.remove(bricks=(pieces := tuple(brick.id for brick in bricks)))
            step.tell(Destroyed(wall, "wall", cause, pieces, PieceInfo(wall, "wall", bricks[0].side)))
    for panel in board.defensive_walls:
        if panel.id in ids:
            step.remove(defensive_walls=[panel.id])
            step.tell(Destroyed(panel.id, NAMES["defensive-wall"], cause, (panel.id,), info_of(panel)))
    for pickup in board.pickups:
        if pickup.id in ids:
            step.remove(pickups=[pickup.id])
            step.tell(
                Destroyed(pickup.id, NAMES[pickup.item], cause, (pickup.id,), info_of(pickup), pickup.item)
            )
    for turret in board.turrets:
        if turret.id in ids:
            step.update(turrets=[replace(turret, out=True)])
            step.update(
                figures=[replace(f, manning_since=None) for f in step.board.figures if f.at == turret.at]
            )
            step.tell(Destroyed(turret.id, "turret", cause, (turret.id,), info_of(turret)))
    for plant in board.power_plants:
        if plant.id in ids:
            step.update(power_plants=[replace(plant, out=True)])
            step.tell(PlantOut(plant.id, cause, info_of(plant)))


def scatter_bricks(step: Step, aftermath: Aftermath) -> int:
    """Leave each brick where it came to rest. Gives the number knocked off walls."""
    moved, gone, knocked_off = [], set(), 0
    for brick in step.board.bricks:
        if not aftermath.has_moved(brick.id):
            continue
        if aftermath.is_off(brick.id, step.state.field):
            gone.add(brick.id)
        elif brick.kind != "wall":
            moved.append(replace(brick, pose=aftermath.poses[brick.id]))
        elif math.dist((pose := aftermath.poses[brick.id]).position, brick.pose.position) > _OFF_ITS_STUDS:
            moved.append(replace(brick, pose=pose, kind="debris"))
        else:
            continue
        knocked_off += brick.kind == "wall"
    if moved or gone:
        step.update(bricks=moved)
        step.remove(bricks=gone)
    return knocked_off


def settle(step: Step, bricks: Iterable[Brick], vacated: Collection[Vector]) -> None:
    """Let those of `bricks` fall that may have leant on whatever has left the `vacated` places."""
    loose = [
        brick
        for brick in bricks
        if brick.kind != "wall"
        and not _lies_flat(brick)
        and any(math.dist(brick.pose.position[:2], place[:2]) < _LEANING for place in vacated)
    ]
    if loose:
        aftermath = step.chance.ask(Settling(step.state.field, step.board, loose))
        scatter_bricks(step, aftermath)
        if aftermath.poses or aftermath.gone:
            step.tell(BricksFell(0, aftermath.film))


def tidy_after_removal(step: Step, before: Iterable[Brick], reprieves: Mapping[str, Reprieve]) -> None:
    """Settle round each brick that is no longer where it was, then stand the figures up."""
    still_there = set(step.board.bricks)
    settle(step, step.board.bricks, [brick.pose.position for brick in before if brick not in still_there])
    stand_up(step, reprieves)


def stand_up(step: Step, reprieves: Mapping[str, Reprieve]) -> None:
    """Put the survivors back on their squares. One whose square is blocked takes the nearest free one."""
    field = step.state.field
    blocked = ground.obstacles(field, step.board)
    for figure in step.board.figures:
        at = figure.at
        if at in blocked:
            at = ground.nearest_free(field, ground.taken(field, step.board), at)
            step.alter(figure, at=at, stance=ground.stance_on(field, figure.rank, at), manning_since=None)
            step.note(may_swap=step.state.turn.may_swap - {figure.id})
        if at != figure.at or figure.id in reprieves:
            step.tell(StoodUp(figure.id, at, reprieves.get(figure.id, "shoved"), info_of(figure)))


def _lies_flat(brick: Brick) -> bool:
    """Whether one of its faces is on the ground."""
    height = brick.pose.position[2]
    if height < COURSE / 2 + 0.05:
        return True
    return any(
        abs(brick.pose.turn(axis)[2]) > 0.999 and abs(height - edge / 2) < 0.05
        for axis, edge in zip(((1, 0, 0), (0, 1, 0)), brick_size(brick.length), strict=False)
    )
