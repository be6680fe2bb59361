"""Power-ups that come into a figure's hands, and that leave them unused."""

from collections.abc import Iterator

from tumbledown.core.errors import Illegal
from tumbledown.core.offers import Offer
from tumbledown.games.brick_battles import reach
from tumbledown.games.brick_battles.actions import Give, Swap
from tumbledown.games.brick_battles.events import Dropped, Equipped, Expired
from tumbledown.games.brick_battles.pieces import Figure, Pickup, info_of
from tumbledown.games.brick_battles.power_ups import CARRIED, MOVEMENT_ITEMS, NAMES, PowerUp
from tumbledown.games.brick_battles.rules.step import Step, own_figure, require_movement
from tumbledown.games.brick_battles.state import State


def offers(state: State, seat: int) -> Iterator[Offer]:
    figures = state.figures_of(seat)
    yield from (Offer(Swap(figure.id)) for figure in figures if figure.id in state.turn.may_swap)
    if empty_handed := [figure.id for figure in figures if not figure.holds]:
        for item in CARRIED:
            if state.has(seat % 2, item) and (item == "cannon" or state.phase == "movement"):
                yield Offer(Give(item, empty_handed[0]), {"figure": empty_handed})


def arrive(step: Step, figure: Figure) -> None:
    """A figure has ended its move. It takes a power-up that lies there, or with full hands may swap."""
    if pickup := _pickup_under(step.state, figure):
        if figure.holds:
            step.note(may_swap=step.state.turn.may_swap | {figure.id})
        else:
            _pick_up(step, figure, pickup)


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
        left = Pickup(step.new_id("pickup", figure.side), figure.holds, figure.at, only_for)
        step.add(pickups=[left])
        step.tell(Dropped(figure.id, left, info_of(figure)))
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
    equip(step, figure, item, None, due=state.round + (figure not in state.yet_to_move(seat)))


def equip(step: Step, figure: Figure, item: PowerUp, source: str | None, due: int = 0) -> None:
    step.alter(figure, holds=item, due=due if item in MOVEMENT_ITEMS else 0, jobs_done=0)
    step.tell(Equipped(figure.id, item, source, info_of(figure)))


def expire(step: Step, figure: Figure) -> Figure:
    """Take away a Trident, Boots or Boat whose one Movement has passed."""
    helper = reach.helper_of(figure, step.state.round)
    if not helper or step.state.rules.movement_items == "until-used":
        return figure
    step.tell(Expired(figure.id, helper, info_of(figure)))
    return step.empty_hands(figure)


def lapse_swaps(step: Step) -> None:
    """A swap is off once the figure or the power-up under it is gone."""
    state = step.state
    if state.turn.may_swap:
        able = {figure.id for figure in state.board.figures if _pickup_under(state, figure)}
        step.note(may_swap=state.turn.may_swap & able)


def _pickup_under(state: State, figure: Figure) -> Pickup | None:
    return next(
        (p for p in state.board.pickups if p.at == figure.at and p.only_for in (None, figure.side)), None
    )


def _pick_up(step: Step, figure: Figure, pickup: Pickup) -> None:
    step.remove(pickups=[pickup.id])
    equip(step, figure, pickup.item, pickup.id, due=step.state.round + 1)
