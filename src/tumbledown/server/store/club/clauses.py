"""What the club's statements share."""

from typing import Any

from sqlalchemy import ColumnElement, Integer, Select, Update, bindparam, case, select, true, update

from tumbledown.server.store.club.schema import club
from tumbledown.server.store.dialects import json_each


def require(condition: ColumnElement[bool]) -> Update:
    """A statement that fails its whole write with `Conflict`, unless the condition holds."""
    return update(club).values(is_as_read=case((condition, true())))


def paged(query: Select[Any]) -> Select[Any]:
    return query.limit(bindparam("most", type_=Integer)).offset(bindparam("skip", type_=Integer))


def among(name: str) -> Select[Any]:
    """The texts that `values.as_keys` has packed into the parameter of this name."""
    return select(json_each(bindparam(name)).table_valued("key").c.key)
