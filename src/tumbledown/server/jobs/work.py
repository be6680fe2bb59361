"""The work that a job can do. Only the job's own process imports the modules that do it."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from tumbledown.lab.plan import Plan
from tumbledown.server.jobs.outcome import JobOutcome

Work: TypeAlias = Callable[[], JobOutcome]


def playtest_work(plan: Plan) -> Work:
    return partial(_playtest, plan)


def review_work(record: bytes) -> Work:
    return partial(_review, record)


def _playtest(plan: Plan) -> JobOutcome:
    from tumbledown.server.jobs.playtest import run_playtest_job

    return run_playtest_job(plan)


def _review(record: bytes) -> JobOutcome:
    from tumbledown.server.jobs.review import run_review_job

    return run_review_job(record)
