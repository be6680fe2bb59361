"""Who is connected to a table."""

import time
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from typing import TypeAlias

from tumbledown.server.protocol.frames import Connection
from tumbledown.server.tables.light import LightStream

# A guest's seats, and whether they want words and the light wire.
Wants: TypeAlias = tuple[tuple[int, ...], bool, bool]


@dataclass(eq=False)
class Guest:
    """A connection, and what its tokens grant. `key` is how a spectator is known, to be muted."""

    connection: Connection
    key: str
    words: bool
    seats: tuple[int, ...]
    host: bool
    light: bool = False

    @property
    def wants(self) -> Wants:
        return self.seats, self.words, self.light


class Guests:
    def __init__(self) -> None:
        self._players: list[Guest] = []
        self._spectators: dict[Guest, None] = {}
        self._opened = time.monotonic()
        self._left_at: dict[int, float] = {}
        self._streams: defaultdict[Wants, LightStream] = defaultdict(LightStream)

    def __iter__(self) -> Iterator[Guest]:
        """Players first, so that their frames leave before any spectator's."""
        return iter([*self._players, *self._spectators])

    def __len__(self) -> int:
        return len(self._players) + len(self._spectators)

    @property
    def spectators(self) -> int:
        return len(self._spectators)

    def add(self, guest: Guest) -> None:
        self._streams.pop(guest.wants, None)  # the newcomer lacks what it has sent so far
        if guest.seats:
            self._players.append(guest)
        else:
            self._spectators[guest] = None

    def discard(self, guest: Guest) -> None:
        self._spectators.pop(guest, None)
        if guest in self._players:
            self._players.remove(guest)
            self._left_at |= dict.fromkeys(guest.seats, time.monotonic())
        if not self:
            self._streams.clear()

    def expect(self, seat: int) -> None:
        """The seat has a new person, whose absence counts from now."""
        self._left_at[seat] = time.monotonic()

    def holds(self, seat: int) -> bool:
        return any(seat in guest.seats for guest in self._players)

    def one_holds(self, seats: Collection[int]) -> bool:
        return any(set(seats) <= set(guest.seats) for guest in self._players)

    def seconds_away(self, seat: int) -> float:
        return 0 if self.holds(seat) else time.monotonic() - self._left_at.get(seat, self._opened)

    def send(self, frame: bytes) -> None:
        for guest in self:
            guest.connection.send(frame)

    def send_each(self, frame_for: Callable[[*Wants], bytes]) -> None:
        """Guests who want the same share one frame."""
        frames: dict[Wants, bytes] = {}
        for guest in self:
            if (wants := (guest.seats, guest.words, guest.light)) not in frames:
                frame = frame_for(*wants)
                frames[wants] = self._streams[wants].pack(frame) if guest.light else frame
            guest.connection.send(frames[wants])
