"""What tables need of an audience. `shop.LiveShop` is one."""

import asyncio
from typing import Protocol, Self

from tumbledown.core.errors import Refusal
from tumbledown.match.match import Match


class Audience(Protocol):
    @property
    def lock(self) -> asyncio.Lock:
        """Taken before the table's."""

    @property
    def has_clients(self) -> bool: ...

    @property
    def is_busy(self) -> bool:
        """Whether it has work in hand."""

    def is_muted(self, key: str) -> bool: ...

    async def load(self) -> None: ...

    def open(self) -> None: ...

    def disconnect(self, reason: Refusal) -> None:
        """Closes every client's socket."""

    def close(self) -> None: ...

    async def take_turn(self, match: Match) -> None:
        """Make one of the audience's actions at the table."""

    async def move_to(self, rematch: Self) -> None:
        """With `lock` and the table's held, link the table to its rematch, and move the viewers there."""
