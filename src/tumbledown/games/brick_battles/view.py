"""What everyone sees. Nothing in this game is secret."""

from typing import Literal

from msgspec import Struct

from tumbledown.games.brick_battles.battlefield.field import Field, Square
from tumbledown.games.brick_battles.battlefield.pieces import Board
from tumbledown.games.brick_battles.battlefield.sizes import Sizes
from tumbledown.games.brick_battles.events import GunKind, Phase
from tumbledown.games.brick_battles.power_ups import PowerUp, PowerUpDetails
from tumbledown.physics import Vector


class Gun(Struct, frozen=True):
    """A launcher, a manned turret, or a Cannon, whose id and number are its holder's.

    A shot leaves `muzzle` at `slowest + power · (fastest − slowest)` cm/s, and flies without drag. Its
    heading and elevation each stray by a normal error of `scatter` degrees, and its speed by one of
    `speed_scatter` cm/s. `status` is `extra` when a shot would spend an Extra artillery strike, and `waiting`
    until its crew may fire. `forfeits` are the launchers that would lose their shots if this gun fired now.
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


class Placing(Struct, frozen=True):
    """Something yet to be placed in set-up. A power-up has the `plate` that was rolled for it."""

    seat: int
    piece: Literal["turret", "wall"] | PowerUp
    plate: int | None = None


class LitBomb(Struct, frozen=True):
    figure: str
    roll: int


class Team(Struct, frozen=True):
    """`stock` is what the audience has bought and the team has yet to use or hand out.

    `steps_to_tower` is the bricks from its nearest figure to the enemy tower's foot, as the crow flies.
    `raider` is its figure nearest to that tower, once the tower is open and the figure is over the river.
    """

    name: str
    figures: int
    figures_lost: int
    plants_standing: int
    may_climb: bool
    steps_to_tower: int | None
    stock: tuple[PowerUp, ...]
    raider: str | None


class Preview(Struct, frozen=True, omit_defaults=True):
    """The pieces that an action on offer would remove or mend, and the figures that would be `spared`.

    `action` is its type, and `target` or `at` is its field of that name.
    """

    action: Literal["throw-bomb", "swing-pickaxe", "repair", "clear"]
    pieces: tuple[str, ...]
    target: str | None = None
    at: Square | None = None
    spared: tuple[str, ...] = ()


class BrickBattlesView(Struct, frozen=True):
    """`side` is whose turn it is, in Movement and Attacking. `drinks` is by seat, under the drinking rule.

    The `opening_round` has no Attacking, and nobody may use a power-up in it.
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
