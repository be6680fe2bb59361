"""What comes of a turn."""

from msgspec import Struct

from tumbledown.core.actions import Event
from tumbledown.games.topple_towers.actions import Flick
from tumbledown.games.topple_towers.state import Die
from tumbledown.physics import Trajectory


class RolledOff(Event, frozen=True, omit_defaults=True):
    """Each pair is seat 0's roll and seat 1's. All but the last are ties.

    `head_starts` counts the dice that a handicap has stacked for each seat.
    """

    pairs: tuple[tuple[int, int], ...]
    first: int
    head_starts: tuple[int, int] = (0, 0)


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


class NamedDie(Struct, frozen=True):
    """A die's name in a flick, and where it stood before."""

    name: str
    seat: int
    site: int
    level: int


class Flicked(Event, frozen=True):
    """`error` is how many degrees right of its aim the bomb went.

    `fallen` names the dice that return to the pools, as the trajectory does, and `lost` counts them for each
    seat. `touched` says whether the bomb hit any die. `dice` has each die that fell or that the trajectory
    moves, except the bomb.
    """

    seat: int
    flick: Flick
    error: float
    touched: bool
    fallen: tuple[str, ...]
    lost: tuple[int, int]
    trajectory: Trajectory | None
    dice: tuple[NamedDie, ...]
