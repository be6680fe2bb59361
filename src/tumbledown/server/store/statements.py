"""Every statement, in SQLAlchemy Core. After a change, run `tools/compile_sql.py`."""

from typing import Any

from sqlalchemy import (
    ColumnElement,
    LargeBinary,
    bindparam,
    delete,
    exists,
    false,
    func,
    insert,
    literal,
    null,
    select,
    true,
    union_all,
    update,
)

from tumbledown.server.store.club.schema import devices, player_tokens, players, seeks
from tumbledown.server.store.club.tournament_schema import tournament_matches, tournaments
from tumbledown.server.store.dialects import group_concat, json_each, now, on_sqlite, upsert
from tumbledown.server.store.schema import (
    alembic_version,
    chat,
    deleted_tables,
    packed_steps,
    seats,
    shops,
    steps,
    tables,
    uptime,
    viewers,
)


def _given(*columns: str) -> dict[str, Any]:
    """Each of these columns takes the parameter of its name."""
    return {name: bindparam(name) for name in columns}


def _bytes(column: ColumnElement[bytes]) -> ColumnElement[bytes]:
    """SQLite lets a row that was edited by hand hold any type."""
    return column.cast(LargeBinary)


# Not `table_id`: an update keeps the names of its columns for the values that it sets.
_table = bindparam("table", type_=tables.c.id.type)

_update_table = update(tables).where(tables.c.id == _table)
save_table = upsert(tables, "seating").values(
    kept_from=now(), **_given("id", "seating", "game", "created_at")
)
_created_at, _over = (select(c).where(tables.c.id == _table) for c in (tables.c.created_at, tables.c.over))
_player = select(player_tokens.c.player).where(player_tokens.c.token_hash == bindparam("token_hash"))
_of_player = {
    "player": _player.scalar_subquery(),
    "over": _over.scalar_subquery(),
    "created_at": _created_at.scalar_subquery(),
}
save_seat = upsert(seats, "name", "bot", "person", *_of_player).values(
    table_id=_table, **_given("seat", "name", "bot", "person"), **_of_player
)
adopt_seat = (
    update(seats).where(seats.c.table_id == _table, seats.c.seat == bindparam("number")).values(_of_player)
)
set_public = _update_table.where(tables.c.over == false()).values(_given("public"))
set_due = _update_table.values(_given("due_at"))
load_due = select(tables.c.due_at).where(tables.c.id == _table)
due_tables = (
    select(tables.c.id)
    .where(tables.c.due_at <= bindparam("by"))
    .order_by(tables.c.due_at)
    .limit(bindparam("most"))
)
start_match = _update_table.values(
    kept_from=null(), pack_at=now() + bindparam("pack_in"), **_given("game_version", "started_at")
)
end_match = _update_table.values(
    over=true(),
    public=false(),
    kept_from=now(),
    pack_at=now(),
    **_given("ended_at", "winner", "ending", "turns"),
)
end_seats = update(seats).where(seats.c.table_id == _table, seats.c.player.is_not(None)).values(over=true())
load_table = select(_bytes(tables.c.seating), tables.c.over).where(
    tables.c.id == _table, ~exists().where(deleted_tables.c.id == _table)
)

add_step = insert(steps)
_update_step = update(steps).where(steps.c.table_id == _table, steps.c.step == bindparam("at"))
mark_unattended = _update_step.values(unattended=true())
save_clock = _update_step.values(_given("deadline", "paused_until"))
# One statement, so that no step is missed while it is being packed.
load_steps = union_all(
    select(
        steps.c.step.label("step"), false(), _bytes(steps.c.lines), steps.c.deadline, steps.c.paused_until
    ).where(steps.c.table_id == _table),
    select(packed_steps.c.first_step, true(), _bytes(packed_steps.c.lines), null(), null()).where(
        packed_steps.c.table_id == _table
    ),
).order_by("step")
_last_step_unattended = (
    select(steps.c.unattended).where(steps.c.table_id == tables.c.id).order_by(steps.c.step.desc()).limit(1)
)
unattended_tables = select(tables.c.id).where(
    tables.c.over == false(), _last_step_unattended.scalar_subquery() == true()
)

_next_position = select(func.coalesce(func.max(chat.c.position), 0) + 1).where(chat.c.table_id == _table)
add_chat_line = insert(chat).values(
    table_id=_table, position=_next_position.scalar_subquery(), **_given("channel", "number", "key", "line")
)
trim_chat = delete(chat).where(
    chat.c.table_id == _table, chat.c.channel == bindparam("channel"), chat.c.number <= bindparam("up_to")
)
load_chat = select(chat.c.key, _bytes(chat.c.line)).where(chat.c.table_id == _table).order_by(chat.c.position)

# Any number of viewers go in one statement and come back in one row, because the thread that runs a
# statement waits for the GIL after each row.
_by_key = json_each(bindparam("by_key")).table_valued("key", "value")
save_shop = upsert(shops, "state")
save_viewers = upsert(viewers, "viewer").from_select(
    ["table_id", "key", "viewer"],
    # With no WHERE, SQLite would read the ON CONFLICT that follows as part of a join.
    select(_table, _by_key.c.key, _by_key.c.value).where(true()),
)
drop_viewers = delete(viewers).where(viewers.c.table_id == _table, viewers.c.key.in_(select(_by_key.c.key)))
_all_viewers = select(group_concat(viewers.c.viewer, ",")).where(viewers.c.table_id == _table)
load_shop = select(_bytes(shops.c.state), _all_viewers.scalar_subquery()).where(shops.c.table_id == _table)

# By `background.WorkKind`. Each holds whenever its chores would find anything to do.
_by, _hour = bindparam("by", type_=tables.c.due_at.type), 3600
_has_work = {
    "deletions": exists().where(deleted_tables.c.deleted_at > now() - _hour),
    "due-tables": exists().where(tables.c.due_at < _by + _hour),
    "packing": exists().where(tables.c.pack_at <= now()),
    "revocations": exists().where(devices.c.revoked_at > now() - _hour)
    | exists().where(players.c.banned_at > now() - _hour),
    "seeks": exists().where(seeks.c.table_id.is_(None)),
    "tournaments": exists().select_from(tournament_matches) | exists().where(tournaments.c.due_at <= _by),
}
kinds_of_work = union_all(*(select(literal(kind)).where(has_work) for kind, has_work in _has_work.items()))

start_uptime = insert(uptime).values(seconds=0)
# On PostgreSQL it changes nothing: each server keeps its own uptime, and one row would make them take turns.
save_uptime = (
    update(uptime).where(on_sqlite(), uptime.c.seconds < bindparam("now")).values(seconds=bindparam("now"))
)
load_uptime = select(uptime.c.seconds)

set_revision = insert(alembic_version)
