"""Everything on the field. Each piece has an id of its own, which a trajectory uses too.

Ids start with K for the Knights or V for the Vampires: figure `K1`, launcher `KL1`, turret `KT1`, power plant
`KP1`, wall `KW1` with bricks `KW1.0` and on, Defensive Wall `KD1`, and loose power-up `KU1`. Radioactive
bricks are `R0` and on.
"""

from typing import Final, Literal, TypeAlias

from msgspec import Struct

from tumbledown.games.brick_battles.field import Area, Square
from tumbledown.games.brick_battles.power_ups import PowerUp
from tumbledown.physics import Pose

Rank: TypeAlias = Literal["soldier", "henchman"]
Stance: TypeAlias = Literal["one-leg", "two-legs", "swimming"]
# The axis along which a wall runs.
Along: TypeAlias = Literal["x", "y"]

ALLOWANCE: Final[dict[Rank, int]] = {"soldier": 8, "henchman": 4}
SIDE_LETTERS: Final = "KV"


class Figure(Struct, frozen=True):
    """It stands upright on its square's centre, facing the enemy. Its pose's origin is on the ground.

    `due` is the round in which a Trident, Boots or Boat that it holds first works. `manning_since` is the
    round in which it took the turret on its square.
    """

    id: str
    side: int
    seat: int
    rank: Rank
    at: Square
    stance: Stance
    holds: PowerUp | None = None
    due: int = 0
    jobs_done: int = 0
    manning_since: int | None = None


class Brick(Struct, frozen=True, cache_hash=True):
    """A box `length` squares along its own X and one along its Y. Its pose's origin is its centre."""

    id: str
    length: int
    pose: Pose
    kind: Literal["wall", "debris", "radioactive"]


class Wall(Struct, frozen=True):
    """Where a wall was built. What stands of it is the bricks of kind `wall` that bear its id."""

    id: str
    side: int
    area: Area


class DefensiveWall(Struct, frozen=True):
    """One panel on the middle of `area`. Its pose's origin is on the ground, and its X runs along it."""

    id: str
    side: int
    owner: str
    area: Area


class Turret(Struct, frozen=True):
    """A place to stand, with a gun above. Shots pass it by. `side` built it, but either side may man it."""

    id: str
    side: int
    at: Square
    out: bool = False


class PowerPlant(Struct, frozen=True):
    """A box on `area`, with its pose's origin on the ground. Once `out`, a flat ruin that blocks the way."""

    id: str
    side: int
    area: Area
    out: bool = False


class Pickup(Struct, frozen=True):
    """A loose power-up. Only a Cannon is kept `only_for` one side."""

    id: str
    item: PowerUp
    at: Square
    only_for: int | None = None


class Board(Struct, frozen=True):
    figures: tuple[Figure, ...] = ()
    bricks: tuple[Brick, ...] = ()
    walls: tuple[Wall, ...] = ()
    defensive_walls: tuple[DefensiveWall, ...] = ()
    turrets: tuple[Turret, ...] = ()
    power_plants: tuple[PowerPlant, ...] = ()
    pickups: tuple[Pickup, ...] = ()


def wall_of(brick: Brick) -> str:
    return brick.id.partition(".")[0]
