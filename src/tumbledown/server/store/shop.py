"""A table's shop as it is stored: its state, and each viewer apart."""

from typing import Final

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from tumbledown.audience.state import EconomyState
from tumbledown.audience.viewers import Viewers

# Version 1 had no `paid` and no timed mutes. It is read as it stands, and then its full pools are settled.
VERSION: Final = 2


class Sale(Struct, frozen=True):
    """`backers` are viewers' keys."""

    step: int
    round: int
    side: int
    item: str
    backers: tuple[str, ...]
    delay: float


class ShopState(Struct, frozen=True):
    """`simulated_round` is the last in which the simulated viewers pledged, or None once they have left."""

    economy: EconomyState = field(name="ledger")
    simulated_round: int | None
    twitch_only: bool = False
    channel: str = ""
    sales: tuple[Sale, ...] = ()
    version: int = VERSION


def upgraded(state: ShopState) -> ShopState | None:
    """None if this server doesn't know its version."""
    return replace(state, version=VERSION) if state.version in (1, VERSION) else None


class ShopChange(Struct, frozen=True):
    """What to save of a shop, as JSON, so that the shop may change while it waits. See `shop_change`."""

    table_id: str
    state: bytes
    changed_viewers: str = ""
    dropped_viewers: str = ""

    def adds_to(self, saved: "ShopChange") -> bool:
        """Whether there is anything to write, if `saved` was the last change written."""
        return bool(self.changed_viewers or self.dropped_viewers) or self.state != saved.state


def shop_change(table_id: str, state: ShopState, viewers: Viewers | None = None) -> ShopChange:
    """The state as it is now, and the viewers marked as changed or dropped. It clears those marks."""
    changed = dropped = ""
    if viewers is not None:
        if viewers.changed:
            changed = msgspec.json.encode({key: viewers.get(key) for key in viewers.changed}).decode()
        if viewers.dropped:
            dropped = msgspec.json.encode(dict.fromkeys(viewers.dropped)).decode()
        viewers.changed.clear()
        viewers.dropped.clear()
    return ShopChange(table_id, msgspec.json.encode(state), changed, dropped)
