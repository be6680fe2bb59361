"""A shop to test with, so that these tests stand whatever a game's prices are tuned to."""

import pytest

from tumbledown.audience.economy import Economy
from tumbledown.core.actions import CloseShop, Purchase
from tumbledown.core.errors import Refusal
from tumbledown.core.offers import Offer
from tumbledown.core.shop import Item, Shop, ShopSide

SHOP = Shop(
    items=(
        Item("boots", "Boots", "Double movement.", 0.6),
        Item("boat", "Boat", "Cross the river.", 0.6),
        Item("extra-strike", "Extra artillery strike", "One more shot.", 1.0, ("shot",)),
        Item("anywhere-wall", "Anywhere Wall", "A wall.", 0.8),
        Item("extra-henchman", "Extra henchman", "A henchman.", 1.2),
        Item("extra-soldier", "Extra soldier", "A soldier.", 1.6),
        Item("cannon", "Cannon", "One shot.", 1.0),
        Item("atomic-bomb", "Atomic Bomb", "Bricks rain.", 3.0, ("nuke",), once_a_game=True),
    ),
    sides=(ShopSide("Future Knights", "knights"), ShopSide("Vampire Ninjas", "vampires", ("vamps",))),
    mode="simulated",
)
OFFERS = [Offer(CloseShop()), *(Offer(Purchase(side, item.id)) for side in (0, 1) for item in SHOP.items)]


def deliver(economy, offers=OFFERS):
    """End the round: make every purchase that is due, and begin the next."""
    bought = []
    while isinstance(action := economy.due(offers), Purchase):
        economy.state = economy.after(action)
        bought.append(action)
    economy.begin_round(economy.state.round + 1)
    economy.settle()
    return bought


def audience(*sides):
    economy = Economy(SHOP)
    for number, side in enumerate(sides):
        economy.join(f"v{number}", f"Viewer {number}", side)
    return economy


def refusal(action, *arguments):
    with pytest.raises(Refusal) as caught:
        action(*arguments)
    return caught.value.reason


def pooled(economy):
    return sum(pool.coins for pools in economy.state.pools for pool in pools.values())
