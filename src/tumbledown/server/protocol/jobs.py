"""The bodies of the lab's routes. The page's types are generated from these."""

from typing import Any, Literal

from msgspec import Struct

from tumbledown.core.messages import Text
from tumbledown.lab.report.drawn import DrawnReport
from tumbledown.lab.review.result import Review


class LabLimits(Struct):
    """`GET /api/lab`. `games` counts those of all variants together."""

    games: int
    variants: int
    seconds: int


class NewPlaytest(Struct, forbid_unknown_fields=True):
    """`POST /api/lab/playtests`. Players are the game's own bots; each of `vary` is like `distance=12,18`.

    With no `games`, it plays as many as fit in about a minute.
    """

    game: str
    players: list[str]
    games: int | None = None
    seed: int | None = None
    rules: dict[str, Any] = {}
    vary: list[str] = []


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
