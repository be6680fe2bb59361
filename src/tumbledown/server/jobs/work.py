"""The kinds of job. To add one, list it in `KINDS`, and have a route give `JobQueue.start` its request."""

from pkgutil import resolve_name
from typing import Final, NamedTuple

from tumbledown.server.jobs.outcome import JobOutcome
from tumbledown.server.limits import Limits


class Kind(NamedTuple):
    """A server runs one job at a time from each `queue`.

    `function` is named, so that only the job's own process imports it. It takes the stored request and the
    limits, and gives a `JobOutcome`. It runs again from the start if its server stops.
    """

    queue: str
    function: str


# The names are stored.
KINDS: Final = {
    "playtest": Kind("playtests", "tumbledown.server.jobs.playtest:run_playtest_job"),
    "review": Kind("reviews", "tumbledown.server.jobs.review:run_review_job"),
}


def do_work(kind: str, request: bytes, limits: Limits) -> JobOutcome:
    outcome: JobOutcome = resolve_name(KINDS[kind].function)(request, limits)
    return outcome
