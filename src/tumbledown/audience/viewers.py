"""The viewers of one table and their purses. A new round costs the same for five viewers or 5,000."""

import math
from collections import Counter, OrderedDict
from collections.abc import Iterable, Iterator
from typing import Final

from msgspec.structs import replace

from tumbledown.audience.state import Viewer
from tumbledown.core.errors import Refusal
from tumbledown.core.messages import message

INCOME: Final = 10
FIRST_PURSE: Final = 20
# A purse holds as many rounds' income as a viewer counts as active, so saving up can't beat the prices.
ACTIVE_ROUNDS: Final = 3
FULL_PURSE: Final = INCOME * ACTIVE_ROUNDS
MOST_VIEWERS: Final = 20_000


def is_active(viewer: Viewer, round_number: int) -> bool:
    return viewer.pledged > max(0, round_number - ACTIVE_ROUNDS)


class Viewers:
    """`changed` and `dropped` gather keys for whoever stores them, who also clears them."""

    def __init__(self, viewers: Iterable[Viewer] = (), most: int = MOST_VIEWERS) -> None:
        self._most = most
        self._by_key: dict[str, Viewer] = {}
        # Those who may be forgotten, longest idle first.
        self._idle: OrderedDict[str, Viewer] = OrderedDict()
        self._pledgers: Counter[int] = Counter()
        self.on_side: Counter[int | None] = Counter()
        self.muted: set[str] = set()
        self._next_unmute = math.inf
        self.changed: set[str] = set()
        self.dropped: set[str] = set()
        for viewer in sorted(viewers, key=lambda viewer: viewer.counted):
            self._add(viewer)

    def __len__(self) -> int:
        return len(self._by_key)

    def __iter__(self) -> Iterator[Viewer]:
        return iter(self._by_key.values())

    def get(self, key: str) -> Viewer | None:
        return self._by_key.get(key)

    def active(self, round_number: int) -> int:
        """How many have pledged lately. Lurkers don't count, so they can't drive the prices up."""
        return sum(
            self._pledgers[past] for past in range(max(1, round_number - ACTIVE_ROUNDS + 1), round_number + 1)
        )

    def coins(self, key: str, round_number: int) -> int:
        viewer = self._by_key.get(key)
        if viewer is None:
            return FIRST_PURSE
        return min(FULL_PURSE, viewer.coins + INCOME * (round_number - viewer.counted))

    def admit(self, key: str, name: str, round_number: int) -> Viewer:
        """The viewer, new or known, with the purse brought up to date."""
        viewer = self._by_key.get(key)
        if viewer is None:
            self._make_room(round_number)
            viewer = Viewer(key, name, FIRST_PURSE, round_number)
            self._add(viewer)
            self.dropped.discard(key)
        elif viewer.counted == round_number and viewer.name == name:
            return viewer
        else:
            viewer.coins, viewer.counted, viewer.name = self.coins(key, round_number), round_number, name
            if not viewer.muted:
                self._idle.move_to_end(key)
        self.changed.add(key)
        return viewer

    def carry_over(self, old: Viewer, side: int | None) -> None:
        """From the match before, with a newcomer's purse. Whoever sat that match out is left behind."""
        if (old.counted or old.muted) and old.key not in self._by_key:
            self._add(replace(old, coins=FIRST_PURSE - INCOME, counted=0, side=side, pledged=0))
            self.changed.add(old.key)

    def seat(self, viewer: Viewer, side: int) -> None:
        if viewer.side != side:
            self.on_side[viewer.side] -= 1
            self.on_side[side] += 1
            viewer.side = side
            self.changed.add(viewer.key)

    def charge(self, viewer: Viewer, coins: int) -> None:
        """Take coins from a viewer who has just been admitted."""
        self._pledgers[viewer.pledged] -= 1
        self._pledgers[viewer.counted] += 1
        viewer.pledged = viewer.counted
        viewer.coins -= coins
        self.changed.add(viewer.key)

    def mute(self, viewer: Viewer, muted: bool, until: float | None = None) -> None:
        viewer.muted, viewer.muted_until = muted, until
        self._next_unmute = min(self._next_unmute, until or math.inf)
        if muted:
            self.muted.add(viewer.key)
            self._idle.pop(viewer.key, None)
        else:
            self.muted.discard(viewer.key)
            self._idle[viewer.key] = viewer
        self.changed.add(viewer.key)

    def end_timeouts(self, now: float) -> None:
        if now < self._next_unmute:
            return
        self._next_unmute = math.inf
        for viewer in [self._by_key[key] for key in self.muted]:
            if viewer.muted_until is not None and viewer.muted_until <= now:
                self.mute(viewer, False)
            self._next_unmute = min(self._next_unmute, viewer.muted_until or math.inf)

    def drop(self, viewer: Viewer) -> None:
        del self._by_key[viewer.key]
        self._idle.pop(viewer.key, None)
        self._pledgers[viewer.pledged] -= 1
        self.on_side[viewer.side] -= 1
        self.muted.discard(viewer.key)
        self.changed.discard(viewer.key)
        self.dropped.add(viewer.key)

    def _add(self, viewer: Viewer) -> None:
        self._by_key[viewer.key] = viewer
        self._pledgers[viewer.pledged] += 1
        self.on_side[viewer.side] += 1
        if viewer.muted:
            self.muted.add(viewer.key)
            self._next_unmute = min(self._next_unmute, viewer.muted_until or math.inf)
        else:
            self._idle[viewer.key] = viewer

    def _make_room(self, round_number: int) -> None:
        if len(self._by_key) < self._most:
            return
        idlest = next(iter(self._idle.values()), None)
        # Only a purse that has filled up may go: coming back as a newcomer then gains nothing.
        if idlest is None or round_number - idlest.counted < ACTIVE_ROUNDS:
            raise Refusal("audience-full", message("shop-full", most=self._most))
        self.drop(idlest)
