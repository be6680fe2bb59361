"""The lab's jobs. Each has a process of its own at a low priority, so that it can be stopped at once."""

import asyncio
import logging
import secrets
import time
from typing import Any, Final, Literal, TypeAlias

from tumbledown.core.errors import Refusal, TumbledownError
from tumbledown.core.messages import english, message
from tumbledown.core.processes import StoppableTask
from tumbledown.server.background import BackgroundTasks
from tumbledown.server.jobs.outcome import JobOutcome, JobProgress
from tumbledown.server.jobs.work import Work
from tumbledown.server.limits import Limits
from tumbledown.server.protocol.jobs import LabJob

log = logging.getLogger(__name__)

Kind: TypeAlias = Literal["playtest", "review"]

# After its time limit, a playtest has this long to report what it has played, and is then killed.
GRACE_SECONDS: Final = 60
MOST_KEPT: Final = 32
# A live table gets 15 times the share of a busy core. Much lower, and a busy machine would starve the lab.
NICENESS: Final = 12
_POLL_SECONDS: Final = 0.1


class Job:
    def __init__(self, kind: Kind, address: str | None) -> None:
        self.kind = kind
        self.address = address
        self.state = LabJob(secrets.token_urlsafe(16))
        self.files: dict[str, bytes] = {}
        self.seen_at = time.monotonic()
        self.wants_to_stop = False
        self.show(JobProgress(message("jobs-waiting")))

    @property
    def is_over(self) -> bool:
        return self.state.status not in ("waiting", "running")

    def show(self, progress: JobProgress) -> None:
        self.state.doing, self.state.doing_data = english(progress.doing), progress.doing
        self.state.fraction = progress.fraction

    def stop(self) -> None:
        self.wants_to_stop = True
        if self.state.status == "waiting":
            self.end(JobOutcome())

    def end(self, outcome: JobOutcome) -> None:
        has_result = outcome.sheet or outcome.review
        status: Any = "done" if has_result else "failed" if outcome.error else "stopped"
        self.state = LabJob(self.state.id, status, "", 1, sheet=outcome.sheet, review=outcome.review)
        if outcome.error:
            self.state.error, self.state.error_data = english(outcome.error), outcome.error
        self.files = outcome.files


class JobQueue:
    """One playtest and one review run at a time, and the others wait in order."""

    def __init__(self, limits: Limits, tasks: BackgroundTasks) -> None:
        self._limits = limits
        self._tasks = tasks
        self._jobs: dict[str, Job] = {}
        self._queues: dict[Kind, dict[Job, Work]] = {"playtest": {}, "review": {}}
        self._busy: set[Kind] = set()

    def start(self, kind: Kind, work: Work, address: str | None) -> Job:
        self.check_room(address)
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
            raise Refusal("no-job", message("jobs-unknown"))
        job.seen_at = time.monotonic()
        return job

    def stop(self, job_id: str) -> Job:
        job = self.find(job_id)
        job.stop()
        self._queues[job.kind].pop(job, None)
        return job

    def check_room(self, address: str | None) -> None:
        limits = self._limits
        addresses = [job.address for job in self._jobs.values() if not job.is_over]
        if address and addresses.count(address) >= limits.lab_jobs_an_address:
            raise Refusal("rate", message("jobs-too-many"))
        if len(addresses) >= limits.lab_jobs:
            raise Refusal("full", message("jobs-full"))

    async def _work_through(self, kind: Kind) -> None:
        queue = self._queues[kind]
        try:
            while queue:
                job = next(iter(queue))
                job.state.status = "running"
                job.show(JobProgress(message("jobs-starting")))
                job.end(await self._run(job, queue.pop(job)))
        finally:
            self._busy.discard(kind)

    async def _run(self, job: Job, work: Work) -> JobOutcome:
        try:
            task = StoppableTask(work, self._limits.lab_seconds + GRACE_SECONDS, NICENESS)
            try:
                return await self._follow(job, task)
            finally:
                await asyncio.to_thread(task.close)
        except TumbledownError as error:
            return JobOutcome(error.with_traceback(None).text)  # its traceback would keep the upload
        except TimeoutError:
            return self._too_slow()
        except Exception:
            log.exception("A %s failed.", job.kind)
            return JobOutcome(message("jobs-died"))

    async def _follow(self, job: Job, task: StoppableTask[JobOutcome]) -> JobOutcome:
        """Shows the task's progress until it is done, or until it should end and has nothing to report."""
        limits, started = self._limits, time.monotonic()
        outcome, can_stop, is_late = JobOutcome(), False, False
        while not task.future.done():
            if progress := task.latest_progress():
                job.show(progress)
                can_stop = progress.can_stop
            now = time.monotonic()
            is_late = now - started > limits.lab_seconds
            if is_late or job.wants_to_stop or now - job.seen_at > limits.lab_unwatched_seconds:
                if not can_stop:
                    break
                task.ask_to_stop()
            await asyncio.sleep(_POLL_SECONDS)
        if task.future.done():
            outcome = task.future.result()
        return self._too_slow() if is_late and outcome == JobOutcome() else outcome

    def _too_slow(self) -> JobOutcome:
        return JobOutcome(message("jobs-too-slow", seconds=self._limits.lab_seconds))
