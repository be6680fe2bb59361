"""What the sides, pieces and power-ups are called inside a sentence."""

from tumbledown.core.messages import Message, message
from tumbledown.games.brick_battles.battlefield.field import Square
from tumbledown.games.brick_battles.battlefield.pieces import PieceInfo
from tumbledown.games.brick_battles.power_ups import PowerUp


def side_name(side: int) -> Message:
    return message(f"brick-battles-side-{side}")


def power_up_name(item: PowerUp) -> Message:
    return message(f"brick-battles-power-up-{item}")


def a_power_up(item: PowerUp) -> Message:
    return message(f"brick-battles-power-up-{item}-indefinite")


def piece_name(piece: PieceInfo) -> Message:
    """A figure, turret, power plant, wall, Defensive Wall or pile of debris."""
    assert piece.side is not None
    return message(f"brick-battles-piece-{piece.kind}", id=piece.id, side=piece.side, number=piece.number)


def square(at: Square) -> str:
    """As it is typed, in any language."""
    return f"{at[0]},{at[1]}"
