"""What the store needs of a database. SQLite and PostgreSQL each provide it."""

from collections.abc import Awaitable, Sequence
from typing import Any, NamedTuple, Protocol, TypeAlias

from tumbledown.core.errors import Refusal
from tumbledown.core.messages import message


class Sql(NamedTuple):
    """One statement in each dialect. Parameters are numbered: `?1` and `$1`."""

    sqlite: str
    postgresql: str


Statement: TypeAlias = tuple[Sql, tuple[object, ...]]


class Conflict(Refusal):
    """A write was decided on from rows that have changed since, or its key is taken. Nothing was written."""

    def __init__(self) -> None:
        super().__init__("storage", message("store-conflict"))


def database_away() -> Refusal:
    return Refusal("storage", message("store-away"))


class Database(Protocol):
    @property
    def place(self) -> str:
        """Where it is, in words, with no password."""

    def write(self, statements: Sequence[Statement]) -> Awaitable[None]:
        """All or nothing, and done once it is on disk. A failure is a `Refusal`."""

    async def read(self, query: Statement) -> list[Any]: ...

    def close(self) -> None: ...
