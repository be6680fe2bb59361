"""A job at the server that runs it: in a process of its own at a low priority, which can be ended at once."""

import asyncio
import logging
import time
from contextlib import suppress
from functools import partial
from typing import Final

from tumbledown.core.errors import Refusal, TumbledownError
from tumbledown.core.messages import message
from tumbledown.core.processes import StoppableTask
from tumbledown.server.jobs.outcome import JobOutcome, JobProgress
from tumbledown.server.jobs.states import ended, running, waiting
from tumbledown.server.jobs.work import do_work
from tumbledown.server.limits import Limits
from tumbledown.server.store.jobs import HOLD_SECONDS, JobStore, UnfinishedJob

log = logging.getLogger(__name__)

# After its time limit, a playtest has this long to report what it has played, and is then killed.
GRACE_SECONDS: Final = 60
# A live table gets 15 times the share of a busy core. Much lower, and a busy machine would starve the lab.
NICENESS: Final = 12
# A job at which this many servers died may be the cause.
MOST_TRIES: Final = 3
_POLL_SECONDS: Final = 0.25
_RETRY_SECONDS: Final = 2
_STOPPING_SECONDS: Final = 4


class RunningJob:
    def __init__(self, job: UnfinishedJob, store: JobStore, limits: Limits) -> None:
        self._job = job
        self._store = store
        self._limits = limits
        self._hold = store.hold(job.id)
        self._state = self._saved = running(job.id, JobProgress(message("jobs-starting")))
        self._saved_at = time.monotonic()

    async def run(self) -> None:
        """Does nothing if another server takes the job first. If cancelled, it leaves the job to another."""
        try:
            await self._hold.take(self._state)
            if held := await self._hold.look():
                is_suspect = held.tries > MOST_TRIES
                await self._end(JobOutcome(message("jobs-died")) if is_suspect else await self._work())
        except asyncio.CancelledError:
            with suppress(Refusal, TimeoutError):
                await asyncio.wait_for(self._hold.release(waiting(self._job.id)), _RETRY_SECONDS)
            raise

    async def _work(self) -> JobOutcome:
        work = partial(do_work, self._job.kind, await self._store.load_request(self._job.id), self._limits)
        try:
            task = StoppableTask(work, self._limits.lab_seconds + GRACE_SECONDS, NICENESS)
            try:
                return await self._follow(task)
            finally:
                await asyncio.to_thread(task.close)
        except TumbledownError as error:
            return JobOutcome(error.with_traceback(None).text)  # its traceback would keep the upload
        except TimeoutError:
            return self._too_slow()
        except Exception:
            # A service manager signals all of a server's processes. Then this wait is cancelled.
            await asyncio.sleep(_STOPPING_SECONDS)
            log.exception("A %s failed.", self._job.kind)
            return JobOutcome(message("jobs-died"))

    async def _follow(self, task: StoppableTask[JobOutcome]) -> JobOutcome:
        """Shows the task's progress until it is done, or until it should end and has nothing to report."""
        started = time.monotonic()
        outcome, can_stop, is_late = JobOutcome(), False, False
        while not task.future.done():
            if progress := task.latest_progress():
                self._state, can_stop = running(self._job.id, progress), progress.can_stop
            is_late = time.monotonic() - started > self._limits.lab_seconds
            if not await self._is_still_wanted() or is_late:
                if not can_stop:
                    break
                task.ask_to_stop()
            await asyncio.sleep(_POLL_SECONDS)
        if task.future.done():
            outcome = task.future.result()
        return self._too_slow() if is_late and outcome == JobOutcome() else outcome

    async def _is_still_wanted(self) -> bool:
        """It saves the progress too. While the database is away, the work goes on."""
        try:
            away = time.monotonic() - self._saved_at
            if away > HOLD_SECONDS:
                await self._store.see(self._job.id)  # nobody could ask after it meanwhile
            if self._state != self._saved or away > HOLD_SECONDS / 5:
                await self._hold.renew(self._state)
                self._saved, self._saved_at = self._state, time.monotonic()
            held = await self._hold.look()
        except Refusal:
            await asyncio.sleep(_RETRY_SECONDS)
            return True
        return bool(
            held and not held.wants_to_stop and held.seconds_unseen <= self._limits.lab_unwatched_seconds
        )

    async def _end(self, outcome: JobOutcome) -> None:
        while True:
            with suppress(Refusal):
                await self._hold.end(ended(self._job.id, outcome), outcome.files, meanwhile=self._state)
                return await self._store.trim(self._limits.lab_results)
            await asyncio.sleep(_RETRY_SECONDS)

    def _too_slow(self) -> JobOutcome:
        return JobOutcome(message("jobs-too-slow", seconds=self._limits.lab_seconds))
