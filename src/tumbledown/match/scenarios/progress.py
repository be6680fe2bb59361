"""How far a learner has come through a scenario, and what they may ask for there."""

from collections.abc import Mapping
from typing import Any, Literal, TypeAlias

from msgspec import Struct

from tumbledown.core.actions import ScenarioRequest
from tumbledown.core.messages import Text
from tumbledown.match.scenarios.attempt import Attempt, ScriptedMove

# While `showing`, the solution is being played. While `judging`, the coach is weighing a move.
Status: TypeAlias = Literal["playing", "showing", "judging", "solved", "failed", "shown"]


class Progress(Struct, frozen=True, kw_only=True):
    """`number` is the step's, from 0. It began in the state `start`, with the attempt `fresh`.

    `remark` is the praise, the reason or the verdict. `due` is the script's move, which comes before any
    other. `since` is the match's step at which the position was last set. `unsolved` says that an earlier
    step was left without being solved.
    """

    number: int
    start: Any
    fresh: Attempt
    attempt: Attempt
    solution: tuple[dict[str, Any], ...]
    status: Status = "playing"
    remark: Text = ""
    due: ScriptedMove | None = None
    tries: int = 1
    since: int = 0
    unsolved: bool = False

    def requests(self, is_coach: bool) -> tuple[ScenarioRequest, ...]:
        """What the learner may ask for now, with the most natural first."""
        if self.due:
            return ()
        by_status: Mapping[Status, tuple[ScenarioRequest, ...]] = {
            "playing": ("show", "again") if self.attempt.moves else ("show",),
            "failed": ("again", "show", "next") if is_coach else ("again", "show"),
            "solved": ("next", "show") if is_coach else ("next",),
            "shown": ("next", "again"),
        }
        return tuple(each for each in by_status.get(self.status, ()) if each != "show" or self.solution)
