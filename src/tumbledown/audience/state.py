"""What the economy knows, as plain values that can be stored."""

from msgspec import Struct, field


class Viewer(Struct):
    """`coins` is the purse as of round `counted`. `pledged` is the round of the last pledge, or 0.

    A mute with `muted_until`, in Unix seconds, ends by itself.
    """

    key: str
    name: str
    coins: int
    counted: int
    side: int | None = None
    pledged: int = 0
    muted: bool = False
    muted_until: float | None = None


class Pool(Struct, frozen=True):
    """The coins pledged to one item for one side. `backers` are the keys of the latest few who gave."""

    coins: int = 0
    backers: tuple[str, ...] = ()


class Paid(Struct, frozen=True):
    """An item that waits to be delivered. Its `coins` have left the pool, so no later price matters to it."""

    side: int
    item: str
    coins: int
    backers: tuple[str, ...]


class Terms(Struct, frozen=True):
    """The host's settings. `prices` replace the game's, in coins for an audience of one."""

    paused: bool = False
    disabled: frozenset[str] = frozenset()
    prices: dict[str, int] = {}


class SetAside(Struct, frozen=True):
    """Coins that wait for the crowd that pledged them. `scale` is the prices' factor from before it left."""

    scale: float
    coins: list[dict[str, int]]


class EconomyState(Struct):
    """Everything but the viewers. `pools` and `delivered` (this round) have an entry for each side.

    `paid` has the oldest first.
    """

    pools: list[dict[str, Pool]]
    delivered: list[int]
    round: int = 1
    sold_out: set[str] = set()
    terms: Terms = field(default_factory=Terms)
    set_aside: SetAside | None = None
    paid: tuple[Paid, ...] = ()

    def copy(self) -> "EconomyState":
        pools = [dict(side) for side in self.pools]
        return EconomyState(
            pools, list(self.delivered), self.round, set(self.sold_out), self.terms, self.set_aside, self.paid
        )
