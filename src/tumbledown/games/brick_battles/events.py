"""What happens. An action's main event comes first, and what follows from it comes after."""

from typing import Literal, TypeAlias

from tumbledown.core.actions import Event
from tumbledown.games.brick_battles.field import Square
from tumbledown.games.brick_battles.pieces import (
    Brick,
    DefensiveWall,
    Figure,
    Pickup,
    Stance,
    Turret,
    Wall,
)
from tumbledown.games.brick_battles.power_ups import PowerUp
from tumbledown.physics import Trajectory

Phase: TypeAlias = Literal["set-up", "movement", "attacking", "shop", "over"]
Cause: TypeAlias = Literal["artillery", "bomb", "atomic-bomb", "pickaxe"]
GunKind: TypeAlias = Literal["launcher", "turret", "cannon"]


class PlatesRolled(Event, frozen=True):
    """The baseplate, 1 to 6, on which each of a side's starting power-ups goes."""

    side: int
    plates: tuple[tuple[PowerUp, int], ...]


class TurretPlaced(Event, frozen=True):
    turret: Turret


class WallBuilt(Event, frozen=True):
    wall: Wall
    bricks: tuple[Brick, ...]


class PowerUpPlaced(Event, frozen=True):
    side: int
    pickup: Pickup


class RolledOff(Event, frozen=True):
    rolls: tuple[tuple[int, int], ...]
    first: int


class TurnBegan(Event, frozen=True):
    round: int
    phase: Phase
    side: int


class TimeRanOut(Event, frozen=True):
    side: int


class Moved(Event, frozen=True):
    """`stance` is how it stands on arrival. `using` is the power-up that it needed to get there."""

    figure: str
    start: Square
    to: Square
    stance: Stance
    using: PowerUp | None


class Manned(Event, frozen=True):
    figure: str
    turret: str


class Climbed(Event, frozen=True):
    figure: str
    start: Square
    foot: Square


class Equipped(Event, frozen=True):
    """`source` is the loose power-up or Defensive Wall that it took, or None for the team's stock."""

    figure: str
    item: PowerUp
    source: str | None


class Dropped(Event, frozen=True):
    """A power-up was left in a swap, or a Cannon's holder fell."""

    figure: str
    pickup: Pickup


class Used(Event, frozen=True):
    """A power-up did its work. The events beside this one tell how."""

    side: int
    item: PowerUp
    figure: str | None = None


class Expired(Event, frozen=True):
    figure: str
    item: PowerUp


class Fired(Event, frozen=True):
    """In `film`, the projectile is the body `ball`. `struck` is the pieces that were hit, earliest first."""

    seat: int
    gun: str
    kind: GunKind
    heading: float
    elevation: float
    power: float
    struck: tuple[str, ...]
    missed_field: bool
    film: Trajectory | None


class BricksFell(Event, frozen=True):
    """Bricks were knocked off a wall, or with a `film`, settled once what held them up was gone."""

    knocked_off: int
    film: Trajectory | None


class BombLit(Event, frozen=True):
    figure: str
    roll: int


class Exploded(Event, frozen=True):
    figure: str
    start: Square
    at: Square
    removed: tuple[str, ...]


class AtomicBombFell(Event, frozen=True):
    """`bricks` are as they start, in the air."""

    side: int
    bricks: tuple[Brick, ...]
    film: Trajectory | None


class FigureLost(Event, frozen=True):
    figure: Figure
    cause: Cause


class StoodUp(Event, frozen=True):
    """A figure that was hit stays in play, on `at`."""

    figure: str
    at: Square
    why: Literal["shield", "defensive-wall", "own-side", "shoved"]


class Destroyed(Event, frozen=True):
    """`name` says what the piece was. `pieces` are the ids that leave the field with it."""

    piece: str
    name: str
    cause: Cause
    pieces: tuple[str, ...]


class PlantOut(Event, frozen=True):
    plant: str
    cause: Cause


class Repaired(Event, frozen=True):
    """`bricks` are a rebuilt wall's, and `swept` the debris that was in the way."""

    figure: str
    target: str
    bricks: tuple[Brick, ...]
    swept: tuple[str, ...]


class Cleared(Event, frozen=True):
    figure: str
    at: Square
    bricks: tuple[str, ...]


class WallSetDown(Event, frozen=True):
    wall: DefensiveWall


class Delivered(Event, frozen=True):
    side: int
    item: PowerUp


class Arrived(Event, frozen=True):
    figure: Figure


class Drank(Event, frozen=True):
    seat: int
    why: Literal["miss", "loss"]


EVENTS = (
    PlatesRolled,
    TurretPlaced,
    WallBuilt,
    PowerUpPlaced,
    RolledOff,
    TurnBegan,
    TimeRanOut,
    Moved,
    Manned,
    Climbed,
    Equipped,
    Dropped,
    Used,
    Expired,
    Fired,
    BricksFell,
    BombLit,
    Exploded,
    AtomicBombFell,
    FigureLost,
    StoodUp,
    Destroyed,
    PlantOut,
    Repaired,
    Cleared,
    WallSetDown,
    Delivered,
    Arrived,
    Drank,
)
