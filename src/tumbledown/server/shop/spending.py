"""Who may spend at one table, and what each command does to its economy. Nothing here waits or stores."""

from contextlib import suppress
from random import Random
from typing import Final

from msgspec.structs import replace

from tumbledown.audience import commands
from tumbledown.audience.economy import Economy
from tumbledown.audience.simulated import dismiss_simulated, is_simulated, simulate_round
from tumbledown.audience.twitch.lines import TwitchLine
from tumbledown.audience.viewers import ACTIVE_ROUNDS, Viewers
from tumbledown.core.actions import Purchase
from tumbledown.core.errors import Illegal
from tumbledown.core.messages import english
from tumbledown.core.shop import Shop
from tumbledown.core.text import count
from tumbledown.server.shop.notices import Notices
from tumbledown.server.shop.store import Sale, ShopState
from tumbledown.server.tables.table import Table

TWITCH: Final = "twitch:"
PHONE: Final = "phone:"
_SALES_KEPT: Final = 6
_LONGEST_DELAY: Final = 20


class Spending:
    def __init__(self, table: Table, shop: Shop, books: ShopState | None, viewers: Viewers) -> None:
        self.table = table
        self.economy = Economy(shop, books.ledger if books else None, viewers)
        self._books = books or ShopState(self.economy.ledger, 0 if shop.mode == "simulated" else None)
        self.feed = Notices()
        # The round in which each viewer at an address last acted. Addresses are never stored.
        self._at_address: dict[str, dict[str, int]] = {}

    @property
    def books(self) -> ShopState:
        return replace(self._books, ledger=self.economy.ledger)

    @books.setter
    def books(self, books: ShopState) -> None:
        self._books, self.economy.ledger = books, books.ledger

    def follow_match(self) -> None:
        """Catch up with the round, and let the simulated viewers have their turn."""
        match, economy = self.table.match, self.economy
        if not match or match.result:
            return
        if match.turns > economy.ledger.round:
            economy.begin_round(match.turns)
            self._free_addresses()
        if self._books.simulated_round not in (None, economy.ledger.round):
            self._books = replace(self._books, simulated_round=economy.ledger.round)
            with suppress(Illegal):  # the audience may be too full for them
                simulate_round(economy, Random())

    def books_after(self, purchase: Purchase, step: int) -> ShopState:
        """The books once a purchase is paid for. These are left as they are."""
        backers = self.economy.pool(purchase.side, purchase.item).backers
        behind = self.table.shown_until - self.table.services.uptime.now()
        delay = round(min(max(behind, 0), _LONGEST_DELAY), 1)
        sale = Sale(step, self.economy.ledger.round, purchase.side, purchase.item, backers, delay)
        sales = (*self._books.sales, sale)[-_SALES_KEPT:]
        return replace(self._books, ledger=self.economy.after(purchase), sales=sales)

    def inherit(self, earlier: "Spending") -> None:
        """A rematch keeps the host's settings, and each viewer's side. Coins and pledges start afresh."""
        self.economy.ledger.terms = earlier.economy.ledger.terms
        self._books = replace(
            self._books, twitch_only=earlier.books.twitch_only, channel=earlier.books.channel
        )
        for viewer in earlier.economy.viewers:
            if not is_simulated(viewer.key):
                self.economy.viewers.carry_over(viewer)

    def barred(self, key: str, address: str | None = None) -> Illegal | None:
        if key in self.economy.viewers.muted:
            return Illegal("muted", "The host has muted you.")
        if key.startswith(TWITCH):
            return None
        if self._books.twitch_only:
            return Illegal("twitch-only", "The host admits viewers from Twitch chat only.")
        if self.table.seating.locked and not self.economy.viewers.get(key):
            return Illegal("locked", "The host has locked this table.")
        here, most = self._at_address.get(address or "", {}), self.table.services.limits.viewers_an_address
        if key not in here and len(here) >= most:
            return Illegal("address", f"Your address is at its limit of {count(most, 'viewer')}.")
        return None

    def join(self, key: str, name: str, side: int, address: str | None = None) -> None:
        self._check(key, address)
        self.economy.check_side(side)
        self._step_aside()
        self.economy.join(key, name, side)
        self._note_address(key, address)
        self.feed.add(key, name, side, f"backs the {english(self.economy.shop.sides[side].name)}")

    def pledge(self, key: str, name: str, item: str, most: int | None, address: str | None = None) -> int:
        self._check(key, address)
        if self.table.status == "over":
            raise Illegal("match-over", "The match is over.")
        viewer = self.economy.viewers.get(key)
        if viewer is None or viewer.side is None:
            choices = " or ".join(f"!{side.command}" for side in self.economy.shop.sides)
            raise Illegal(
                "no-side", f"Pick a side first: {choices}" if key.startswith(TWITCH) else "Pick a side first."
            )
        self._step_aside()
        coins = self.economy.pledge(key, name, item, most)
        self._note_address(key, address)
        self.feed.add(key, name, viewer.side, f"put {coins} toward {english(self.economy.items[item].name)}")
        return coins

    def hear(self, chat: TwitchLine, command: commands.Command) -> None:
        key, name = TWITCH + chat.user, chat.name
        if self.barred(key):
            return
        try:
            match command:
                case commands.Join():
                    self.join(key, name, command.side)
                case commands.Buy():
                    if command.side is not None:
                        self.join(key, name, command.side)
                    self.pledge(key, name, command.item, command.coins)
                case commands.ShowShop():
                    self.feed.shop_calls += 1
                case commands.ShowCoins():
                    self._answer(key, name, f"has {count(self.economy.coins(key), 'coin')}")
                case commands.Unclear():
                    raise Illegal("no-item", "No such item. Try !shop")
        except Illegal as error:
            self._answer(key, name, error.message, refused=True)

    def _answer(self, key: str, name: str, text: str, *, refused: bool = False) -> None:
        # Whoever is named on the overlay must be someone whom the host can find and mute.
        try:
            viewer = self.economy.viewers.admit(key, name, self.economy.ledger.round)
        except Illegal:
            return
        self.feed.add(key, name, viewer.side, text, refused=refused)

    def _check(self, key: str, address: str | None) -> None:
        if reason := self.barred(key, address):
            raise reason

    def _note_address(self, key: str, address: str | None) -> None:
        if address:
            self._at_address.setdefault(address, {})[key] = self.economy.ledger.round

    def _step_aside(self) -> None:
        if self._books.simulated_round is not None:
            self._books = replace(self._books, simulated_round=None)
            dismiss_simulated(self.economy)

    def _free_addresses(self) -> None:
        """An idle viewer gives up their place only once a newcomer's purse would be the smaller."""
        since = self.economy.ledger.round - ACTIVE_ROUNDS
        self._at_address = {
            address: recent
            for address, here in self._at_address.items()
            if (recent := {key: acted for key, acted in here.items() if acted > since})
        }
