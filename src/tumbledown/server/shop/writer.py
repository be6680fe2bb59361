"""Keeps a box office and its rows in step: commands are applied in batches, and answered once on disk."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, Final, TypeAlias, TypeVar

from tumbledown.audience.viewers import Viewers
from tumbledown.core.actions import AUDIENCE, Purchase
from tumbledown.core.errors import Illegal, TumbledownError
from tumbledown.core.shop import Shop
from tumbledown.match.match import Match
from tumbledown.server.database import Statement
from tumbledown.server.shop import store
from tumbledown.server.shop.spending import Spending
from tumbledown.server.tables.table import Table

log = logging.getLogger(__name__)

T = TypeVar("T")
Change: TypeAlias = Callable[[Spending], T]

_MOST_WAITING: Final = 20_000
_CHANGES_AT_A_TIME: Final = 100


class ShopWriter:
    """Hold `lock` for every coroutine here, and take it before the table's."""

    def __init__(self, table: Table, shop: Shop) -> None:
        self._table = table
        self._shop = shop
        self.lock = asyncio.Lock()
        self.waiting: list[tuple[Change[Any], asyncio.Future[Any] | None]] = []
        self._take(None, Viewers(most=table.services.limits.viewers))

    async def load(self) -> None:
        services = self._table.services
        self._take(*await store.load(services.database, self._table.id, services.limits.viewers))

    def queue(self, change: Change[T], answer: "asyncio.Future[T] | None") -> None:
        if len(self.waiting) >= _MOST_WAITING:
            raise Illegal("rate", "The shop is swamped. Try again in a moment.")
        self.waiting.append((change, answer))

    async def settle(self) -> Illegal | None:
        """Apply and store all that waits. If the disk refuses, none of it happened, and this gives why."""
        batch, self.waiting = self.waiting, []
        outcomes: list[Any] = []
        failure = None
        try:
            if self._ahead_of_disk:
                await self.load()
            self.office.follow_match()
            for change, _ in batch:
                outcomes.append(self._attempt(change))
                if len(outcomes) % _CHANGES_AT_A_TIME == 0:
                    await asyncio.sleep(0)
            await self._save(self._table.services.database.write)
        except Illegal as error:
            failure, outcomes = error, [Illegal(error.rule, error.message) for _ in batch]
            with suppress(Illegal):
                await self.load()
        for (_, answer), outcome in zip(batch, outcomes, strict=True):
            if answer and not answer.done():
                (answer.set_exception if isinstance(outcome, Exception) else answer.set_result)(outcome)
        return failure

    async def deliver(self, match: Match) -> None:
        """Take the audience's turn. A purchase and its payment are one transaction."""
        if failure := await self.settle():
            raise failure
        action = self.office.economy.due(match.offers(AUDIENCE))
        if not isinstance(action, Purchase):
            await self._table.act(AUDIENCE, match.step, action)
            return
        books = self.office.books_after(action, match.step + 1)
        payment = store.save_books(self._table.id, books)
        await self._table.act(AUDIENCE, match.step, action, payment)
        self.office.books, self._saved = books, payment

    async def inherit(self, earlier: "ShopWriter", write: Callable[..., Awaitable[None]]) -> None:
        """Take over another table's audience. `write` stores that with the link between the tables."""
        self.office.inherit(earlier.office)
        await self._save(write, always=True)
        self.waiting, earlier.waiting = self.waiting + earlier.waiting, []

    def _attempt(self, change: Change[Any]) -> Any:
        try:
            return change(self.office)
        except TumbledownError as error:
            return error.with_traceback(None)
        except Exception:
            # One command's fault mustn't leave the rest of its batch unanswered.
            log.exception("An audience command failed.")
            return Illegal("fault", "The server couldn't carry that out.")

    async def _save(self, write: Callable[..., Awaitable[None]], *, always: bool = False) -> None:
        books = store.save_books(self._table.id, self.office.books)
        viewers: list[Statement] = store.take_changes(self._table.id, self.office.economy.viewers)
        if viewers or books != self._saved or always:
            self._ahead_of_disk = True
            await write(books, *viewers)
            self._saved, self._ahead_of_disk = books, False

    def _take(self, books: store.ShopState | None, viewers: Viewers) -> None:
        self.office = Spending(self._table, self._shop, books, viewers)
        self._saved = store.save_books(self._table.id, self.office.books)
        self._ahead_of_disk = False
