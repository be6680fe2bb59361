"""Everything on the field. Each piece has an id of its own, which a trajectory uses too.

A `number` counts from 1 among a side's pieces of one kind.
"""

from typing import Final, Literal, TypeAlias

from msgspec import Struct

from tumbledown.games.brick_battles.battlefield.field import Area, Square
from tumbledown.games.brick_battles.battlefield.ids import NumberedKind
from tumbledown.games.brick_battles.power_ups import PowerUp
from tumbledown.physics import Pose

Rank: TypeAlias = Literal["soldier", "henchman"]
Stance: TypeAlias = Literal["one-leg", "two-legs", "swimming"]
# The axis along which a wall runs.
Along: TypeAlias = Literal["x", "y"]
PieceKind: TypeAlias = NumberedKind | Literal["debris", "radioactive"]

ALLOWANCE: Final[dict[Rank, int]] = {"soldier": 8, "henchman": 4}


class Figure(Struct, frozen=True):
    """It stands upright on its square's centre, facing the enemy. Its pose's origin is on the ground.

    `due` is the round in which a Trident, Boots or Boat that it holds first works. `manning_since` is the
    round in which it took the turret on its square. It has a `house_move` if the house rules change how far
    its rank moves.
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
    number: int = 0
    house_move: int | None = None

    @property
    def allowance(self) -> int:
        """The bricks of a whole move on land."""
        return self.house_move or ALLOWANCE[self.rank]


# There are many, and none can be in a cycle, so the garbage collector need not track them.
class Brick(Struct, frozen=True, cache_hash=True, omit_defaults=True, gc=False):
    """A box `length` squares along its own X and one along its Y. Its pose's origin is its centre.

    `wall` is the one that it was laid in, and `side` built that. A radioactive brick has neither.
    It blocks the squares whose centres it covers, or if it isn't `touchable`, every square that it overlaps.
    """

    id: str
    length: int
    pose: Pose
    kind: Literal["wall", "debris", "radioactive"]
    wall: str | None = None
    side: int | None = None
    touchable: bool = True


class Wall(Struct, frozen=True, omit_defaults=True):
    """Where a wall was built. What stands of it is the bricks of kind `wall` that name it.

    No Wrench puts back the bricks that it has `lost`.
    """

    id: str
    side: int
    area: Area
    lost: tuple[str, ...] = ()


class DefensiveWall(Struct, frozen=True):
    """One panel on the middle of `area`. Its pose's origin is on the ground, and its X runs along it."""

    id: str
    side: int
    owner: str
    area: Area


class Turret(Struct, frozen=True):
    """A place to stand, with a gun above. Shots pass it by. `side` built it, but either side may man it.

    One that is `out` can't be manned. If it is `gone` too, nothing is left of it to mend.
    """

    id: str
    side: int
    at: Square
    out: bool = False
    number: int = 0
    gone: bool = False


class PowerPlant(Struct, frozen=True):
    """A box on `area`, with its pose's origin on the ground. Once `out`, a flat ruin that blocks the way.

    If it is `gone` too, nothing is left of it to block the way or to mend.
    """

    id: str
    side: int
    area: Area
    out: bool = False
    number: int = 0
    gone: bool = False


class Pickup(Struct, frozen=True):
    """A loose power-up. Only a Cannon is kept `only_for` one side."""

    id: str
    item: PowerUp
    at: Square
    only_for: int | None = None


Piece: TypeAlias = Figure | Brick | Wall | DefensiveWall | Turret | PowerPlant | Pickup


class PieceInfo(Struct, frozen=True):
    """What a piece is. An event carries it, since the piece may be in no view by the time that it is told.

    `side` is None for what is nobody's, and `number` is 0 for what players don't know by a number.
    """

    id: str
    kind: PieceKind
    side: int | None = None
    number: int = 0


def info_of(piece: Piece) -> PieceInfo:
    match piece:
        case Figure():
            return PieceInfo(piece.id, "figure", piece.side, piece.number)
        case Turret():
            return PieceInfo(piece.id, "turret", piece.side, piece.number)
        case PowerPlant():
            return PieceInfo(piece.id, "power-plant", piece.side, piece.number)
        case Wall():
            return PieceInfo(piece.id, "wall", piece.side)
        case DefensiveWall():
            return PieceInfo(piece.id, "defensive-wall", piece.side)
        case Brick():
            return PieceInfo(piece.id, piece.kind, piece.side)
        case Pickup():
            return PieceInfo(piece.id, "pickup")


class Board(Struct, frozen=True):
    figures: tuple[Figure, ...] = ()
    bricks: tuple[Brick, ...] = ()
    walls: tuple[Wall, ...] = ()
    defensive_walls: tuple[DefensiveWall, ...] = ()
    turrets: tuple[Turret, ...] = ()
    power_plants: tuple[PowerPlant, ...] = ()
    pickups: tuple[Pickup, ...] = ()

    def find(self, piece_id: str) -> Piece | None:
        structures = self.turrets, self.power_plants, self.walls, self.defensive_walls
        # Bricks come last, since there may be hundreds.
        for pieces in (self.figures, *structures, self.pickups, self.bricks):
            for piece in pieces:
                if piece.id == piece_id:
                    return piece
        return None

    def info(self, piece_id: str) -> PieceInfo:
        """The piece must be on the board."""
        piece = self.find(piece_id)
        assert piece
        return info_of(piece)
