"""What the audience buys between rounds."""

from typing import Final

from tumbledown.core.actions import CloseShop, Purchase
from tumbledown.core.errors import Illegal, quoted
from tumbledown.core.offers import Offer
from tumbledown.games.brick_battles.artillery.questions import Drop
from tumbledown.games.brick_battles.battlefield.pieces import Rank
from tumbledown.games.brick_battles.events import Arrived, AtomicBombFell, Delivered, Used
from tumbledown.games.brick_battles.power_ups import FOR_SALE, PowerUp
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


def offers(state: State) -> list[Offer]:
    purchases = [Purchase(side, item) for side in (0, 1) for item in FOR_SALE]
    return [*(Offer(purchase) for purchase in purchases if not _refusal(state, purchase)), Offer(CloseShop())]


def buy(transition: Transition, action: Purchase) -> None:
    state, side = transition.state, action.side
    if refusal := _refusal(state, action):
        raise Illegal(*refusal)
    item = FOR_SALE[action.item]
    transition.note(deliveries=(*state.turn.deliveries, side))
    transition.tell(Delivered(side, item))
    if item in _RECRUITS:
        transition.tell(Arrived(reinforce(transition, side, _RECRUITS[item])), Used(side, item))
    elif item == "atomic-bomb":
        drop = transition.chance.ask(Drop(state.field, state.board))
        transition.change(atomic_bomb_fell=True)
        transition.tell(AtomicBombFell(side, drop.bricks, drop.result.film), Used(side, item))
        judge_drop(transition, drop)
    else:
        transition.change(stock=(*state.stock, (side, item)))


def _refusal(state: State, purchase: Purchase) -> tuple[str, str] | None:
    side, item, board = purchase.side, FOR_SALE.get(purchase.item), state.board
    if side not in (0, 1) or not item:
        return "shop", f"The shop doesn't sell {quoted(purchase.item)} for side {quoted(side)}."
    if state.turn.deliveries.count(side) >= DELIVERIES:
        return "deliveries", f"A side gets at most {DELIVERIES} deliveries a round."
    if item == "atomic-bomb":
        return (
            ("one-atomic-bomb", "There is only one Atomic Bomb in a game.")
            if state.atomic_bomb_fell
            else None
        )
    if item in _RECRUITS:
        full = sum(figure.side == side for figure in board.figures) >= MOST_FIGURES
        return ("limit", f"A side has at most {MOST_FIGURES} figures.") if full else None
    stock = [held for owner, held in state.stock if owner == side]
    if item == "anywhere-wall" and sum(w.side == side for w in board.walls) + stock.count(item) >= MOST_WALLS:
        return "limit", f"A side builds at most {MOST_WALLS} walls."
    if len(stock) >= MOST_IN_STOCK:
        return "limit", f"A side keeps at most {MOST_IN_STOCK} power-ups in stock."
    return None
