"""What a job's process sends to the server."""

from msgspec import Struct

from tumbledown.core.messages import Text
from tumbledown.lab.report.drawn import DrawnReport
from tumbledown.lab.review.result import Review


class JobProgress(Struct):
    """With `can_stop`, the job will answer a request to stop. Without, it must be killed."""

    doing: Text
    fraction: float = 0
    can_stop: bool = False


class JobOutcome(Struct):
    """`files` are a playtest's downloads, by name. With nothing set, the job was stopped."""

    error: Text | None = None
    sheet: DrawnReport | None = None
    review: Review | None = None
    files: dict[str, bytes] = {}
