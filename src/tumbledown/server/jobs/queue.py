"""The lab's jobs. They wait in the database, and whichever server is free takes the oldest."""

import asyncio
from contextlib import suppress
from typing import Final

from tumbledown.core.errors import Refusal
from tumbledown.core.messages import message
from tumbledown.server.background import BackgroundTasks
from tumbledown.server.jobs.outcome import JobOutcome
from tumbledown.server.jobs.running import RunningJob
from tumbledown.server.jobs.states import ended, waiting
from tumbledown.server.jobs.work import KINDS
from tumbledown.server.limits import Limits
from tumbledown.server.protocol.jobs import LabJob
from tumbledown.server.seating import new_token
from tumbledown.server.store.jobs import JobStore

# How soon a job is noticed that another server took in, or gave up.
_LOOK_SECONDS: Final = 2


class JobQueue:
    """`tasks_waiting` counts the jobs of all servers."""

    def __init__(self, store: JobStore, limits: Limits, tasks: BackgroundTasks) -> None:
        self._store = store
        self._limits = limits
        self._tasks = tasks
        self._busy_queues: set[str] = set()
        self._has_news = asyncio.Event()
        self._adding = asyncio.Lock()
        self.tasks_waiting = 0

    @property
    def tasks_running(self) -> int:
        return len(self._busy_queues)

    async def start(
        self, kind: str, request: bytes, address: str | None, table_id: str | None = None
    ) -> LabJob:
        """A job about a table is deleted with that."""
        state = waiting(new_token())
        hold = self._store.hold(state.id)
        async with self._adding:
            await self.check_room(address)
            await hold.add(kind, address, state, table_id)
        await hold.save_request(request, state)
        await hold.release(state)
        self._has_news.set()
        return state

    async def find(self, job_id: str) -> bytes:
        """Its `LabJob`, as JSON."""
        job = await self._store.load(job_id)
        if not job.is_over and job.seconds_unseen > self._limits.lab_unwatched_seconds / 10:
            await self._store.see(job_id)
        return job.state

    async def find_file(self, job_id: str, name: str) -> bytes | None:
        job = await self._store.load(job_id)
        return await self._store.load_file(job_id, name) if job.is_over and name else None

    async def stop(self, job_id: str) -> bytes:
        if not (await self._store.load(job_id)).is_over:
            await self._store.stop(ended(job_id, JobOutcome()))
        job = await self._store.load(job_id)
        await self._store.trim(self._limits.lab_results)
        return job.state

    async def check_room(self, address: str | None) -> None:
        limits = self._limits
        addresses = [job.address for job in await self._store.unfinished()]
        if address and addresses.count(address) >= limits.lab_jobs_an_address:
            raise Refusal("rate", message("jobs-too-many"))
        if len(addresses) >= limits.lab_jobs:
            raise Refusal("full", message("jobs-full"))

    async def keep_working(self) -> None:
        was_away = True
        while True:
            self._has_news.clear()
            try:
                await self._take_jobs(was_away)
                was_away = False
            except Refusal:
                was_away = True
            with suppress(TimeoutError):
                async with asyncio.timeout(_LOOK_SECONDS):
                    await self._has_news.wait()

    async def _take_jobs(self, was_away: bool) -> None:
        unfinished = await self._store.unfinished()
        if unfinished and was_away:
            await self._store.see_unfinished()  # nobody could ask after them meanwhile
        free = [job for job in unfinished if job.is_free]
        self.tasks_waiting = len(free)
        for job in free:
            # A kind that only a newer server knows is left to that one.
            if job.kind in KINDS and (queue := KINDS[job.kind].queue) not in self._busy_queues:
                self._busy_queues.add(queue)
                self.tasks_waiting -= 1
                self._tasks.spawn(self._run(queue, RunningJob(job, self._store, self._limits)))

    async def _run(self, queue: str, job: RunningJob) -> None:
        try:
            await job.run()
        except Refusal:  # the hold runs out, and the job is taken again
            await asyncio.sleep(_LOOK_SECONDS)
        finally:
            self._busy_queues.remove(queue)
        self._has_news.set()
