"""How big the pieces are, in centimetres. The physics engine and the page both build them from these."""

from typing import Final

from msgspec import Struct

from tumbledown.games.brick_battles.battlefield.field import BRICK, COURSE
from tumbledown.physics import Vector

WALL_LENGTH: Final = 4  # squares
DEFENSIVE_WALL_LENGTH: Final = 3  # squares


class Sizes(Struct, frozen=True):
    """Boxes are (across, front to back, up). A figure is a `torso` on legs, and a swimmer a torso alone.

    A power plant is `plant_inset` smaller than its area on every edge.
    """

    brick: float = BRICK
    course: float = COURSE
    wall_length: int = WALL_LENGTH
    torso: Vector = (1.48, 0.8, 2.4)
    one_leg: Vector = (0.8, 0.8, 1.6)
    two_legs: Vector = (1.48, 1.1, 1.6)
    defensive_wall: Vector = (DEFENSIVE_WALL_LENGTH * BRICK - 0.12, 1.0, 4.4)
    plant_height: float = 7.0
    plant_inset: float = 0.3
    ball_radius: float = 0.5


SIZES: Final = Sizes()


def brick_size(length: int) -> Vector:
    """Slightly smaller than its squares, as a real brick is, so that neighbours don't rub."""
    return length * BRICK - 0.02, BRICK - 0.02, COURSE
