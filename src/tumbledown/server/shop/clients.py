"""The sockets at one table's shop. However many there are, sending to them takes a steady, small time."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final

from tumbledown.server.protocol.frames import Connection
from tumbledown.server.protocol.shop import Purse

_CLIENTS_A_BATCH: Final = 40
# The host's panel and the overlay are updated first. Copies beyond these queue with the phones.
_MOST_FIRST: Final = 10


@dataclass(eq=False)
class ShopClient:
    """`viewer` is the key of its purse, if it has one. The last three fields are what it was last sent."""

    connection: Connection
    viewer: str | None
    host: bool
    overlay: bool
    language: str
    board: bytes = b""
    controls: bytes = b""
    purse: Purse | None = None


class ShopClients:
    def __init__(self) -> None:
        self._all: dict[ShopClient, None] = {}
        self._first: list[ShopClient] = []
        self._queue: deque[ShopClient] = deque()
        self._first_are_behind = False
        self._must_refill = False

    def __len__(self) -> int:
        return len(self._all)

    def __iter__(self) -> Iterator[ShopClient]:
        return iter(self._all)

    @property
    def are_behind(self) -> bool:
        return bool(self._queue) or self._must_refill

    def add(self, client: ShopClient) -> None:
        self._all[client] = None
        if (client.host or client.overlay) and len(self._first) < _MOST_FIRST:
            self._first.append(client)

    def discard(self, client: ShopClient) -> None:
        self._all.pop(client, None)
        if client in self._first:
            self._first.remove(client)

    def mark_behind(self) -> None:
        """There is a new board."""
        self._first_are_behind = self._must_refill = True

    def next_batch(self) -> list[ShopClient]:
        """Those to update now. The queue is refilled only once it is empty, so a client may skip boards."""
        if not self._queue and self._must_refill:
            self._queue, self._must_refill = deque(self._all), False
        batch = [self._queue.popleft() for _ in range(min(_CLIENTS_A_BATCH, len(self._queue)))]
        first, self._first_are_behind = self._first if self._first_are_behind else [], False
        return first + batch
