"""The statements that pack old steps and delete tables. After a change, run `tools/compile_sql.py`."""

from sqlalchemy import Double, LargeBinary, bindparam, delete, exists, false, func, null, select, true, update

from tumbledown.server.store.dialects import now, upsert
from tumbledown.server.store.schema import (
    deleted_tables,
    job_files,
    jobs,
    metadata,
    packed_steps,
    steps,
    tables,
)

_table = bindparam("table", type_=tables.c.id.type)
_is_the_table = tables.c.id == _table
_seconds_ago = now() - bindparam("seconds", type_=Double())

tables_to_pack = (
    select(tables.c.id, tables.c.pack_at).where(tables.c.pack_at <= now()).limit(bindparam("most"))
)
load_unpacked_steps = (
    select(steps.c.step, steps.c.lines.cast(LargeBinary))
    .where(steps.c.table_id == _table)
    .order_by(steps.c.step)
)
# If another server has packed from the same step, its row stays, and only the steps in that are dropped.
add_packed_steps = upsert(packed_steps, "first_step").from_select(
    list(packed_steps.c),
    select(tables.c.id, *(bindparam(c.name, type_=c.type) for c in list(packed_steps.c)[1:])).where(
        _is_the_table
    ),
)
_last_packed = select(func.max(packed_steps.c.last_step)).where(packed_steps.c.table_id == _table)
drop_packed_steps = delete(steps).where(
    steps.c.table_id == _table, steps.c.step <= _last_packed.scalar_subquery()
)
mark_packed = update(tables).where(_is_the_table, tables.c.pack_at == bindparam("due")).values(pack_at=null())

_is_old = tables.c.kept_from < _seconds_ago
_old = select(tables.c.id, tables.c.seating.cast(LargeBinary)).where(_is_old).limit(bindparam("most"))
old_unstarted_tables = _old.where(tables.c.over == false(), ~exists().where(steps.c.table_id == tables.c.id))
old_finished_tables = _old.where(tables.c.over == true())

_links = (bindparam(name, type_=tables.c.id.type) for name in ("previous", "rematch"))
_deletion = select(tables.c.id, now(), *_links).where(_is_the_table)
_mark = upsert(deleted_tables, "deleted_at")
mark_deleted = _mark.from_select(list(deleted_tables.c), _deletion)
mark_deleted_if_old = _mark.from_select(list(deleted_tables.c), _deletion.where(_is_old))
load_deleted_links = select(deleted_tables.c.previous, deleted_tables.c.rematch).where(
    deleted_tables.c.id == _table
)
lately_deleted = select(deleted_tables.c.id).where(deleted_tables.c.deleted_at > _seconds_ago)
_their_jobs = select(jobs.c.id).where(jobs.c.table_id.in_(lately_deleted))
drop_lately_deleted = [
    delete(job_files).where(job_files.c.job_id.in_(_their_jobs)),
    *(
        delete(t).where(t.c.table_id.in_(lately_deleted))
        for t in metadata.sorted_tables[::-1]
        if "table_id" in t.c
    ),
    delete(tables).where(tables.c.id.in_(lately_deleted)),
]
