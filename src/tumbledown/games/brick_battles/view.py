"""What everyone sees. Nothing in this game is secret."""

from typing import Literal, TypeAlias

from msgspec import Struct

from tumbledown.games.brick_battles.actions import PlacePowerUp, PlaceTurret, PlaceWall
from tumbledown.games.brick_battles.battlefield.field import Field, Square
from tumbledown.games.brick_battles.battlefield.pieces import Board
from tumbledown.games.brick_battles.battlefield.sizes import Sizes
from tumbledown.games.brick_battles.events import GunKind, Phase
from tumbledown.games.brick_battles.power_ups import PowerUp, PowerUpDetails
from tumbledown.physics import Vector

BallKind: TypeAlias = Literal["light", "heavy", "wrecking"]


class Gun(Struct, frozen=True):
    """A launcher, a manned turret, or a Cannon, whose id and number are its holder's.

    A shot leaves `muzzle` at `slowest + power · (fastest − slowest)` cm/s, and flies without drag. Its
    heading and elevation each stray by a normal error of `scatter` degrees, and its speed by one of
    `speed_scatter` cm/s. `status` is `extra` when a shot would spend an Extra artillery strike, and `waiting`
    until its crew may fire. `forfeits` are the launchers that would lose their shots if this gun fired now.
    Its `ball` decides how hard a shot hits, and not how it flies.
    """

    id: str
    kind: GunKind
    side: int
    seat: int
    muzzle: Vector
    slowest: float
    fastest: float
    scatter: float
    speed_scatter: float
    status: Literal["ready", "extra", "spent", "waiting"]
    number: int
    forfeits: tuple[str, ...]
    ball: BallKind


class Placing(Struct, frozen=True):
    """Something yet to be placed in set-up. A power-up has the `plate` that was rolled for it."""

    seat: int
    piece: Literal["turret", "wall"] | PowerUp
    plate: int | None = None


class LitBomb(Struct, frozen=True):
    figure: str
    roll: int


class Run(Struct, frozen=True):
    """The least that a figure needs to reach the top of the enemy's tower, by a straight line with no help.

    `bricks` counts water double, and includes the climb. Among ponds, bridges or fixed walls, it is by the
    shortest way.
    """

    figure: str
    bricks: int
    moves: int


class Team(Struct, frozen=True):
    """`stock` is what the audience has bought and the team has yet to use or hand out.

    `steps_to_tower` is the bricks from its nearest figure to the enemy tower's foot, in a straight line.
    `raider` is its figure nearest to that tower, once the tower is open and the figure is over the river.
    `run` is that of the figure that needs the fewest moves. `climbers` could win with their next move.
    """

    name: str
    figures: int
    figures_lost: int
    plants_standing: int
    may_climb: bool
    steps_to_tower: int | None
    stock: tuple[PowerUp, ...]
    raider: str | None
    run: Run | None
    climbers: tuple[str, ...]


class Preview(Struct, frozen=True, omit_defaults=True):
    """The pieces that an action on offer would remove or mend, and the figures that would be `spared`.

    `action` is its type, and `target` or `at` is its field of that name. `shielded` are the spared who
    would lose a Shield. `ours` and `theirs` are the figures and whole structures affected, as the acting team
    sees them. A repair `locks_tower` if it shuts the tower of the power plant's own side again.
    """

    action: Literal["throw-bomb", "swing-pickaxe", "repair", "clear"]
    pieces: tuple[str, ...]
    target: str | None = None
    at: Square | None = None
    spared: tuple[str, ...] = ()
    shielded: tuple[str, ...] = ()
    ours: tuple[str, ...] = ()
    theirs: tuple[str, ...] = ()
    locks_tower: bool = False


class Expiring(Struct, frozen=True):
    """A power-up that is lost unless it is used in this Movement. A Wrench has `jobs` left."""

    figure: str
    item: PowerUp
    jobs: int = 0


class BrickBattlesView(Struct, frozen=True):
    """`side` is whose turn it is, in Movement and Attacking. `drinks` is by seat, under the drinking rule.

    The `opening_round` has no Attacking, and nobody may use a power-up in it. `version` is the rules'.
    `may_undo` are those yet to move whose move could be taken back: a player's last, if it keeps the turn.
    In Movement, `helps` has for a Trident, Boots or a Boat the acting team's figures that hold it or could be
    given it, and that it would take somewhere new. A loose one is listed too if it would so help a soldier.
    `quick_set_up` has, by seat, where Quick set-up would put the pieces that are yet to be placed.
    """

    field: Field
    board: Board
    round: int
    phase: Phase
    side: int | None
    first: int | None
    to_place: tuple[Placing, ...]
    yet_to_move: tuple[str, ...]
    guns: tuple[Gun, ...]
    lit_bomb: LitBomb | None
    teams: tuple[Team, Team]
    drinks: tuple[int, ...] | None
    previews: tuple[Preview, ...]
    power_ups: tuple[PowerUpDetails, ...]
    sizes: Sizes
    gravity: float
    opening_round: bool
    version: int
    may_undo: tuple[str, ...]
    expiring: tuple[Expiring, ...]
    helps: dict[str, tuple[str, ...]]
    quick_set_up: tuple[tuple[PlaceTurret | PlaceWall | PlacePowerUp, ...], ...]
