"""Every statement, compiled once. Calling one with its values gives what the driver runs.

Only `group_concat` and `json_each` have other names on PostgreSQL: `string_agg` and `json_each_text`.
"""

from typing import Any, Final, TypeAlias

from sqlalchemy import (
    Cast,
    ClauseElement,
    ColumnElement,
    LargeBinary,
    Table,
    bindparam,
    delete,
    false,
    func,
    select,
    true,
    update,
)
from sqlalchemy.dialects import sqlite

from tumbledown.server.store.schema import chat, seats, shops, steps, tables, uptime, viewers

Statement: TypeAlias = tuple[str, list[Any]]

DIALECT: Final = sqlite.dialect()


class Prepared:
    """Values skip SQLAlchemy's conversions, which cost more than the write: give what the driver takes."""

    def __init__(self, clause: ClauseElement, *columns: str) -> None:
        """`columns` are those that an insert or an update sets. Without them, an insert sets all."""
        compiled: Any = clause.compile(dialect=DIALECT, column_keys=columns or None)
        self._sql = str(compiled)
        self._names = tuple(compiled.positiontup)
        binds = [(name, compiled.binds[name]) for name in self._names]
        self._constants = {name: bind.value for name, bind in binds if not bind.required}

    def __call__(self, **values: object) -> Statement:
        values.update(self._constants)
        return self._sql, [values[name] for name in self._names]


def _upsert(table: Table, *replaced: str) -> sqlite.Insert:
    """An insert that, if the key is taken, replaces these columns."""
    insert = sqlite.insert(table)
    return insert.on_conflict_do_update(
        index_elements=table.primary_key, set_={name: insert.excluded[name] for name in replaced}
    )


def _bytes(column: ColumnElement[bytes]) -> Cast[bytes]:
    """SQLite lets a row that was edited by hand hold any type."""
    return column.cast(LargeBinary)


_table: Final = bindparam("table", type_=tables.c.id.type)

_update_table: Final = update(tables).where(tables.c.id == _table)
save_table: Final = Prepared(_upsert(tables, "seating"), "id", "seating", "game", "created_at")
save_seat: Final = Prepared(_upsert(seats, "name", "bot", "person"))
start_match: Final = Prepared(_update_table, "game_version", "started_at")
end_match: Final = Prepared(_update_table.values(over=true()), "ended_at", "winner", "ending", "turns")
load_table: Final = Prepared(select(_bytes(tables.c.seating), tables.c.over).where(tables.c.id == _table))

add_step: Final = Prepared(steps.insert())
mark_unattended: Final = Prepared(
    update(steps).where(steps.c.table_id == _table, steps.c.step == bindparam("at")).values(unattended=true())
)
load_steps: Final = Prepared(
    select(_bytes(steps.c.lines), steps.c.deadline).where(steps.c.table_id == _table).order_by(steps.c.step)
)
_last_step_unattended: Final = (
    select(steps.c.unattended).where(steps.c.table_id == tables.c.id).order_by(steps.c.step.desc()).limit(1)
)
unattended_tables: Final = Prepared(
    select(tables.c.id).where(tables.c.over == false(), _last_step_unattended.scalar_subquery() == true())
)

_next_position: Final = select(func.coalesce(func.max(chat.c.position), 0) + 1).where(
    chat.c.table_id == _table
)
_add_line: Final = chat.insert().values(table_id=_table, position=_next_position.scalar_subquery())
add_chat_line: Final = Prepared(_add_line, "channel", "number", "key", "line")
trim_chat: Final = Prepared(
    delete(chat).where(
        chat.c.table_id == _table, chat.c.channel == bindparam("channel"), chat.c.number <= bindparam("up_to")
    )
)
load_chat: Final = Prepared(
    select(chat.c.key, _bytes(chat.c.line)).where(chat.c.table_id == _table).order_by(chat.c.position)
)

save_uptime: Final = Prepared(
    update(uptime).where(uptime.c.seconds < bindparam("now")).values(seconds=bindparam("now"))
)
load_uptime: Final = Prepared(select(uptime.c.seconds))

# Any number of viewers go in one statement and come back in one row, because the thread that runs a
# statement waits for the GIL after each row.
_by_key: Final = func.json_each(bindparam("by_key")).table_valued("key", "value")
save_shop: Final = Prepared(_upsert(shops, "state"))
save_viewers: Final = Prepared(
    _upsert(viewers, "viewer").from_select(
        ["table_id", "key", "viewer"],
        # With no WHERE, SQLite would read the ON CONFLICT that follows as part of a join.
        select(_table, _by_key.c.key, _by_key.c.value).where(true()),
    )
)
drop_viewers: Final = Prepared(
    delete(viewers).where(viewers.c.table_id == _table, viewers.c.key.in_(select(_by_key.c.key)))
)
_all_viewers: Final = select(func.group_concat(viewers.c.viewer, ",")).where(viewers.c.table_id == _table)
load_shop: Final = Prepared(
    select(_bytes(shops.c.state), _all_viewers.scalar_subquery()).where(shops.c.table_id == _table)
)
