"""Who may spend at one table, and what each command does to its economy. Nothing here waits or stores."""

import math
import time
from contextlib import suppress
from random import Random
from typing import Final

from msgspec.structs import replace

from tumbledown.audience.economy import Economy
from tumbledown.audience.simulated import dismiss_simulated, is_simulated, simulate_round
from tumbledown.audience.viewers import ACTIVE_ROUNDS, Viewers
from tumbledown.core.actions import AUDIENCE, Purchase
from tumbledown.core.errors import Refusal
from tumbledown.core.messages import message
from tumbledown.core.shop import Shop
from tumbledown.server.limits import Limits
from tumbledown.server.shop.notices import Notices
from tumbledown.server.store.shop import Sale, ShopState
from tumbledown.server.tables.table import Table

TWITCH: Final = "twitch:"
_SALES_KEPT: Final = 6
_LONGEST_DELAY: Final = 20
_SECONDS_TO_SEE: Final = 3


class Spending:
    def __init__(
        self, table: Table, shop: Shop, state: ShopState | None, viewers: Viewers, limits: Limits
    ) -> None:
        self._limits = limits
        self.table = table
        self.economy = Economy(shop, state.economy if state else None, viewers)
        self._state = state or ShopState(self.economy.state, 0 if shop.mode == "simulated" else None)
        self.notices = Notices()
        # The round in which each viewer at an address last acted. Addresses are never stored.
        self._at_address: dict[str, dict[str, int]] = {}
        self._paid_at: dict[tuple[int | None, str], float] = {}

    @property
    def state(self) -> ShopState:
        return replace(self._state, economy=self.economy.state)

    @state.setter
    def state(self, state: ShopState) -> None:
        self._state, self.economy.state = state, state.economy

    def follow_match(self) -> None:
        """Catch up with the time and the round, and let the simulated viewers have their turn."""
        match, economy = self.table.match, self.economy
        economy.viewers.end_timeouts(time.time())
        if not match or match.result:
            return
        if match.turns > economy.state.round:
            economy.begin_round(match.turns)
            self._free_addresses()
        # They pledge as the round ends, so that nothing waits as paid for when a real viewer sends them away.
        if AUDIENCE in match.to_act and self._state.simulated_round not in (None, economy.state.round):
            self._state = replace(self._state, simulated_round=economy.state.round)
            with suppress(Refusal):  # the audience may be too full for them
                simulate_round(economy, Random())
        economy.settle()

    def state_after(self, purchase: Purchase, step: int) -> ShopState:
        """The state once a purchase is delivered. This one is left as it is."""
        backers = self.economy.paid(purchase.side, purchase.item)[0].backers
        delay = round(min(self.table.seconds_unshown, _LONGEST_DELAY), 1)
        sale = Sale(step, self.economy.state.round, purchase.side, purchase.item, backers, delay)
        sales = (*self._state.sales, sale)[-_SALES_KEPT:]
        return replace(self._state, economy=self.economy.after(purchase), sales=sales)

    def inherit(self, earlier: "Spending") -> None:
        """A rematch keeps the host's settings, and viewers follow their players. Coins start afresh."""
        self.economy.state.terms = earlier.economy.state.terms
        self._state = replace(
            self._state, twitch_only=earlier.state.twitch_only, channel=earlier.state.channel
        )
        swapped: dict[int | None, int] = {0: 1, 1: 0} if len(self.economy.shop.sides) > 1 else {}
        for viewer in earlier.economy.viewers:
            if not is_simulated(viewer.key):
                self.economy.viewers.carry_over(viewer, swapped.get(viewer.side, viewer.side))

    def barred(self, key: str, address: str | None = None) -> Refusal | None:
        if key in self.economy.viewers.muted:
            return Refusal("muted", message("shop-muted"))
        if key.startswith(TWITCH):
            return None
        if self._state.twitch_only:
            return Refusal("twitch-only", message("shop-twitch-only"))
        if self.table.seating.locked and not self.economy.viewers.get(key):
            return Refusal("locked", message("table-locked"))
        here, most = self._at_address.get(address or "", {}), self._limits.viewers_an_address
        if key not in here and len(here) >= most:
            return Refusal("address", message("shop-too-many-at-address", most=most))
        return None

    def join(self, key: str, name: str, side: int, address: str | None = None) -> None:
        self._check(key, address)
        self.economy.check_side(side)
        self._dismiss_simulated()
        self.economy.join(key, name, side)
        self._note_address(key, address)
        self.notices.add(key, name, side, message("shop-joined", side=self.economy.shop.sides[side].name))

    def pledge(
        self, key: str, name: str, item: str, most: int | None, seen: int | None, address: str | None = None
    ) -> int:
        self._check(key, address)
        if self.table.status == "over":
            raise Refusal("match-over", message("match-over"))
        viewer = self.economy.viewers.get(key)
        if viewer is None or viewer.side is None:
            if not key.startswith(TWITCH):
                raise Refusal("no-side", message("shop-pick-a-side"))
            choices = tuple(
                message("shop-typed", word=side.typed or side.command) for side in self.economy.shop.sides
            )
            raise Refusal("no-side", message("shop-type-a-side", commands=choices))
        self._dismiss_simulated()
        paid_before = len(self.economy.state.paid)
        coins = self.economy.pledge(key, name, item, most, seen)
        if len(self.economy.state.paid) > paid_before:
            self._paid_at[viewer.side, item] = time.monotonic()
        self._note_address(key, address)
        self.notices.add(
            key, name, viewer.side, message("shop-pledged", coins=coins, item=self.economy.items[item].name)
        )
        return coins

    def seen_paid(self, key: str, item: str) -> int | None:
        """For a client that doesn't say how many it saw paid for: none if one was just now, or else all."""
        viewer = self.economy.viewers.get(key)
        paid_at = self._paid_at.get((viewer.side if viewer else None, item), -math.inf)
        return 0 if time.monotonic() - paid_at < _SECONDS_TO_SEE else None

    def _check(self, key: str, address: str | None) -> None:
        if reason := self.barred(key, address):
            raise reason

    def _note_address(self, key: str, address: str | None) -> None:
        if address:
            self._at_address.setdefault(address, {})[key] = self.economy.state.round

    def _dismiss_simulated(self) -> None:
        if self._state.simulated_round is not None:
            self._state = replace(self._state, simulated_round=None)
            dismiss_simulated(self.economy)

    def _free_addresses(self) -> None:
        """An idle viewer gives up their place only once a newcomer's purse would be the smaller."""
        since = self.economy.state.round - ACTIVE_ROUNDS
        self._at_address = {
            address: recent
            for address, here in self._at_address.items()
            if (recent := {key: acted for key, acted in here.items() if acted > since})
        }
