"""What becomes of pieces that are hit, whatever hit them."""

import math
from collections.abc import Collection, Iterable, Mapping
from typing import Final, Literal, TypeAlias

from msgspec.structs import replace

from tumbledown.games.brick_battles.artillery.physics_result import PhysicsResult
from tumbledown.games.brick_battles.artillery.questions import Settling
from tumbledown.games.brick_battles.battlefield import ground
from tumbledown.games.brick_battles.battlefield.field import COURSE
from tumbledown.games.brick_battles.battlefield.pieces import Brick, Figure, Pickup, PieceInfo, info_of
from tumbledown.games.brick_battles.battlefield.sizes import brick_size
from tumbledown.games.brick_battles.battlefield.walls import bricks_of, standing_walls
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
from tumbledown.games.brick_battles.power_ups import PowerUp
from tumbledown.games.brick_battles.released_english import DESTROYED_NAMES
from tumbledown.games.brick_battles.rules.transition import Transition
from tumbledown.physics import Vector

WhySpared: TypeAlias = Literal["shield", "defensive-wall", "own-side", "shoved"]

# Centimetres. A brick that shifts less than this is still on its studs.
_OFF_ITS_STUDS: Final = 0.3
# Centimetres, seen from above, within which a brick may have been leaning on something.
_LEANING: Final = 4.5


def drink(transition: Transition, seat: int, why: Literal["miss", "loss"]) -> None:
    if transition.state.rules.drinking:
        transition.change(
            drinks=tuple(n + (other == seat) for other, n in enumerate(transition.state.drinks))
        )
        transition.emit(Drank(seat, why))


def lose(transition: Transition, figure: Figure, cause: Cause) -> None:
    transition.remove(figures=[figure.id])
    transition.emit(FigureLost(figure, cause))
    if figure.holds == "cannon":
        unfree = ground.obstacles(transition.state.field, transition.board).union(
            p.at for p in transition.board.pickups
        )
        at = ground.nearest_free(transition.state.field, unfree, figure.at)
        cannon = Pickup(transition.new_id("pickup", figure.side), "cannon", at, only_for=figure.side)
        transition.add(pickups=[cannon])
        transition.emit(Dropped(figure.id, cannon, info_of(figure)))
    by_own_team = cause != "atomic-bomb" and figure.side == transition.state.side
    if not by_own_team or transition.state.differences.drinks_for_own_losses:
        drink(transition, figure.seat, "loss")


def destroy(transition: Transition, ids: Collection[str], cause: Cause) -> None:
    """Take these walls, Defensive Walls, turrets, power plants and loose power-ups out of play.

    A shot only topples a power plant, and so does the Atomic Bomb.
    """
    board = transition.board
    gone = cause == "bomb" and transition.state.differences.removal_is_final
    for wall, bricks in standing_walls(board).items():
        if wall in ids:
            transition.remove(bricks=(pieces := tuple(brick.id for brick in bricks)))
            transition.emit(destroyed(PieceInfo(wall, "wall", bricks[0].side), cause, pieces))
    _lose_bricks(transition, [brick for wall in board.walls if wall.id in ids for brick in bricks_of(wall)])
    for panel in board.defensive_walls:
        if panel.id in ids:
            transition.remove(defensive_walls=[panel.id])
            transition.emit(destroyed(info_of(panel), cause, (panel.id,)))
    for pickup in board.pickups:
        if pickup.id in ids:
            transition.remove(pickups=[pickup.id])
            transition.emit(destroyed(info_of(pickup), cause, (pickup.id,), pickup.item))
    for turret in board.turrets:
        if turret.id in ids:
            transition.update(turrets=[replace(turret, out=True, gone=gone)])
            transition.update(
                figures=[
                    replace(f, manning_since=None) for f in transition.board.figures if f.at == turret.at
                ]
            )
            transition.emit(destroyed(info_of(turret), cause, (turret.id,)))
    for plant in board.power_plants:
        if plant.id in ids:
            transition.update(power_plants=[replace(plant, out=True, gone=gone)])
            info = info_of(plant)
            transition.emit(
                destroyed(info, cause, (plant.id,)) if plant.out else PlantOut(plant.id, cause, info)
            )


