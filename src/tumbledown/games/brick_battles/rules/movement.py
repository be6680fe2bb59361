"""Moving, climbing, and taking hold of power-ups."""

import math
from collections.abc import Iterator

from msgspec.structs import replace

from tumbledown.core.errors import Illegal
from tumbledown.core.game import Result
from tumbledown.core.offers import Offer
from tumbledown.games.brick_battles import ground, reach
from tumbledown.games.brick_battles.actions import Climb, Give, Move, Swap
from tumbledown.games.brick_battles.events import Climbed, Dropped, Equipped, Expired, Manned, Moved
from tumbledown.games.brick_battles.field import Square
from tumbledown.games.brick_battles.pieces import Figure, Pickup
from tumbledown.games.brick_battles.power_ups import CARRIED, MOVEMENT_ITEMS, NAMES, PowerUp
from tumbledown.games.brick_battles.rules.step import Step, own_figure, require_movement
from tumbledown.games.brick_battles.state import State


def yet_to_move(state: State, seat: int) -> list[Figure]:
    if state.phase != "movement" or seat in state.turn.ended:
        return []
    return [figure for figure in state.figures_of(seat) if figure.id not in state.turn.moved]


def move_offers(state: State, seat: int) -> Iterator[Offer]:
    field, board = state.field, state.board
    goal = field.camps[1 - seat % 2].foot[-1]
    for figure in yet_to_move(state, seat):
        helper = reach.helper_of(figure, state.round)
        if state.may_climb(figure.side) and reach.way_up(field, board, figure, helper):
            yield Offer(Climb(figure.id))
        if squares := reach.destinations(field, board, figure, helper):
            # The squares come row by row, so the furthest forward are at one end.
            ahead = squares[-12:] if figure.side == 0 else squares[:12]
            yield Offer(
                Move(figure.id, min(ahead, key=lambda square: math.dist(square, goal))), {"to": squares}
            )


def hand_offers(state: State, seat: int) -> Iterator[Offer]:
    figures = state.figures_of(seat)
    yield from (Offer(Swap(figure.id)) for figure in figures if figure.id in state.turn.may_swap)
    if empty_handed := [figure.id for figure in figures if not figure.holds]:
        for item in CARRIED:
            if state.has(seat % 2, item) and (item == "cannon" or state.phase == "movement"):
                yield Offer(Give(item, empty_handed[0]), {"figure": empty_handed})


def move(step: Step, seat: int, action: Move) -> None:
    state, to = step.state, action.to
    figure = _mover(state, seat, action.figure)
    helper = reach.helper_of(figure, state.round)
    unaided = to in reach.destinations(state.field, state.board, figure, None)
    if not unaided and not (helper and to in reach.destinations(state.field, state.board, figure, helper)):
        raise _why_not(state, figure, to, helper)
    turret = next((turret for turret in state.board.turrets if turret.at == to and not turret.out), None)
    stance = ground.stance_on(state.field, figure.rank, to)
    step.tell(Moved(figure.id, figure.at, to, stance, None if unaided else helper))
    figure = step.alter(figure, at=to, stance=stance, manning_since=state.round if turret else None)
    step.note(moved=state.turn.moved | {figure.id})
    figure = expire(step, figure) if unaided else step.spend(figure)
    if turret:
        step.tell(Manned(figure.id, turret.id))
    if pickup := _pickup_under(step.state, figure):
        if figure.holds:
            step.note(may_swap=state.turn.may_swap | {figure.id})
        else:
            _pick_up(step, figure, pickup)


def climb(step: Step, seat: int, action: Climb) -> None:
    state = step.state
    figure = _mover(state, seat, action.figure)
    if not state.may_climb(figure.side):
        raise Illegal(
            "power-plants", "Both enemy power plants must be out before their tower can be climbed."
        )
    unaided = reach.way_up(state.field, state.board, figure, None)
    foot = unaided or reach.way_up(state.field, state.board, figure, reach.helper_of(figure, state.round))
    if not foot:
        raise Illegal(
            "climb", f"A figure must reach the tower's foot with {reach.CLIMB} bricks of its move to spare."
        )
    step.tell(Climbed(figure.id, figure.at, foot))
    step.alter(figure if unaided else step.spend(figure), at=foot, manning_since=None)
    step.change(result=Result(figure.side, "tower"))


