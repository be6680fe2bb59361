import asyncio
import json
from random import Random

import pytest

from tests.support.database import execute
from tumbledown.core.errors import Refusal
from tumbledown.server.jobs.running import MOST_TRIES, RunningJob
from tumbledown.server.limits import Limits
from tumbledown.server.protocol.jobs import LabJob

run = asyncio.run


async def add(store, job_id, request=b"request"):
    hold, state = store.jobs.hold(job_id), LabJob(job_id)
    await hold.add("playtest", "192.0.2.7", state)
    await hold.save_request(request, state)
    await hold.release(state)


async def take(store, job_id):
    hold = store.jobs.hold(job_id)
    await hold.take(LabJob(job_id, "running"))
    return hold


def end(hold, status, **files):
    run(hold.end(LabJob(hold.job_id, status), files, meanwhile=LabJob(hold.job_id, "running")))


def status(store, job_id):
    return json.loads(run(store.jobs.load(job_id)).state)["status"]


def test_a_job_has_one_holder_and_a_stale_one_changes_nothing(store, place):
    large = Random(1).randbytes(1_200_000)
    run(add(store, "job", large))
    first, refused = run(take(store, "job")), run(take(store, "job"))
    assert (run(first.look()).tries, run(refused.look())) == (1, None)

    execute(place, "UPDATE jobs SET held_until = 0")
    second = run(take(store, "job"))
    end(first, "failed", report=b"stale")
    run(first.release(LabJob("job")))
    assert (status(store, "job"), run(first.look()), run(second.look()).tries) == ("running", None, 2)
    assert run(store.jobs.load_file("job", "report")) is None
    assert run(store.jobs.load_request("job")) == large

    end(second, "done", report=b"fresh", empty=b"")
    end(first, "failed", report=b"stale")
    files = [run(store.jobs.load_file("job", name)) for name in ("report", "empty")]
    assert (status(store, "job"), files) == ("done", [b"fresh", b""])
    assert execute(place, "SELECT address FROM jobs") == [(None,)]


def test_the_latest_results_and_every_unfinished_job_are_kept(store, place):
    for job_id in ("waiting", "old", "new"):
        run(add(store, job_id))
    end(run(take(store, "old")), "done", report=b"old")
    execute(place, "UPDATE jobs SET ended_at = ended_at - 1")
    end(run(take(store, "new")), "done", report=b"new")
    run(store.jobs.trim(keep=1))
    assert sorted(execute(place, "SELECT job_id, name FROM job_files")) == [
        ("new", "report"),
        ("waiting", ""),
    ]
    with pytest.raises(Refusal, match="no longer has"):
        status(store, "old")


def test_a_job_at_which_servers_keep_dying_is_given_up(store, place):
    run(add(store, "job"))
    execute(place, f"UPDATE jobs SET tries = {MOST_TRIES}")
    [job] = run(store.jobs.unfinished())
    run(RunningJob(job, store.jobs, Limits()).run())
    assert json.loads(run(store.jobs.load("job")).state)["error_data"]["id"] == "jobs-died"
