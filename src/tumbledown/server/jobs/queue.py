"""The lab's jobs. Each has a process of its own at a low priority, so that it can be stopped at once."""

import asyncio
import multiprocessing
import os
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, Final, Literal, TypeAlias

from tumbledown.core.errors import Illegal
from tumbledown.server.background import BackgroundTasks
from tumbledown.server.jobs.work import Outcome, Progress, Work, do_work
from tumbledown.server.limits import Limits
from tumbledown.server.protocol.jobs import LabJob

Kind: TypeAlias = Literal["playtest", "review"]

# A playtest that is told to stop has this long to report what it has played.
GRACE_SECONDS: Final = 60
MOST_KEPT: Final = 32
# A live table gets 15 times the share of a busy core. Much lower, and a busy machine would starve the lab.
NICENESS: Final = 12
_LOOK_SECONDS: Final = 0.1


class Job:
    def __init__(self, kind: Kind, address: str | None) -> None:
        self.kind = kind
        self.address = address
        self.state = LabJob(secrets.token_urlsafe(16))
        self.files: dict[str, bytes] = {}
        self.seen_at = time.monotonic()
        self.wants_to_stop = False

    @property
    def is_over(self) -> bool:
        return self.state.status not in ("waiting", "running")

    def stop(self) -> None:
        self.wants_to_stop = True
        if self.state.status == "waiting":
            self.end(Outcome())

    def end(self, outcome: Outcome) -> None:
        has_result = outcome.sheet or outcome.review
        status: Any = "done" if has_result else "failed" if outcome.error else "stopped"
        self.state = LabJob(self.state.id, status, "", 1, outcome.error, outcome.sheet, outcome.review)
        self.files = outcome.files


class JobQueue:
    """One playtest and one review run at a time, and the others wait in order."""

    def __init__(self, limits: Limits, tasks: BackgroundTasks) -> None:
        self._limits = limits
        self._tasks = tasks
        self._jobs: dict[str, Job] = {}
        self._queues: dict[Kind, dict[Job, Work]] = {"playtest": {}, "review": {}}
        self._busy: set[Kind] = set()
        self._arriving: list[str | None] = []

    @contextmanager
    def place_held(self, address: str | None) -> Iterator[None]:
        """While a record arrives, it counts as a job. Otherwise uploads could fill the memory."""
        self._check_room(address)
        self._arriving.append(address)
        try:
            yield
        finally:
            self._arriving.remove(address)

    def start(self, kind: Kind, work: Work, address: str | None) -> Job:
        self._check_room(address)
        for old in [job for job in self._jobs.values() if job.is_over][:-MOST_KEPT]:
            del self._jobs[old.state.id]
        job = Job(kind, address)
        self._jobs[job.state.id] = job
        self._queues[kind][job] = work
        if kind not in self._busy:
            self._busy.add(kind)
            self._tasks.spawn(self._work_through(kind))
        return job

    def find(self, job_id: str) -> Job:
        if not (job := self._jobs.get(job_id)):
            raise Illegal("no-job", "The lab no longer has that result. Run it again.")
        job.seen_at = time.monotonic()
        return job

    def stop(self, job_id: str) -> Job:
        job = self.find(job_id)
        job.stop()
        self._queues[job.kind].pop(job, None)
        return job

    def _check_room(self, address: str | None) -> None:
        limits = self._limits
        addresses = [job.address for job in self._jobs.values() if not job.is_over] + self._arriving
        if address and addresses.count(address) >= limits.lab_jobs_an_address:
            raise Illegal(
                "rate", "You have other playtests or reviews under way. Wait for them, or stop one."
            )
        if len(addresses) >= limits.lab_jobs:
            raise Illegal("full", "The lab is busy with other playtests and reviews. Try again in a minute.")

    async def _work_through(self, kind: Kind) -> None:
        queue = self._queues[kind]
        try:
            while queue:
                job = next(iter(queue))
                job.state.status, job.state.doing = "running", "Starting"
                try:
                    job.end(await self._run(job, queue.pop(job)))
                except (EOFError, OSError):
                    job.end(Outcome("The lab's process died. The server's log may say why."))
        finally:
            self._busy.discard(kind)

    async def _run(self, job: Job, work: Work) -> Outcome:
        context = multiprocessing.get_context("spawn")
        pipe, far_end = context.Pipe()
        process = context.Process(target=do_work, args=(far_end,))
        with pipe:
            with far_end:
                process.start()
            try:
                _give_way(process)
                await asyncio.to_thread(pipe.send, work)
                return await self._follow(job, pipe)
            finally:
                process.terminate()  # its workers go with it
                await asyncio.to_thread(process.join)

    async def _follow(self, job: Job, pipe: Connection) -> Outcome:
        limits, started = self._limits, time.monotonic()
        can_stop, is_late, told_at = False, False, None
        late = Outcome(f"That takes longer than this server's limit of {limits.lab_seconds} seconds.")
        while True:
            while pipe.poll():
                message: Progress | Outcome = await asyncio.to_thread(pipe.recv)
                if isinstance(message, Outcome):
                    return late if is_late and message == Outcome() else message
                job.state.doing, job.state.fraction = message.doing, message.fraction
                can_stop = message.can_stop
            now = time.monotonic()
            is_late = now - started > limits.lab_seconds
            if told_at is not None:
                if now - told_at > GRACE_SECONDS:
                    return late
            elif is_late or job.wants_to_stop or now - job.seen_at > limits.lab_unwatched_seconds:
                if not can_stop:
                    return late if is_late else Outcome()
                told_at = now
                with suppress(OSError):  # it may have just finished
                    pipe.send(True)
            await asyncio.sleep(_LOOK_SECONDS)


def _give_way(process: BaseProcess) -> None:
    """Done from outside, so that it covers the process's start. Its own workers inherit it."""
    assert process.pid
    with suppress(AttributeError, OSError):
        os.setpriority(os.PRIO_PROCESS, process.pid, os.getpriority(os.PRIO_PROCESS, 0) + NICENESS)
