"""A server's right to change a table. A table and its rematches, a series, always have the same owner."""

import time
from collections.abc import Callable, Collection
from dataclasses import dataclass, field

from tumbledown.core.errors import Refusal
from tumbledown.core.messages import message
from tumbledown.server.peers import Peer
from tumbledown.server.store.store import Store
from tumbledown.server.tables.uptime import Uptime


def table_moving() -> Refusal:
    return Refusal("storage", message("table-moving"))


class OwnedElsewhere(Refusal):
    def __init__(self, owner: Peer) -> None:
        super().__init__("storage", message("table-moving"))
        self.owner = owner


@dataclass(eq=False)
class Holding:
    """One spell of owning a series. Once it has ended, its `store` refuses every write."""

    store: Store
    uptime: Uptime
    has_ended: bool = False
    asked_at: float = field(default_factory=time.monotonic)


class Ownership:
    """That of a server with a database to itself, which owns every table. See `SharedOwnership`."""

    def __init__(self, store: Store, uptime: Uptime) -> None:
        self.on_loss: Callable[[Holding], None] = lambda _: None
        self.on_return: Callable[[], None] = lambda: None
        self.is_stopping = False
        self._everything = Holding(store, uptime)

    async def hold(self, series: str, table_id: str, *, is_new: bool = False) -> Holding:
        """Takes the series if nobody has it. Otherwise it raises `OwnedElsewhere`."""
        return self._everything

    async def note_rematch(self, series: str, table_id: str) -> None:
        """This is now the table that must go on if the server dies."""

    def require_lease(self) -> None:
        """Refuses a newcomer while another server might have moved on from what this one has in memory."""

    async def keep_only(self, in_use: Collection[Holding], *, has_clocks: bool) -> None:
        """Called every second."""
        if has_clocks:
            await self._everything.store.save_uptime(self._everything.uptime.now())

    async def take_ownerless(self) -> dict[str, Holding]:
        """Takes a few series whose server has gone, and gives the table of each."""
        return {}
