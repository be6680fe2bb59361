"""How far a learner has come through a scenario, and what they may ask for there."""

from collections.abc import Mapping
from typing import Any, Final

from msgspec import Struct

from tumbledown.core.actions import ScenarioRequest
from tumbledown.core.messages import Text
from tumbledown.core.scenario import Status
from tumbledown.match.scenarios.attempt import Attempt, ScriptedMove

_REQUESTS: Final[Mapping[Status, tuple[ScenarioRequest, ...]]] = {
    "playing": ("show", "again", "next"),
    "failed": ("again", "show", "next"),
    "solved": ("next", "show"),
    "shown": ("again", "next"),
}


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
        allowed = {
            "again": self.status != "playing" or self.attempt.moves,
            "show": self.solution and (self.status != "solved" or is_coach),
            # The coach's steps don't depend on each other.
            "next": self.status in ("solved", "shown") or is_coach,
        }
        return tuple(request for request in _REQUESTS.get(self.status, ()) if allowed[request])