def swap(step: Step, seat: int, action: Swap) -> None:
    figure = own_figure(step.state, seat, action.figure)
    pickup = _pickup_under(step.state, figure)
    if figure.id not in step.state.turn.may_swap or not pickup:
        raise Illegal(
            "swap", "A figure can swap only once, in the turn in which it ends its move on a power-up."
        )
    step.note(may_swap=step.state.turn.may_swap - {figure.id})
    if figure.holds and not figure.jobs_done:
        only_for = figure.side if figure.holds == "cannon" else None
        left = Pickup(step.new_id(figure.side, "U"), figure.holds, figure.at, only_for)
        step.add(pickups=[left])
        step.tell(Dropped(figure.id, left))
    _pick_up(step, figure, pickup)


def give(step: Step, seat: int, action: Give) -> None:
    state, item = step.state, action.item
    figure = own_figure(state, seat, action.figure)
    if item not in CARRIED or not state.has(figure.side, item):
        raise Illegal("stock", f"Your team has no {NAMES[item]} to hand out.")
    if item != "cannon":
        require_movement(state)
    if figure.holds:
        raise Illegal("one-power-up", f"{figure.id} already holds a power-up.")
    step.take_from_stock(figure.side, item)
    # It arrived between the rounds, so this Movement is the next one for a figure that has yet to move.
    equip(step, figure, item, None, due=state.round + (figure not in yet_to_move(state, seat)))


def equip(step: Step, figure: Figure, item: PowerUp, source: str | None, due: int = 0) -> None:
    step.alter(figure, holds=item, due=due if item in MOVEMENT_ITEMS else 0, jobs_done=0)
    step.tell(Equipped(figure.id, item, source))


def expire(step: Step, figure: Figure) -> Figure:
    """Take away a Trident, Boots or Boat whose one Movement has passed."""
    helper = reach.helper_of(figure, step.state.round)
    if not helper or step.state.rules.movement_items == "until-used":
        return figure
    step.tell(Expired(figure.id, helper))
    return step.empty_hands(figure)


def lapse_swaps(step: Step) -> None:
    """A swap is off once the figure or the power-up under it is gone."""
    state = step.state
    if state.turn.may_swap:
        able = {figure.id for figure in state.board.figures if _pickup_under(state, figure)}
        step.change(turn=replace(state.turn, may_swap=state.turn.may_swap & able))


def _pickup_under(state: State, figure: Figure) -> Pickup | None:
    return next(
        (p for p in state.board.pickups if p.at == figure.at and p.only_for in (None, figure.side)), None
    )


def _pick_up(step: Step, figure: Figure, pickup: Pickup) -> None:
    step.remove(pickups=[pickup.id])
    equip(step, figure, pickup.item, pickup.id, due=step.state.round + 1)


def _mover(state: State, seat: int, name: str) -> Figure:
    require_movement(state)
    figure = own_figure(state, seat, name)
    if figure.id in state.turn.moved:
        raise Illegal("one-move", f"{figure.id} has already moved this turn.")
    return figure


def _why_not(state: State, figure: Figure, to: Square, helper: PowerUp | None) -> Illegal:
    field, (x, y) = state.field, figure.at
    if to not in field:
        return Illegal("field", "That square is off the field.")
    if to in ground.obstacles(field, state.board) or any(other.at == to for other in state.board.figures):
        return Illegal("free-square", "That square isn't free.")
    land, water = reach.paces(figure, helper)
    if reach.effort((to[0] - x, to[1] - y), land, water, field.river.y - y, field.river.depth) > 1:
        return Illegal(
            "allowance", f"That is too far: {figure.id} moves {land:g} bricks on land, or {water:g} in water."
        )
    return Illegal("straight-line", "Something blocks the straight line to that square.")
