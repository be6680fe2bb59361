"""What happens. An action's main event comes first, and what follows from it comes after.

A field `X_info` says what the piece with the id `X` is.
"""

from typing import Literal, TypeAlias

from tumbledown.core.actions import Event
from tumbledown.games.brick_battles.battlefield.field import Square
from tumbledown.games.brick_battles.battlefield.pieces import (
    Brick,
    DefensiveWall,
    Figure,
    Pickup,
    PieceInfo,
    Stance,
    Turret,
    Wall,
)
from tumbledown.games.brick_battles.power_ups import PowerUp
from tumbledown.physics import Trajectory

Phase: TypeAlias = Literal["set-up", "movement", "attacking", "shop", "over"]
Cause: TypeAlias = Literal["artillery", "bomb", "atomic-bomb", "pickaxe"]
GunKind: TypeAlias = Literal["launcher", "turret", "cannon"]
# Where a move went, in terms of the field.
Where: TypeAlias = Literal[
    "onto-turret",
    "into-river",
    "in-river",
    "across-river",
    "out-of-river",
    "to-tower",
    "behind-wall",
    "forward",
    "back",
    "sideways",
]


class BattleBegan(Event, frozen=True):
    """It opens the story."""


class BattleEnded(Event, frozen=True):
    """It closes the story. The fields are the result's."""

    winner: int | None
    ending: str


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
    """`steadier` is the share of its scatter that the second team is spared."""

    rolls: tuple[tuple[int, int], ...]
    first: int
    steadier: float = 0.0


class TurnBegan(Event, frozen=True):
    round: int
    phase: Phase
    side: int


class EndedEarly(Event, frozen=True):
    """A player ended the turn with these unused. A figure that stays on a turret isn't counted."""

    seat: int
    moves: int
    shots: int


class TimeRanOut(Event, frozen=True):
    side: int


class SetUpTimeRanOut(Event, frozen=True):
    """The placements that follow are made for these seats."""

    seats: tuple[int, ...]


class Moved(Event, frozen=True):
    """`stance` is how it stands on arrival. `using` is the power-up that it needed to get there."""

    figure: str
    start: Square
    to: Square
    stance: Stance
    using: PowerUp | None
    figure_info: PieceInfo
    where: Where


class MoveUndone(Event, frozen=True):
    """The figure goes from `start` back `to` where it stood. Whatever it did after its move is undone too."""

    figure: str
    start: Square
    to: Square
    stance: Stance
    figure_info: PieceInfo


class Manned(Event, frozen=True):
    figure: str
    turret: str
    figure_info: PieceInfo
    turret_info: PieceInfo


class Climbed(Event, frozen=True):
    figure: str
    start: Square
    foot: Square
    figure_info: PieceInfo


class Equipped(Event, frozen=True):
    """`source` is the loose power-up or Defensive Wall that it took, or None for the team's stock."""

    figure: str
    item: PowerUp
    source: str | None
    figure_info: PieceInfo


class Dropped(Event, frozen=True):
    """A power-up was left in a swap, or a Cannon's holder fell."""

    figure: str
    pickup: Pickup
    figure_info: PieceInfo


class SwapDeclined(Event, frozen=True):
    """The turn is over for a figure that left `item` lying under it."""

    figure: str
    item: PowerUp
    figure_info: PieceInfo


class Used(Event, frozen=True):
    """A power-up did its work. The events beside this one tell how."""

    side: int
    item: PowerUp
    figure: str | None = None
    figure_info: PieceInfo | None = None


class Expired(Event, frozen=True):
    figure: str
    item: PowerUp
    figure_info: PieceInfo


class Fired(Event, frozen=True):
    """In `film`, the projectile is the body `ball`. `struck` is the pieces that were hit, earliest first.

    `first_hit` is the first of them, or for a brick that was laid in a wall, that wall.
    """

    seat: int
    gun: str
    kind: GunKind
    heading: float
    elevation: float
    power: float
    struck: tuple[str, ...]
    missed_field: bool
    film: Trajectory | None
    gun_info: PieceInfo
    first_hit: PieceInfo | None


class BricksFell(Event, frozen=True):
    """Bricks were knocked off a wall, or with a `film`, settled once what held them up was gone."""

    knocked_off: int
    film: Trajectory | None


class BombLit(Event, frozen=True):
    figure: str
    roll: int
    figure_info: PieceInfo


class Exploded(Event, frozen=True):
    figure: str
    start: Square
    at: Square
    removed: tuple[str, ...]
    figure_info: PieceInfo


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
    figure_info: PieceInfo


class Destroyed(Event, frozen=True):
    """`pieces` are the ids that leave the field with it. `item` is a loose power-up's.

    `name` is English, for outside clients. Read `piece_info.kind` instead.
    """

    piece: str
    name: str
    cause: Cause
    pieces: tuple[str, ...]
    piece_info: PieceInfo
    item: PowerUp | None = None


class PlantOut(Event, frozen=True):
    plant: str
    cause: Cause
    plant_info: PieceInfo


class Repaired(Event, frozen=True):
    """`bricks` are a rebuilt wall's, and `swept` the debris that was in the way."""

    figure: str
    target: str
    bricks: tuple[Brick, ...]
    swept: tuple[str, ...]
    figure_info: PieceInfo
    target_info: PieceInfo


class Cleared(Event, frozen=True):
    figure: str
    at: Square
    bricks: tuple[str, ...]
    figure_info: PieceInfo


class WallSetDown(Event, frozen=True):
    wall: DefensiveWall
    owner_info: PieceInfo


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
    SetUpTimeRanOut,
    MoveUndone,
    BattleBegan,
    BattleEnded,
    EndedEarly,
    SwapDeclined,
)
