"""The bodies of the lab's routes. The page's types are generated from these."""

from typing import Any, Literal

from msgspec import Struct

from tumbledown.core.messages import Text
from tumbledown.lab.report.drawn import DrawnReport
from tumbledown.lab.review.result import Review
from tumbledown.lab.timing import DECISION_SECONDS


class LabLimits(Struct):
    """`GET /api/lab`. `games` counts those of all variants together."""

    games: int
    variants: int
    seconds: int
    decision_seconds: float = DECISION_SECONDS


class NewStudy(Struct, forbid_unknown_fields=True):
    """Players are the game's own bots, or styles of them. With no `games`, it plays the usual number."""

    game: str
    players: list[str]
    games: int | None = None
    seed: int | None = None
    rules: dict[str, Any] = {}


class NewPlaytest(NewStudy):
    """`POST /api/lab/playtests`. Each of `vary` is like `distance=12,18`."""

    vary: list[str] = []
    decision_seconds: float = DECISION_SECONDS


class NewMinutes(NewPlaytest):
    """`POST /api/lab/minutes`."""


class NewWorth(NewStudy):
    """`POST /api/lab/worth`. With no `options`, it tries the game's usual ones."""

    options: list[str] = []
    grant: int | None = None


class NewLeague(NewStudy):
    """`POST /api/lab/league`."""


class NewTuning(NewStudy):
    """`POST /api/lab/tune`. Each of `vary` is like `distance=10..24`, and of `goals` like `minutes=10`."""

    vary: list[str] = []
    goals: list[str] = []
    decision_seconds: float = DECISION_SECONDS


class LabOption(Struct):
    """`POST /api/lab/options` lists these. One that is `bought` makes no style."""

    name: str
    title: str
    bought: bool


class LabJob(Struct):
    """A playtest or review. Its `id` is all that it takes to read or stop it.

    A job that is `done` has its `sheet` or its `review`. One that was `stopped` or has `failed` has neither.
    """

    id: str
    status: Literal["waiting", "running", "done", "stopped", "failed"] = "waiting"
    doing: str = ""
    fraction: float = 0
    error: str | None = None
    sheet: DrawnReport | None = None
    review: Review | None = None
    doing_data: Text = ""
    error_data: Text | None = None
