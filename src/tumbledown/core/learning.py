"""Parts that serve learners faster than the rules can. Both speak in the numbers of the game's encoding."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

if TYPE_CHECKING:
    from numpy.typing import NDArray

Array: TypeAlias = "NDArray[Any]"
# Takes observations and masks with a row for each decision, and answers each row.
BatchedPolicy: TypeAlias = Callable[[Array, Array], Array]


class Steps(NamedTuple):
    """What the learner is told, with a row for each match. An ending is None until the match is over."""

    observations: Array
    masks: Array
    rewards: Array
    terminated: Array
    truncated: Array
    endings: Array


class Batch(ABC):
    """Matches between a learner and one opponent. Each call gives new arrays."""

    @abstractmethod
    def reset(self, seed: int) -> Steps: ...

    @abstractmethod
    def step(self, numbers: Array) -> Steps:
        """Play on to the learner's next decision. A match that was over starts afresh instead."""

    def close(self) -> None:  # noqa: B027
        """Release any processes."""


class HasBatch(ABC):
    @abstractmethod
    def batch(self, rules: Any, count: int, opponent: BatchedPolicy | None) -> Batch | None:
        """A compiled engine, if it knows these rules. The opponent gives numbers; None plays at random."""


class HasBestResponse(ABC):
    @abstractmethod
    def exploitability(self, rules: Any, policy: BatchedPolicy, count_turns: bool) -> float:
        """The mean reward of the best response to a policy, which gives each number's probability.

        Without `count_turns`, the policy is shown every position as if at the first turn.
        """
