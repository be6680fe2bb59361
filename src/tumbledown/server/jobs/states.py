"""What a client is told of a job, at each stage."""

from typing import Any

from tumbledown.core.messages import english, message
from tumbledown.server.jobs.outcome import JobOutcome, JobProgress
from tumbledown.server.protocol.jobs import LabJob


def waiting(job_id: str) -> LabJob:
    doing = message("jobs-waiting")
    return LabJob(job_id, "waiting", english(doing), doing_data=doing)


def running(job_id: str, progress: JobProgress) -> LabJob:
    return LabJob(job_id, "running", english(progress.doing), progress.fraction, doing_data=progress.doing)


def ended(job_id: str, outcome: JobOutcome) -> LabJob:
    has_result = outcome.sheet or outcome.review
    status: Any = "done" if has_result else "failed" if outcome.error else "stopped"
    state = LabJob(job_id, status, "", 1, sheet=outcome.sheet, review=outcome.review)
    if outcome.error:
        state.error, state.error_data = english(outcome.error), outcome.error
    return state
