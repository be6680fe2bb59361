"""The kinds of job. To add one, list it in `KINDS`, and have a route give `JobQueue.start` its request."""

from pkgutil import resolve_name
from typing import Final, NamedTuple

from tumbledown.server.jobs.outcome import JobOutcome
from tumbledown.server.jobs.study_plans import REQUESTS
from tumbledown.server.limits import Limits


class Kind(NamedTuple):
    """A server runs one job at a time from each `queue`.

    `function` is named, so that only the job's own process imports it. It takes any `arguments`, the stored
    request and the limits, and gives a `JobOutcome`. It runs again from the start if its server stops.
    """

    queue: str
    function: str
    arguments: tuple[str, ...] = ()


# The names are stored.
KINDS: Final = {
    **{kind: Kind("playtests", "tumbledown.server.jobs.study:run_study_job", (kind,)) for kind in REQUESTS},
    "review": Kind("reviews", "tumbledown.server.jobs.review:run_review_job"),
}


def do_work(kind: str, request: bytes, limits: Limits) -> JobOutcome:
    outcome: JobOutcome = resolve_name(KINDS[kind].function)(*KINDS[kind].arguments, request, limits)
    return outcome
