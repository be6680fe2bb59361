"""What the club's statements share."""

from typing import Any, TypeAlias

from sqlalchemy import (
    Column,
    ColumnElement,
    FromClause,
    Integer,
    Select,
    Update,
    bindparam,
    case,
    exists,
    literal_column,
    select,
    true,
    update,
)

from tumbledown.server.store.club.schema import club, players
from tumbledown.server.store.dialects import json_each

Query: TypeAlias = "Select[*tuple[Any, ...]]"


def require(condition: ColumnElement[bool]) -> Update:
    """A statement that fails its whole write with `Conflict`, unless the condition holds."""
    return update(club).values(is_as_read=case((condition, true())))


def paged(query: Query) -> Query:
    return query.limit(bindparam("most", type_=Integer)).offset(bindparam("skip", type_=Integer))


def among(name: str) -> Select[Any]:
    """The texts that `values.as_keys` has packed into the parameter of this name."""
    return select(json_each(bindparam(name)).table_valued("key").c.key)


def player_columns(source: FromClause = players) -> list[ColumnElement[Any]]:
    return [source.c[name] for name in ("id", "name", "joined_at", "hidden", "banned_at")]


def is_member(player: ColumnElement[str]) -> ColumnElement[bool]:
    return exists().where(players.c.id == player, players.c.banned_at.is_(None))


def is_set(flag: Column[bool]) -> ColumnElement[bool]:
    """The bare column. SQLite uses a partial index only if a query has the index's own condition."""
    return literal_column(f"{flag.table.name}.{flag.name}")


def is_first_seat(seat: ColumnElement[int], has_earlier: ColumnElement[bool]) -> ColumnElement[bool]:
    """Given a bare NOT EXISTS, PostgreSQL would compare each of a player's rows with all their others."""
    return (seat == 0) | ~has_earlier
