"""Moving and climbing."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

from tumbledown.core.errors import Illegal
from tumbledown.core.game import Result
from tumbledown.core.messages import message
from tumbledown.core.offers import Offer
from tumbledown.games.brick_battles.actions import Climb, Move
from tumbledown.games.brick_battles.battlefield import ground, reach
from tumbledown.games.brick_battles.battlefield.field import Square, forward
from tumbledown.games.brick_battles.battlefield.pieces import Figure, info_of
from tumbledown.games.brick_battles.battlefield.walls import standing_walls
from tumbledown.games.brick_battles.events import Climbed, Manned, Moved, Where
from tumbledown.games.brick_battles.power_ups import PowerUp
from tumbledown.games.brick_battles.rules import equipping
from tumbledown.games.brick_battles.rules.requirements import own_figure, require_movement
from tumbledown.games.brick_battles.rules.transition import Transition
from tumbledown.games.brick_battles.state import State


def offers(state: State, seat: int) -> Iterator[Offer]:
    field, board = state.field, state.board
    goal = field.camps[1 - seat % 2].foot[-1]
    for figure in state.yet_to_move(seat):
        movement_item = reach.movement_item_of(figure, state.round)
        if state.may_climb(figure.side) and reach.way_up(field, board, figure, movement_item):
            yield Offer(Climb(figure.id))
        if squares := reach.destinations(field, board, figure, movement_item):
            # The squares come row by row, so the furthest forward are at one end.
            ahead = squares[-12:] if figure.side == 0 else squares[:12]
            choices: dict[str, Sequence[object]] = {"to": squares}
            if _may_keep_turn(state, figure):
                choices["keep_turn"] = False, True
            yield Offer(Move(figure.id, min(ahead, key=partial(math.dist, goal))), choices)


def move(transition: Transition, seat: int, action: Move) -> None:
    state, to = transition.state, action.to
    figure = _mover(state, seat, action.figure)
    movement_item = reach.movement_item_of(figure, state.round)
    unaided = to in reach.destinations(state.field, state.board, figure, None)
    if not unaided and not (
        movement_item and to in reach.destinations(state.field, state.board, figure, movement_item)
    ):
        raise _why_not(state, figure, to, movement_item)
    if action.keep_turn:
        if not _may_keep_turn(state, figure):
            raise Illegal("undo", message("brick-battles-illegal-keep-turn"))
        transition.change_turn(kept=state.turn.kept | {seat})
    turret = next((turret for turret in state.board.turrets if turret.at == to and not turret.out), None)
    stance = ground.stance_on(state.field, figure.rank, to)
    using = None if unaided else movement_item
    where: Where = "onto-turret" if turret else _where(state, figure, to)
    transition.emit(Moved(figure.id, figure.at, to, stance, using, info_of(figure), where))
    figure = transition.change_figure(
        figure, at=to, stance=stance, manning_since=state.round if turret else None
    )
    transition.change_turn(moved=state.turn.moved | {figure.id})
    figure = equipping.expire(transition, figure) if unaided else transition.spend(figure)
    if turret:
        transition.emit(Manned(figure.id, turret.id, info_of(figure), info_of(turret)))
    equipping.arrive(transition, figure)


def climb(transition: Transition, seat: int, action: Climb) -> None:
    state = transition.state
    figure = _mover(state, seat, action.figure)
    if not state.may_climb(figure.side):
        raise Illegal("power-plants", message("brick-battles-illegal-plants-standing"))
    unaided = reach.way_up(state.field, state.board, figure, None)
    foot = unaided or reach.way_up(
        state.field, state.board, figure, reach.movement_item_of(figure, state.round)
    )
    if not foot:
        raise Illegal("climb", message("brick-battles-illegal-climb-too-far", bricks=reach.CLIMB))
    transition.emit(Climbed(figure.id, figure.at, foot, info_of(figure)))
    transition.change_figure(figure if unaided else transition.spend(figure), at=foot, manning_since=None)
    transition.change(result=Result(figure.side, "tower"))


def _mover(state: State, seat: int, name: str) -> Figure:
    require_movement(state)
    figure = own_figure(state, seat, name)
    if figure.id in state.turn.moved:
        raise Illegal("one-move", message("brick-battles-illegal-already-moved", figure=figure.id))
    return figure


def _may_keep_turn(state: State, figure: Figure) -> bool:
    """Only for a player's last move, and only if that could be taken back."""
    return state.has_undo_left(figure.id) and len(state.yet_to_move(figure.seat)) == 1


def _where(state: State, figure: Figure, to: Square) -> Where:
    field, (x, y), ahead = state.field, figure.at, forward(figure.side)
    if field.is_water(to):
        return "in-river" if field.is_water(figure.at) else "into-river"
    if field.is_water(figure.at):
        return "out-of-river"
    banks = field.river.y - 1, field.river.y + field.river.depth
    if field.river.depth and min(y, to[1]) <= banks[0] and max(y, to[1]) >= banks[1]:
        return "across-river"
    if to in field.camps[1 - figure.side].foot:
        return "to-tower"
    in_front, standing = (to[0], to[1] + ahead), standing_walls(state.board)
    cover = [wall.area for wall in state.board.walls if wall.id in standing]
    cover += [*(panel.area for panel in state.board.defensive_walls), *field.fixed_walls]
    if any(in_front in area for area in cover):
        return "behind-wall"
    gained = (to[1] - y) * ahead
    if 2 * abs(gained) < abs(to[0] - x):
        return "sideways"
    return "forward" if gained > 0 else "back"


def _why_not(state: State, figure: Figure, to: Square, movement_item: PowerUp | None) -> Illegal:
    field, (x, y) = state.field, figure.at
    if to not in field:
        return Illegal("field", message("brick-battles-illegal-off-field"))
    if to in ground.obstacles(field, state.board) or any(other.at == to for other in state.board.figures):
        return Illegal("free-square", message("brick-battles-illegal-not-free"))
    land, water = reach.paces(figure, movement_item)
    if reach.effort(field, figure.at, (to[0] - x, to[1] - y), land, water) > 1:
        return Illegal(
            "allowance", message("brick-battles-illegal-too-far", figure=figure.id, land=land, water=water)
        )
    return Illegal("straight-line", message("brick-battles-illegal-blocked"))