def destroy_debris(transition: Transition, ids: Collection[str]) -> None:
    _lose_bricks(transition, [brick for brick in transition.board.bricks if brick.id in ids])
    transition.remove(bricks=ids)


def _lose_bricks(transition: Transition, bricks: Collection[Brick]) -> None:
    """See that no Wrench puts these back in their walls."""
    if transition.state.differences.removal_is_final:
        for wall in transition.board.walls:
            if lost := [brick.id for brick in bricks if brick.wall == wall.id and brick.id not in wall.lost]:
                transition.update(walls=[replace(wall, lost=(*wall.lost, *lost))])


def destroyed(
    piece: PieceInfo, cause: Cause, pieces: tuple[str, ...], item: PowerUp | None = None
) -> Destroyed:
    return Destroyed(piece.id, DESTROYED_NAMES[item or piece.kind], cause, pieces, piece, item)


def scatter_bricks(transition: Transition, result: PhysicsResult) -> int:
    """Leave each brick where it came to rest. Gives the number knocked off walls."""
    moved, gone, knocked_off = [], set(), 0
    for brick in transition.board.bricks:
        if not result.has_moved(brick.id):
            continue
        if result.is_off(brick.id, transition.state.field):
            gone.add(brick.id)
        elif brick.kind != "wall":
            moved.append(replace(brick, pose=result.poses[brick.id]))
        elif math.dist((pose := result.poses[brick.id]).position, brick.pose.position) > _OFF_ITS_STUDS:
            moved.append(replace(brick, pose=pose, kind="debris"))
        else:
            continue
        knocked_off += brick.kind == "wall"
    if moved or gone:
        transition.update(bricks=moved)
        transition.remove(bricks=gone)
    return knocked_off


def settle(transition: Transition, bricks: Iterable[Brick], vacated: Collection[Vector]) -> None:
    """Let those of `bricks` fall that may have leant on whatever has left the `vacated` places."""
    loose = [
        brick
        for brick in bricks
        if brick.kind != "wall"
        and not _lies_flat(brick)
        and any(math.dist(brick.pose.position[:2], place[:2]) < _LEANING for place in vacated)
    ]
    if loose:
        result = transition.chance.ask(Settling(transition.state.field, transition.board, loose))
        scatter_bricks(transition, result)
        if result.poses or result.gone:
            transition.emit(BricksFell(0, result.film))


def tidy_after_removal(
    transition: Transition, before: Iterable[Brick], spared: Mapping[str, WhySpared]
) -> None:
    """Settle round each brick that is no longer where it was, then stand the figures up."""
    still_there = set(transition.board.bricks)
    settle(
        transition,
        transition.board.bricks,
        [brick.pose.position for brick in before if brick not in still_there],
    )
    stand_up(transition, spared)


def stand_up(transition: Transition, spared: Mapping[str, WhySpared]) -> None:
    """Put the survivors back on their squares. One whose square is blocked takes the nearest free one."""
    field = transition.state.field
    blocked = ground.obstacles(field, transition.board)
    for figure in transition.board.figures:
        at = figure.at
        if at in blocked:
            at = ground.nearest_free(field, ground.taken(field, transition.board), at)
            transition.change_figure(
                figure, at=at, stance=ground.stance_on(field, figure.rank, at), manning_since=None
            )
            transition.change_turn(may_swap=transition.state.turn.may_swap - {figure.id})
        if at != figure.at or figure.id in spared:
            transition.emit(StoodUp(figure.id, at, spared.get(figure.id, "shoved"), info_of(figure)))


def _lies_flat(brick: Brick) -> bool:
    """Whether one of its faces is on the ground."""
    height = brick.pose.position[2]
    if height < COURSE / 2 + 0.05:
        return True
    return any(
        abs(brick.pose.turn(axis)[2]) > 0.999 and abs(height - edge / 2) < 0.05
        for axis, edge in zip(((1, 0, 0), (0, 1, 0)), brick_size(brick.length), strict=False)
    )
