"""Coins, prices and pledges. It knows viewers by key alone, and nothing of how they reach it."""

from collections.abc import Sequence
from typing import Final

from tumbledown.audience.state import EconomyState, Pool, SetAside, Viewer
from tumbledown.audience.viewers import Viewers, is_active
from tumbledown.core.actions import CloseShop, Purchase
from tumbledown.core.errors import Invalid, Refusal, quoted, unknown
from tumbledown.core.messages import message
from tumbledown.core.offers import Offer, is_offered
from tumbledown.core.shop import Item, Shop

# What an ordinary item costs an audience of one: a round and a half of income.
BASE_PRICE: Final = 15
DELIVERIES_A_ROUND: Final = 2
_BACKERS_KEPT: Final = 3
_EMPTY: Final = Pool()


def usual_price(item: Item) -> int:
    """In coins, for an audience of one."""
    return max(1, round(item.price * BASE_PRICE))


class Economy:
    """The text of each `Refusal` is fit to show to the viewer."""

    def __init__(self, shop: Shop, state: EconomyState | None = None, viewers: Viewers | None = None) -> None:
        self.shop = shop
        self.items = {item.id: item for item in shop.items}
        self.state = state or EconomyState([{} for _ in shop.sides], [0] * len(shop.sides))
        self.viewers = Viewers() if viewers is None else viewers

    @property
    def active(self) -> int:
        return self.viewers.active(self.state.round)

    def coins(self, key: str) -> int:
        return self.viewers.coins(key, self.state.round)

    def pool(self, side: int, item: str) -> Pool:
        return self.state.pools[side].get(item, _EMPTY)

    def on_sale(self, item: str) -> bool:
        return item not in self.state.terms.disabled and item not in self.state.sold_out

    def base_price(self, item: str) -> int:
        return self.state.terms.prices.get(item) or usual_price(self.items[item])

    def price(self, item: str) -> int:
        """The same for every side, so the side with more backers buys more."""
        return self._price_for(item, self.active)

    def check_side(self, side: int) -> None:
        if not 0 <= side < len(self.shop.sides):
            raise Invalid(message("shop-no-such-side", side=quoted(side)))

    def join(self, key: str, name: str, side: int) -> None:
        """Back a side. A viewer who switches keeps the same purse, and leaves earlier pledges behind."""
        self.check_side(side)
        self.viewers.seat(self._admit(key, name), side)

    def pledge(self, key: str, name: str, item: str, most: int | None = None) -> int:
        """Put up to `most` coins toward an item, or else as many as it still needs. Gives the coins paid."""
        self._check_sale(item)
        if most is not None and most < 1:
            raise Refusal("coins", message("shop-pledge-a-coin"))
        viewer = self._admit(key, name)
        if viewer.side is None:
            raise Refusal("no-side", message("shop-pick-a-side"))
        if not viewer.coins:
            raise Refusal("no-coins", message("shop-no-coins"))
        pool = self.pool(viewer.side, item)
        price = self._price_for(item, self.active + (not is_active(viewer, self.state.round)))
        needed = price - pool.coins % price
        if self.items[item].once_a_game:
            if pool.coins >= price:
                raise Refusal("paid-for", message("shop-paid-for", item=self.items[item].name))
            most = min(most or needed, needed)
        coins = min(viewer.coins, most or needed)
        self.viewers.charge(viewer, coins)
        backers = (key, *(backer for backer in pool.backers if backer != key))[:_BACKERS_KEPT]
        self.state.pools[viewer.side][item] = Pool(pool.coins + coins, backers)
        if (aside := self.state.set_aside) and self._scale(self.active) >= aside.scale / 2:
            self._bring_back(aside)
        return coins

    def begin_round(self, round_number: int) -> None:
        state = self.state
        if round_number <= state.round:
            return
        before = self._scale(self.active)
        state.round, state.delivered = round_number, [0] * len(state.delivered)
        if self._scale(self.active) < before / 2:
            self._set_aside(before)

    def due(self, offers: Sequence[Offer]) -> Purchase | CloseShop:
        """The best-funded purchase that the game allows just now. Pay for it with `after`."""
        if self.state.terms.paused:
            return CloseShop()
        active = self.active
        funded = [
            (share, Purchase(side, item))
            for side, pools in enumerate(self.state.pools)
            if self.state.delivered[side] < DELIVERIES_A_ROUND
            for item, pool in pools.items()
            if (share := pool.coins / self._price_for(item, active)) >= 1 and self.on_sale(item)
        ]
        funded.sort(key=lambda entry: -entry[0])
        return next((purchase for _, purchase in funded if is_offered(purchase, offers)), CloseShop())

    def after(self, purchase: Purchase) -> EconomyState:
        """The state once a purchase that is due has been paid for. This one is left as it was."""
        state, item = self.state.copy(), purchase.item
        pool = state.pools[purchase.side].pop(item)
        if change := pool.coins - self.price(item):
            state.pools[purchase.side][item] = Pool(change, pool.backers)
        state.delivered[purchase.side] += 1
        if self.items[item].once_a_game:
            state.sold_out.add(item)
            for pools in state.pools:
                self._pass_on(pools, item, state.sold_out)
        return state

    def _set_aside(self, before: float) -> None:
        """When a crowd leaves, prices collapse, and its pledges would buy for the rest of the game."""
        state, left = self.state, self._scale(self.active) / before
        earlier = state.set_aside or SetAside(before, [{} for _ in state.pools])
        state.set_aside = SetAside(max(before, earlier.scale), [dict(side) for side in earlier.coins])
        for pools, aside in zip(state.pools, state.set_aside.coins, strict=True):
            for item, pool in pools.items():
                pools[item] = Pool(int(pool.coins * left), pool.backers)
                aside[item] = aside.get(item, 0) + pool.coins - pools[item].coins

    def _bring_back(self, aside: SetAside) -> None:
        state = self.state
        for pools, returning in zip(state.pools, aside.coins, strict=True):
            for item, coins in returning.items():
                pool = pools.get(item, _EMPTY)
                pools[item] = Pool(pool.coins + coins, pool.backers)
            for item in state.sold_out:
                self._pass_on(pools, item, state.sold_out)
        state.set_aside = None

    def _pass_on(self, pools: dict[str, Pool], item: str, sold_out: set[str]) -> None:
        """Coins pledged to something that has sold out go to tleading side's leading pledge."""
        others = [other for other in self.items if other not in sold_out and self.on_sale(other)]
        if item in pools and others:
            leading = max(others, key=lambda other: pools.get(other, _EMPTY).coins / self.base_price(other))
            left, pool = pools.pop(item), pools.get(leading, _EMPTY)
            pools[leading] = Pool(pool.coins + left.coins, pool.backers or left.backers)

    def _scale(self, active: int) -> float:
        return max(1, active / len(self.shop.sides))

    def _price_for(self, item: str, active: int) -> int:
        price = round(self.base_price(item) * self._scale(active))
        # Two significant figures keep a crowd's prices from flickering with each arrival.
        return price if price < 100 else round(price, 2 - len(str(price)))

    def _admit(self, key: str, name: str) -> Viewer:
        if key in self.viewers.muted:
            raise Refusal("muted", message("shop-muted"))
        return self.viewers.admit(key, name, self.state.round)

    def _check_sale(self, item: str) -> None:
        if item not in self.items:
            raise unknown(message("shop-kind-item"), item, self.items)
        if self.state.terms.paused:
            raise Refusal("paused", message("shop-paused"))
        if item in self.state.sold_out:
            raise Refusal("sold-out", message("shop-sold-out", item=self.items[item].name))
        if item in self.state.terms.disabled:
            raise Refusal("disabled", message("shop-off-sale", item=self.items[item].name))
