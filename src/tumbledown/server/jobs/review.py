"""A review, in a job's own process."""

from tumbledown.core.messages import message
from tumbledown.core.processes import report_progress
from tumbledown.lab.review.review import review_record
from tumbledown.match.replay import replay_data
from tumbledown.server.jobs.outcome import JobOutcome, JobProgress
from tumbledown.server.limits import Limits


def run_review_job(data: bytes, _: Limits) -> JobOutcome:
    record, moments = replay_data(data, message("core-the-record"))
    report_progress(JobProgress(message("jobs-preparing-review")))
    return JobOutcome(review=review_record(record, moments, _report))


def _report(fraction: float) -> None:
    report_progress(JobProgress(message("jobs-reviewing"), fraction), may_skip=True)
