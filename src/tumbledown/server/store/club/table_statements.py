"""The statements that list tables. After a change, run `tools/compile_sql.py`."""

from typing import Any

from sqlalchemy import (
    Double,
    LargeBinary,
    Select,
    Text,
    bindparam,
    exists,
    false,
    func,
    literal_column,
    select,
    true,
    update,
)

from tumbledown.server.store.club.clauses import is_first_seat, is_set, paged, player_columns
from tumbledown.server.store.club.schema import players
from tumbledown.server.store.dialects import now
from tumbledown.server.store.schema import seats, steps, tables

_owner = bindparam("owner", type_=Text)
# Null until the match starts.
_to_act = (
    select(func.coalesce(steps.c.to_act, 0))
    .where(steps.c.table_id == tables.c.id)
    .order_by(steps.c.step.desc())
    .limit(1)
    .scalar_subquery()
)


def _with_seats(ids: Select[Any]) -> Select[Any]:
    """A row for each seat of a page of tables."""
    return (
        select(
            tables.c.id,
            tables.c.seating.cast(LargeBinary),
            tables.c.over,
            tables.c.winner,
            func.coalesce(tables.c.created_at, 0),
            tables.c.due_at,
            _to_act,
            *player_columns(),
        )
        .join_from(tables, seats, seats.c.table_id == tables.c.id)
        .outerjoin(players, players.c.id == seats.c.player)
        .where(tables.c.id.in_(paged(ids).correlate(None)))
        .order_by(func.coalesce(tables.c.created_at, 0).desc(), tables.c.id, seats.c.seat)
    )


_is_recent = tables.c.created_at > now() - bindparam("seconds", type_=Double())
load_public_tables = _with_seats(
    select(tables.c.id)
    .where(is_set(tables.c.public), _is_recent, tables.c.started_at.is_not(None))
    .order_by(tables.c.created_at.desc())
)

_FORGOTTEN = literal_column("-1", seats.c.created_at.type)
_table = bindparam("table", type_=Text)
_update_own_seats = update(seats).where(seats.c.table_id == _table, seats.c.player == _owner)
forget_table = _update_own_seats.values(created_at=_FORGOTTEN)
list_table_again = _update_own_seats.values(
    created_at=select(tables.c.created_at).where(tables.c.id == _table).scalar_subquery()
)

_earlier = seats.alias("earlier")
_mine = select(seats.c.table_id).where(
    seats.c.player == _owner,
    seats.c.created_at.is_distinct_from(_FORGOTTEN),
    is_first_seat(
        seats.c.seat,
        exists().where(
            _earlier.c.table_id == seats.c.table_id,
            _earlier.c.seat < seats.c.seat,
            _earlier.c.player == _owner,
        ),
    ),
)
load_finished_tables = _with_seats(_mine.where(seats.c.over == true()).order_by(seats.c.created_at.desc()))
# Those with a deadline are on the first page, however many others were left unfinished.
load_unfinished_tables = _with_seats(
    _mine.join(tables, tables.c.id == seats.c.table_id)
    .where(seats.c.over == false())
    .order_by(tables.c.due_at.is_(None), seats.c.created_at.desc())
)
