"""What a player can do, and what comes of it."""

from typing import Final

from msgspec import Struct

from tumbledown.core.actions import Action, Event
from tumbledown.core.offers import Range
from tumbledown.games.topple_towers.layout import Side
from tumbledown.games.topple_towers.state import Die
from tumbledown.physics import Trajectory

# A practised player's timing: the expert's, and that of anyone who opts not to time the release.
PRACTISED: Final = 0.65

FLICK_RANGES: Final = {"direction": Range(-90, 90), "strength": Range(0, 1), "steadiness": Range(0, 1)}


class Build(Action, frozen=True):
    """`site` is the empty site to start on next, if the roll starts a tower. None takes the default."""

    site: int | None = None


class Flick(Action, frozen=True):
    """The bomb starts at one `side` of the player's row. `direction` is degrees right of straight ahead."""

    side: Side
    direction: float
    strength: float
    steadiness: float = PRACTISED


class RolledOff(Event, frozen=True):
    """Each pair is seat 0's roll and seat 1's. All but the last are ties."""

    pairs: tuple[tuple[int, int], ...]
    first: int


class TimeRanOut(Event, frozen=True):
    seat: int


class Piece(Struct, frozen=True):
    """The die at index `roll` of a build's faces, and where it was stacked."""

    roll: int
    site: int
    level: int
    die: Die


class Built(Event, frozen=True):
    """`to_go` is how many more dice the seat needs."""

    seat: int
    faces: tuple[int, ...]
    pieces: tuple[Piece, ...]
    to_go: int


class Flicked(Event, frozen=True):
    """`error` is how many degrees right of its aim the bomb went.

    `fallen` names the dice that return to the pools, as the trajectory does, and `lost` counts them for each
    seat. `touched` says whether the bomb hit any die.
    """

    seat: int
    flick: Flick
    error: float
    touched: bool
    fallen: tuple[str, ...]
    lost: tuple[int, int]
    trajectory: Trajectory | None
