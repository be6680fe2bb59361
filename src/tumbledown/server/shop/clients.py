"""The sockets at one table's shop. However many there are, sending to them takes a steady, small time."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from tumbledown.server.protocol.shop import Purse
from tumbledown.server.web.sockets import Connection

if TYPE_CHECKING:
    from tumbledown.server.shop.live import LiveShop

_BOARDS_A_TURN: Final = 40
# The host's panel and the overlay come first. Copies beyond these wait their turn with the phones.
_FRONT_ROW: Final = 10


@dataclass(eq=False)
class ShopClient:
    """`viewer` is the key of its purse, if it has one. The last three fields are what it was last sent."""

    gallery: "LiveShop"
    connection: Connection
    viewer: str | None
    host: bool
    overlay: bool
    board: str = ""
    controls: str = ""
    purse: Purse | None = None


class ShopClients:
    def __init__(self) -> None:
        self._all: dict[ShopClient, None] = {}
        self._front: list[ShopClient] = []
        self._queue: deque[ShopClient] = deque()
        self._front_is_behind = False
        self._another_lap = False

    def __len__(self) -> int:
        return len(self._all)

    def __iter__(self) -> Iterator[ShopClient]:
        return iter(self._all)

    @property
    def behind(self) -> bool:
        return bool(self._queue) or self._another_lap

    def add(self, watcher: ShopClient) -> None:
        self._all[watcher] = None
        if (watcher.host or watcher.overlay) and len(self._front) < _FRONT_ROW:
            self._front.append(watcher)

    def discard(self, watcher: ShopClient) -> None:
        self._all.pop(watcher, None)
        if watcher in self._front:
            self._front.remove(watcher)

    def fall_behind(self) -> None:
        """There is a new board."""
        self._front_is_behind = self._another_lap = True

    def next_turn(self) -> list[ShopClient]:
        """Those to bring up to date now. A crowd is served in laps, and each skips to the newest board."""
        if not self._queue and self._another_lap:
            self._queue, self._another_lap = deque(self._all), False
        turn = [self._queue.popleft() for _ in range(min(_BOARDS_A_TURN, len(self._queue)))]
        front, self._front_is_behind = self._front if self._front_is_behind else [], False
        return front + turn
