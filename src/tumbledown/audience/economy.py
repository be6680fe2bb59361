"""Coins, prices and pledges. It knows viewers by key alone, and nothing of how they reach it."""

from collections.abc import Sequence
from typing import Final

from tumbledown.audience import pools
from tumbledown.audience.prices import crowd_price, price_scale, usual_price
from tumbledown.audience.state import EconomyState, Paid, Pool, Viewer
from tumbledown.audience.viewers import Viewers, is_active
from tumbledown.core.actions import CloseShop, Purchase
from tumbledown.core.errors import Invalid, Refusal, quoted, unknown
from tumbledown.core.messages import message
from tumbledown.core.offers import Offer, is_offered
from tumbledown.core.shop import Shop

DELIVERIES_A_ROUND: Final = 2
_BACKERS_KEPT: Final = 3


class AlreadyPaid(Refusal):
    """Another viewer got there first. The viewer may still ask for one more."""


class Economy:
    """The text of each `Refusal` is fit to show to the viewer."""

    def __init__(self, shop: Shop, state: EconomyState | None = None, viewers: Viewers | None = None) -> None:
        self.shop = shop
        self.items = {item.id: item for item in shop.items}
        self._usual_prices = {item.id: usual_price(item) for item in shop.items}
        self.state = state or EconomyState([{} for _ in shop.sides], [0] * len(shop.sides))
        self.viewers = Viewers() if viewers is None else viewers

    @property
    def active(self) -> int:
        return self.viewers.active(self.state.round)

    def coins(self, key: str) -> int:
        return self.viewers.coins(key, self.state.round)

    def pool(self, side: int, item: str) -> Pool:
        return self.state.pools[side].get(item, pools.EMPTY)

    def paid(self, side: int, item: str) -> list[Paid]:
        return [paid for paid in self.state.paid if paid.item == item and paid.side == side]

    def is_taken(self, item: str) -> bool:
        """Whether there is one a game, and a side has paid for it."""
        return self.items[item].once_a_game and (
            item in self.state.sold_out or any(paid.item == item for paid in self.state.paid)
        )

    def on_sale(self, item: str) -> bool:
        return item not in self.state.terms.disabled and item not in self.state.sold_out

    def base_price(self, item: str) -> int:
        return self.state.terms.prices.get(item) or self._usual_prices[item]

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

    def gifts(self, key: str) -> list[int]:
        """What this viewer's pledge to each item would pay now."""
        viewer, coins = self.viewers.get(key), self.coins(key)
        if viewer is None or viewer.side is None or self.state.terms.paused:
            return [0] * len(self.items)
        active = self._active_with(viewer)
        short = self._must_stop_short(viewer.side, active)
        return [
            max(0, min(coins, self._price_for(item, active) - self.pool(viewer.side, item).coins - short))
            if self.on_sale(item) and not self.is_taken(item)
            else 0
            for item in self.items
        ]

    def pledge(self, key: str, name: str, item: str, most: int | None = None, seen: int | None = None) -> int:
        """Pay what an item still needs, or at most `most`. Gives the coins paid.

        `seen` is how many of the item the viewer knows to be paid for. If more are, the pledge is too late,
        unless the last coins were their own. Without `seen`, an offer above the whole price buys more.
        """
        viewer, side = self._admit_pledge(key, name, item, most)
        if self.is_taken(item):
            raise Refusal("paid-for", message("shop-paid-for", item=self.items[item].name))
        if seen is not None and (unseen := self.paid(side, item)[seen:]) and unseen[-1].backers[:1] != (key,):
            raise AlreadyPaid("paid-for", message("shop-paid-for", item=self.items[item].name))
        active = self._active_with(viewer)
        price, short = self._price_for(item, active), self._must_stop_short(side, active)
        needed = price - self.pool(side, item).coins - short
        if needed < 1:
            self.viewers.charge(viewer, 0)  # they count toward the price, whose rise makes room for others
            raise Refusal("paid-for", message("shop-wait-for-deliveries"))
        may_run_over = seen is None and not short and not self.items[item].once_a_game
        if most is None or most <= price or not may_run_over:
            most = min(most or needed, needed)
        may_bring_back = self.state.set_aside is not None
        coins = self._charge(viewer, side, item, most)
        if coins >= needed or may_bring_back:
            self.settle()
        return coins

    def pledge_unseen(self, key: str, name: str, item: str, most: int) -> None:
        """For viewers who all pledge in one moment, and so pay the price that stands after the last."""
        viewer, side = self._admit_pledge(key, name, item, most)
        if self.items[item].once_a_game:
            needed = self._price_for(item, self._active_with(viewer)) - self.pool(side, item).coins
            most = min(most, needed)
        self._charge(viewer, side, item, most)

    def settle(self) -> None:
        """Make each full pool pay for its item. Call it after a price may have fallen, before it is shown."""
        state = self.state
        while full := self._full_pools():
            side, item, price = full[0].side, full[0].item, self.price(full[0].item)
            state.paid += (Paid(side, item, price, pools.take(state, side, item, price)),)
            if self.items[item].once_a_game:
                self._pass_on(state, item)

    def begin_round(self, round_number: int) -> None:
        state = self.state
        if round_number <= state.round:
            return
        before = self._scale(self.active)
        state.round, state.delivered = round_number, [0] * len(state.delivered)
        if (scale := self._scale(self.active)) < before / 2:
            pools.set_aside(state, before, scale)

    def due(self, offers: Sequence[Offer]) -> Purchase | CloseShop:
        """The first purchase that the game allows just now. Take it off the list with `after`."""
        state = self.state
        if state.terms.paused:
            return CloseShop()
        for purchase in (*(Purchase(paid.side, paid.item) for paid in state.paid), *self._full_pools()):
            has_room = state.delivered[purchase.side] < DELIVERIES_A_ROUND
            if has_room and self.on_sale(purchase.item) and is_offered(purchase, offers):
                return purchase
        return CloseShop()

    def after(self, purchase: Purchase) -> EconomyState:
        """The state once a purchase that is due has been delivered. This one is left as it was."""
        state, side, item = self.state.copy(), purchase.side, purchase.item
        if paid := self.paid(side, item):
            at = state.paid.index(paid[0])
            state.paid = state.paid[:at] + state.paid[at + 1 :]
        else:
            pools.take(state, side, item, self.price(item))
        state.delivered[side] += 1
        if self.items[item].once_a_game:
            state.sold_out.add(item)
            self._pass_on(state, item)
        return state

    def _full_pools(self) -> list[Purchase]:
        """The best-funded first."""
        active = self.active
        full = [
            (share, Purchase(side, item))
            for side, pledges in enumerate(self.state.pools)
            for item, pool in pledges.items()
            if (share := pool.coins / self._price_for(item, active)) >= 1 and not self.is_taken(item)
        ]
        return [purchase for _, purchase in sorted(full, key=lambda entry: -entry[0])]

    def _must_stop_short(self, side: int, active: int) -> bool:
        """Whether a side's pledges stop one coin short, because it has a round's items at half price or less.

        The first few of a crowd pay the prices of a small audience. Unchecked, they would buy a game's worth.
        """
        waiting = [paid for paid in self.state.paid if paid.side == side and self.on_sale(paid.item)]
        return len(waiting) >= DELIVERIES_A_ROUND and any(
            2 * paid.coins <= self._price_for(paid.item, active) for paid in waiting
        )

    def _charge(self, viewer: Viewer, side: int, item: str, most: int) -> int:
        coins, pool = min(viewer.coins, most), self.pool(side, item)
        self.viewers.charge(viewer, coins)
        backers = (viewer.key, *(backer for backer in pool.backers if backer != viewer.key))[:_BACKERS_KEPT]
        self.state.pools[side][item] = Pool(pool.coins + coins, backers)
        if (aside := self.state.set_aside) and self._scale(self.active) >= aside.scale / 2:
            pools.bring_back(self.state, aside)
            for taken in filter(self.is_taken, self.items):
                self._pass_on(self.state, taken)
        return coins

    def _pass_on(self, state: EconomyState, item: str) -> None:
        others = (o for o in self.items if o != item and self.on_sale(o) and not self.is_taken(o))
        pools.pass_on(state, item, {other: self.base_price(other) for other in others})

    def _active_with(self, viewer: Viewer) -> int:
        return self.active + (not is_active(viewer, self.state.round))

    def _scale(self, active: int) -> float:
        return price_scale(active, len(self.shop.sides))

    def _price_for(self, item: str, active: int) -> int:
        return crowd_price(self.base_price(item), active, len(self.shop.sides))

    def _admit(self, key: str, name: str) -> Viewer:
        if key in self.viewers.muted:
            raise Refusal("muted", message("shop-muted"))
        return self.viewers.admit(key, name, self.state.round)

    def _admit_pledge(self, key: str, name: str, item: str, most: int | None) -> tuple[Viewer, int]:
        """The viewer and their side, if they may pledge."""
        self._check_sale(item)
        if most is not None and most < 1:
            raise Refusal("coins", message("shop-pledge-a-coin"))
        viewer = self._admit(key, name)
        if viewer.side is None:
            raise Refusal("no-side", message("shop-pick-a-side"))
        if not viewer.coins:
            raise Refusal("no-coins", message("shop-no-coins"))
        return viewer, viewer.side

    def _check_sale(self, item: str) -> None:
        if item not in self.items:
            raise unknown(message("shop-kind-item"), item, self.items)
        if self.state.terms.paused:
            raise Refusal("paused", message("shop-paused"))
        if item in self.state.sold_out:
            raise Refusal("sold-out", message("shop-sold-out", item=self.items[item].name))
        if item in self.state.terms.disabled:
            raise Refusal("disabled", message("shop-off-sale", item=self.items[item].name))
