"""What a player may do."""

from tumbledown.core.actions import Action, Undo
from tumbledown.games.brick_battles.battlefield.field import Square
from tumbledown.games.brick_battles.battlefield.pieces import Along
from tumbledown.games.brick_battles.power_ups import PowerUp


class QuickSetUp(Action, frozen=True):
    """Put all that this player has yet to place somewhere sensible."""


class PlaceTurret(Action, frozen=True):
    at: Square


class PlaceWall(Action, frozen=True):
    """In set-up, or an Anywhere Wall. `at` is its lowest square."""

    at: Square
    along: Along


class PlacePowerUp(Action, frozen=True):
    item: PowerUp
    at: Square


class Move(Action, frozen=True, omit_defaults=True):
    """A Trident, Boots or a Boat helps by itself.

    With `keep_turn`, the turn waits for `EndTurn`, so that even a player's last move can be taken back.
    """

    figure: str
    to: Square
    keep_turn: bool = False


class UndoMove(Undo, frozen=True):
    """Undo this player's latest move, and whatever its figure has done since."""

    figure: str

    def withdraws(self, action: Action) -> bool:
        return isinstance(action, Move) and action.figure == self.figure


class Climb(Action, frozen=True):
    """Go to the enemy tower's foot and up it, as one move."""

    figure: str


class Swap(Action, frozen=True):
    """Take the power-up on which the figure has just ended its move, and leave there whatever it holds."""

    figure: str


class Give(Action, frozen=True):
    """Hand Boots, a Boat or a Cannon from the team's stock to a figure."""

    item: PowerUp
    figure: str


class Fire(Action, frozen=True):
    """`heading` is degrees anticlockwise from +X, `elevation` degrees above level, `power` from 0 to 1."""

    gun: str
    heading: float
    elevation: float
    power: float


class LightBomb(Action, frozen=True):
    """Roll for the Bomb's distance. It must then be thrown."""

    figure: str


class ThrowBomb(Action, frozen=True):
    at: Square


class SwingPickaxe(Action, frozen=True):
    """`target` is a wall, a Defensive Wall, or the brick that names a pile of debris."""

    figure: str
    target: str


class Repair(Action, frozen=True):
    """A Wrench's job. `target` is a wall, a turret or a power plant."""

    figure: str
    target: str


class Clear(Action, frozen=True):
    """A Wrench's job: take away the loose bricks round a square."""

    figure: str
    at: Square


class SetDownWall(Action, frozen=True):
    """Stand a Defensive Wall with its middle on a square beside the figure, facing it."""

    figure: str
    at: Square


class TakeUpWall(Action, frozen=True):
    figure: str
    wall: str


class EndTurn(Action, frozen=True):
    """This player is done. A turn also ends by itself once the team has nothing left to do."""


ACTIONS = (
    QuickSetUp,
    PlaceTurret,
    PlaceWall,
    PlacePowerUp,
    Move,
    Climb,
    Swap,
    Give,
    Fire,
    LightBomb,
    ThrowBomb,
    SwingPickaxe,
    Repair,
    Clear,
    SetDownWall,
    TakeUpWall,
    EndTurn,
    UndoMove,
)
