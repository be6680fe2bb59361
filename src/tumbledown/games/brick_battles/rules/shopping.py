"""What the audience buys between rounds."""

from typing import Final

from msgspec.structs import replace

from tumbledown.core.actions import CloseShop, Purchase
from tumbledown.core.errors import Illegal, quoted
from tumbledown.core.messages import Message, message
from tumbledown.core.offers import Offer
from tumbledown.games.brick_battles.artillery.questions import Drop
from tumbledown.games.brick_battles.battlefield.pieces import Rank
from tumbledown.games.brick_battles.events import Arrived, AtomicBombFell, Delivered, Used
from tumbledown.games.brick_battles.power_ups import BOUGHT, PowerUp
from tumbledown.games.brick_battles.rules.armies import reinforce
from tumbledown.games.brick_battles.rules.judging import judge_drop
from tumbledown.games.brick_battles.rules.transition import Transition
from tumbledown.games.brick_battles.state import State

DELIVERIES: Final = 2
# For each side. They bound the size of a view and the cost of a shot, however long a game runs.
MOST_FIGURES: Final = 16
MOST_WALLS: Final = 16
MOST_IN_STOCK: Final = 16
_RECRUITS: Final[dict[PowerUp, Rank]] = {"extra-soldier": "soldier", "extra-henchman": "henchman"}

# Made once, since `offers` tries every purchase.
_TOO_MANY_DELIVERIES: Final = "deliveries", message("brick-battles-illegal-deliveries", most=DELIVERIES)
_SECOND_ATOMIC_BOMB: Final = "one-atomic-bomb", message("brick-battles-illegal-one-atomic-bomb")
_TOO_MANY_FIGURES: Final = "limit", message("brick-battles-illegal-most-figures", most=MOST_FIGURES)
_TOO_MANY_WALLS: Final = "limit", message("brick-battles-illegal-most-walls", most=MOST_WALLS)
_STOCK_FULL: Final = "limit", message("brick-battles-illegal-most-in-stock", most=MOST_IN_STOCK)


def offers(state: State) -> list[Offer]:
    purchases = [
        Purchase(side, item)
        for side in (0, 1)
        for item in BOUGHT
        if item in state.rules.for_sale and not _limit_reached(state, side, item)
    ]
    return [*map(Offer, purchases), Offer(CloseShop())]


def buy(transition: Transition, action: Purchase) -> None:
    state, side = transition.state, action.side
    item = next((item for item in state.rules.for_sale if item == action.item), None)
    if side not in (0, 1) or not item:
        raise Illegal(
            "shop", message("brick-battles-illegal-not-sold", item=quoted(action.item), side=quoted(side))
        )
    if limit := _limit_reached(state, side, item):
        raise Illegal(*limit)
    transition.change_turn(deliveries=(*state.turn.deliveries, side))
    transition.emit(Delivered(side, item))
    if item in _RECRUITS:
        transition.emit(Arrived(reinforce(transition, side, _RECRUITS[item])), Used(side, item))
    elif item == "atomic-bomb":
        drop = transition.chance.ask(Drop(state.field, state.board))
        transition.change(atomic_bomb_fell=True)
        touchable = not state.differences.radioactive_blocks_all_it_overlaps
        bricks = tuple(replace(brick, touchable=touchable) for brick in drop.bricks)
        transition.emit(AtomicBombFell(side, bricks, drop.result.film), Used(side, item))
        judge_drop(transition, bricks, drop.result)
    else:
        transition.change(stock=(*state.stock, (side, item)))


def _limit_reached(state: State, side: int, item: PowerUp) -> tuple[str, Message] | None:
    """The rule that forbids a purchase, and why."""
    board = state.board
    if state.turn.deliveries.count(side) >= DELIVERIES:
        return _TOO_MANY_DELIVERIES
    if item == "atomic-bomb":
        return _SECOND_ATOMIC_BOMB if state.atomic_bomb_fell else None
    if item in _RECRUITS:
        full = sum(figure.side == side for figure in board.figures) >= MOST_FIGURES
        return _TOO_MANY_FIGURES if full else None
    stock = [held for owner, held in state.stock if owner == side]
    if item == "anywhere-wall" and sum(w.side == side for w in board.walls) + stock.count(item) >= MOST_WALLS:
        return _TOO_MANY_WALLS
    return _STOCK_FULL if len(stock) >= MOST_IN_STOCK else None
