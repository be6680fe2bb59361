"""Applies a shop's commands in batches, saves each batch, and only then answers them."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, Final, TypeAlias, TypeVar

from tumbledown.audience.viewers import Viewers
from tumbledown.core.actions import AUDIENCE, Purchase
from tumbledown.core.errors import Refusal, TumbledownError
from tumbledown.core.messages import message
from tumbledown.core.shop import Shop
from tumbledown.match.match import Match
from tumbledown.server.limits import Limits
from tumbledown.server.shop.spending import Spending
from tumbledown.server.store.shop import ShopChange, ShopState, shop_change
from tumbledown.server.tables.soundness import check_shop
from tumbledown.server.tables.table import Table

log = logging.getLogger(__name__)

T = TypeVar("T")
Change: TypeAlias = Callable[[Spending], T]
Save: TypeAlias = Callable[[ShopChange], Awaitable[None]]

_MOST_WAITING: Final = 20_000
_CHANGES_AT_A_TIME: Final = 100


class ShopWriter:
    """Hold `lock` for every coroutine here, and take it before the table's.

    `is_ahead_of_disk` stays true after a failed write, until the shop can be read again.
    """

    def __init__(self, table: Table, shop: Shop, limits: Limits) -> None:
        self._table = table
        self._shop = shop
        self._limits = limits
        self._waiting: list[tuple[Change[Any], asyncio.Future[Any] | None]] = []
        self.lock = asyncio.Lock()
        self._reset(None, Viewers(most=limits.viewers))

    async def load(self) -> None:
        state, viewers = await self._table.store.load_shop(self._table.id, self._limits.viewers)
        if state:
            check_shop(self._shop, state, viewers)
        self._reset(state, viewers)

    def queue(self, change: Change[T], answer: "asyncio.Future[T] | None") -> None:
        if len(self._waiting) >= _MOST_WAITING:
            raise Refusal("rate", message("shop-swamped"))
        self._waiting.append((change, answer))

    async def write_batch(self) -> Refusal | None:
        """Apply and save all that waits. If the disk refuses, none of it happened, and this gives why."""
        batch, self._waiting = self._waiting, []
        outcomes: list[Any] = []
        failure = None
        try:
            if self.is_ahead_of_disk:
                await self.load()
            self.spending.follow_match()
            for change, _ in batch:
                outcomes.append(self._attempt(change))
                if len(outcomes) % _CHANGES_AT_A_TIME == 0:
                    await asyncio.sleep(0)
            await self._save(self._table.store.save_shop)
        except Refusal as error:
            failure, outcomes = error, [Refusal(error.reason, error.text) for _ in batch]
            with suppress(Refusal):
                await self.load()
        for (_, answer), outcome in zip(batch, outcomes, strict=True):
            if answer and not answer.done():
                (answer.set_exception if isinstance(outcome, Exception) else answer.set_result)(outcome)
        return failure

    async def take_turn(self, match: Match) -> None:
        """A purchase and its payment are one transaction."""
        if failure := await self.write_batch():
            raise failure
        action = self.spending.economy.due(match.offers(AUDIENCE))
        if not isinstance(action, Purchase):
            await self._table.act(AUDIENCE, match.step, action)
            return
        state = self.spending.state_after(action, match.step + 1)
        payment = shop_change(self._table.id, state)
        await self._table.act(AUDIENCE, match.step, action, payment=payment)
        self.spending.state, self._saved = state, payment

    async def inherit(self, earlier: "ShopWriter", save: Save) -> None:
        """Take over another table's audience. `save` stores that with the link between the tables."""
        self.spending.inherit(earlier.spending)
        await self._save(save, always=True)
        self._waiting, earlier._waiting = self._waiting + earlier._waiting, []

    def _attempt(self, change: Change[Any]) -> Any:
        try:
            return change(self.spending)
        except TumbledownError as error:
            return error.with_traceback(None)
        except Exception:
            # One command's fault mustn't leave the rest of its batch unanswered.
            log.exception("An audience command failed.")
            return Refusal("fault", message("shop-fault"))

    async def _save(self, save: Save, *, always: bool = False) -> None:
        change = shop_change(self._table.id, self.spending.state, self.spending.economy.viewers)
        if always or change.adds_to(self._saved):
            self.is_ahead_of_disk = True
            await save(change)
            self._saved, self.is_ahead_of_disk = change, False

    def _reset(self, state: ShopState | None, viewers: Viewers) -> None:
        self.spending = Spending(self._table, self._shop, state, viewers, self._limits)
        self._saved = shop_change(self._table.id, self.spending.state)
        self.spending.economy.settle()  # version 1 kept what was paid for in its pools
        self.is_ahead_of_disk = False
