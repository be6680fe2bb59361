"""The club's rows as the store gives them, and what its queries share."""

from collections.abc import Iterable

import msgspec
from msgspec import Struct

from tumbledown.server.protocol.club import PAGE, Person


class Player(Struct, frozen=True):
    id: str
    name: str
    joined_at: float
    hidden: bool
    banned: bool

    @property
    def is_shown(self) -> bool:
        return not self.hidden and not self.banned

    @property
    def person(self) -> Person:
        return Person(self.name, self.id if self.is_shown else None)


def player_from_row(id: str, name: str, joined_at: float, hidden: int, banned_at: float | None) -> Player:  # noqa: A002
    """From `clauses.player_columns`."""
    return Player(id, name, joined_at, bool(hidden), banned_at is not None)


def as_keys(texts: Iterable[str]) -> str:
    """For `clauses.among`."""
    return msgspec.json.encode(dict.fromkeys(texts, 0)).decode()


def page_bounds(page: int | None) -> dict[str, int]:
    """For `clauses.paged`. None is all of the list."""
    return {"most": 2**31 - 1, "skip": 0} if page is None else {"most": PAGE, "skip": (page - 1) * PAGE}
