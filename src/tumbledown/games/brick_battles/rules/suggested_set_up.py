"""Where a sensible player would like each piece of the set-up to go."""

from typing import Final

from tumbledown.games.brick_battles.battlefield.field import Field, Square, forward
from tumbledown.games.brick_battles.battlefield.pieces import Board
from tumbledown.games.brick_battles.view import Placing

# A henchman's first move: sideways from the end of the starting blocks, and forward.
_TURRET_STEP: Final = (2, 3)
# How far forward a soldier gets in one move that also goes a little sideways.
_STRIDE: Final = 6


def suggested_square(field: Field, board: Board, placing: Placing) -> Square:
    """Turrets are one move from the henchmen, walls cover turrets and power plants, and power-ups lie
    on the way.
    """
    side = placing.seat % 2
    camp, ahead = field.camps[side], forward(side)
    (left, row), (right, _) = camp.starting_blocks[0], camp.starting_blocks[5]
    turrets = [turret.at for turret in board.turrets if turret.side == side]
    if placing.piece == "turret":
        on_left = not any(2 * x < left + right for x, _ in turrets) and (placing.seat < 2 or bool(turrets))
        return left - _TURRET_STEP[0] if on_left else right + _TURRET_STEP[0], row + ahead * _TURRET_STEP[1]
    if placing.piece == "wall":
        spots = [(x - 2 if 2 * x < left + right else x - 1, y + ahead) for x, y in turrets]
        spots += [(area.x + area.width // 2 - 2, row + ahead) for area in camp.power_plants]
        walls = [wall.area for wall in board.walls if wall.side == side]
        bare = (spot for spot in spots if all(area.distance(spot) > 1 for area in walls))
        return next(bare, (left + 1, row + ahead * _STRIDE))
    assert placing.plate
    if placing.piece == "trident":
        return (left + right) // 2, field.river.y - 3 if side == 0 else field.river.y + field.river.depth + 2
    strides = 1 if placing.plate <= 3 else (camp.plates[0].depth + _STRIDE) // (_STRIDE + 1) + 1
    return (left + right) // 2, row + ahead * (strides * (_STRIDE + 1) - 1)
