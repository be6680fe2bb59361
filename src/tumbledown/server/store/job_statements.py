"""The statements about the lab's jobs. After a change, run `tools/compile_sql.py`."""

from sqlalchemy import Double, bindparam, delete, exists, insert, null, select, true, update

from tumbledown.server.store.dialects import now
from tumbledown.server.store.schema import job_files, jobs

_job = bindparam("job", type_=jobs.c.id.type)
_state = bindparam("new_state", type_=jobs.c.state.type)
_holder = bindparam("new_holder", type_=jobs.c.holder.type)
_hold = now() + bindparam("seconds", type_=Double())
_is_unfinished = jobs.c.ended_at.is_(None)
_is_free = _is_unfinished & (jobs.c.held_until < now())
_is_held = (jobs.c.id == _job) & (jobs.c.holder == bindparam("held_by")) & _is_unfinished
_ended = {"state": _state, "ended_at": now(), "address": null()}

add_job = insert(jobs).values(
    id=_job,
    kind=bindparam("kind"),
    address=bindparam("address"),
    table_id=bindparam("table_id"),
    state=_state,
    holder=_holder,
    held_until=_hold,
    created_at=now(),
    seen_at=now(),
)
unfinished_jobs = (
    select(jobs.c.id, jobs.c.kind, jobs.c.address, _is_free).where(_is_unfinished).order_by(jobs.c.created_at)
)
load_job = select(jobs.c.state, jobs.c.ended_at.is_not(None), now() - jobs.c.seen_at).where(jobs.c.id == _job)
see_job = update(jobs).where(jobs.c.id == _job).values(seen_at=now())
see_unfinished_jobs = update(jobs).where(_is_unfinished).values(seen_at=now())
ask_job_to_stop = update(jobs).where(jobs.c.id == _job).values(wants_to_stop=true())
end_free_job = update(jobs).where(jobs.c.id == _job, _is_free).values(_ended)

take_job = (
    update(jobs)
    .where(jobs.c.id == _job, _is_free)
    .values(state=_state, holder=_holder, held_until=_hold, tries=jobs.c.tries + 1)
)
load_held_job = select(jobs.c.tries, jobs.c.wants_to_stop, now() - jobs.c.seen_at).where(_is_held)
renew_job = update(jobs).where(_is_held).values(state=_state, held_until=_hold)
release_job = update(jobs).where(_is_held).values(state=_state, holder="", held_until=0, tries=0)
end_held_job = update(jobs).where(_is_held).values(_ended)

_name = bindparam("file", type_=job_files.c.name.type)
_is_of_file = (job_files.c.job_id == _job) & (job_files.c.name == _name)
_piece = bindparam("piece", type_=job_files.c.piece.type)
add_job_file = insert(job_files).from_select(
    ["job_id", "name", "piece", "content"],
    select(jobs.c.id, _name, _piece, bindparam("content", type_=job_files.c.content.type)).where(_is_held),
)
load_job_file = select(job_files.c.content).where(_is_of_file).order_by(job_files.c.piece)
drop_job_file = delete(job_files).where(_is_of_file, exists().where(_is_held))

_latest = (
    select(jobs.c.id)
    .where(~_is_unfinished)
    .order_by(jobs.c.ended_at.desc())
    .limit(bindparam("keep"))
    .correlate(None)
)
trim_jobs = delete(jobs).where(~_is_unfinished, jobs.c.id.not_in(_latest))
# A request, which is the file with no name, is needed only until its job ends.
trim_job_files = delete(job_files).where(
    job_files.c.job_id.not_in(select(jobs.c.id).where(_is_unfinished)),
    (job_files.c.name == "") | job_files.c.job_id.not_in(select(jobs.c.id)),
)
