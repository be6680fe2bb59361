"""Power-ups that come into a figure's hands, and that leave them unused."""

from collections.abc import Iterator

from tumbledown.core.errors import Illegal
from tumbledown.core.messages import message
from tumbledown.core.offers import Offer
from tumbledown.games.brick_battles.actions import Give, Swap
from tumbledown.games.brick_battles.battlefield import reach
from tumbledown.games.brick_battles.battlefield.pieces import Figure, Pickup, info_of
from tumbledown.games.brick_battles.events import Dropped, Equipped, Expired, SwapDeclined
from tumbledown.games.brick_battles.power_ups import CARRIED, MOVEMENT_ITEMS, PowerUp
from tumbledown.games.brick_battles.rules.requirements import own_figure, require_movement
from tumbledown.games.brick_battles.rules.transition import Transition
from tumbledown.games.brick_battles.state import State
from tumbledown.games.brick_battles.words.names import power_up_name


def offers(state: State, seat: int) -> Iterator[Offer]:
    figures = state.figures_of(seat)
    yield from (Offer(Swap(figure.id)) for figure in figures if figure.id in state.turn.may_swap)
    if empty_handed := [figure.id for figure in figures if not figure.holds]:
        for item in CARRIED:
            if state.has(seat % 2, item) and (item == "cannon" or state.phase == "movement"):
                yield Offer(Give(item, empty_handed[0]), {"figure": empty_handed})


def arrive(transition: Transition, figure: Figure) -> None:
    """A figure has ended its move. It takes a power-up that lies there, or with full hands may swap."""
    if pickup := _pickup_under(transition.state, figure):
        if figure.holds:
            transition.change_turn(may_swap=transition.state.turn.may_swap | {figure.id})
        else:
            _pick_up(transition, figure, pickup)


def swap(transition: Transition, seat: int, action: Swap) -> None:
    figure = own_figure(transition.state, seat, action.figure)
    pickup = _pickup_under(transition.state, figure)
    if figure.id not in transition.state.turn.may_swap or not pickup:
        raise Illegal("swap", message("brick-battles-illegal-swap"))
    transition.change_turn(may_swap=transition.state.turn.may_swap - {figure.id})
    if figure.holds and not figure.jobs_done:
        only_for = figure.side if figure.holds == "cannon" else None
        left = Pickup(transition.new_id("pickup", figure.side), figure.holds, figure.at, only_for)
        transition.add(pickups=[left])
        transition.emit(Dropped(figure.id, left, info_of(figure)))
    _pick_up(transition, figure, pickup)


def decline_swaps(transition: Transition, seat: int) -> None:
    state = transition.state
    for figure in state.figures_of(seat):
        if figure.id in state.turn.may_swap and (pickup := _pickup_under(state, figure)):
            transition.emit(SwapDeclined(figure.id, pickup.item, info_of(figure)))


def give(transition: Transition, seat: int, action: Give) -> None:
    state, item = transition.state, action.item
    figure = own_figure(state, seat, action.figure)
    if item not in CARRIED or not state.has(figure.side, item):
        raise Illegal("stock", message("brick-battles-illegal-not-in-stock", item=power_up_name(item)))
    if item != "cannon":
        require_movement(state)
    if figure.holds:
        raise Illegal("one-power-up", message("brick-battles-illegal-hands-full", figure=figure.id))
    transition.take_from_stock(figure.side, item)
    # It arrived between the rounds, so this Movement is the next one for a figure that has yet to move.
    equip(transition, figure, item, None, due=state.round + (figure not in state.yet_to_move(seat)))


def equip(transition: Transition, figure: Figure, item: PowerUp, source: str | None, due: int = 0) -> None:
    transition.change_figure(figure, holds=item, due=due if item in MOVEMENT_ITEMS else 0, jobs_done=0)
    transition.emit(Equipped(figure.id, item, source, info_of(figure)))


def is_expiring(state: State, figure: Figure) -> bool:
    """Whether it holds a Trident, Boots or a Boat that lasts only for this round's Movement."""
    return state.rules.movement_items == "next-turn" and bool(reach.movement_item_of(figure, state.round))


def expire(transition: Transition, figure: Figure) -> Figure:
    """Take away a Trident, Boots or Boat whose one Movement has passed."""
    if not (figure.holds and is_expiring(transition.state, figure)):
        return figure
    transition.emit(Expired(figure.id, figure.holds, info_of(figure)))
    return transition.empty_hands(figure)


def lapse_swaps(transition: Transition) -> None:
    """A swap is off once the figure or the power-up under it is gone."""
    state = transition.state
    if state.turn.may_swap:
        able = {figure.id for figure in state.board.figures if _pickup_under(state, figure)}
        transition.change_turn(may_swap=state.turn.may_swap & able)


def _pickup_under(state: State, figure: Figure) -> Pickup | None:
    return next(
        (p for p in state.board.pickups if p.at == figure.at and p.only_for in (None, figure.side)), None
    )


def _pick_up(transition: Transition, figure: Figure, pickup: Pickup) -> None:
    transition.remove(pickups=[pickup.id])
    equip(transition, figure, pickup.item, pickup.id, due=transition.state.round + 1)
