"""What a simulation found."""

from msgspec import Struct

from tumbledown.physics.pose import Pose
from tumbledown.physics.trajectory import Trajectory


class Strike(Struct, frozen=True):
    """Two bodies that hit each other, in the scene's order: when they first did, and the hardest impulse."""

    first: str
    second: str
    seconds: float
    impulse: float


class Outcome(Struct, frozen=True):
    """`poses` has only the bodies that ended somewhere new, and none of the `gone`.

    `strikes` has one entry for each pair, earliest first. `freed` is the held bodies that came loose.
    `rested` is false if time ran out first.
    """

    poses: dict[str, Pose]
    gone: tuple[str, ...]
    freed: tuple[str, ...]
    strikes: tuple[Strike, ...]
    seconds: float
    rested: bool
    trajectory: Trajectory | None

    def struck_by(self, body: str) -> list[str]:
        """What a body hit or was hit by, earliest first."""
        return [s.second if s.first == body else s.first for s in self.strikes if body in (s.first, s.second)]
