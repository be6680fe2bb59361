"""The guns, and the parabola that a shot follows. Angles are in degrees."""

import math
from typing import Final

from tumbledown.core.offers import Range
from tumbledown.games.brick_battles.battlefield.field import BRICK, Field, Square, centre_of
from tumbledown.games.brick_battles.events import GunKind
from tumbledown.games.brick_battles.view import Gun
from tumbledown.physics import GRAVITY, Vector

HEADING: Final = Range(0, 360)
ELEVATION: Final = Range(15, 88)
POWER: Final = Range(0, 1)

# A Cannon's least speed, as a share of its greatest.
CANNON_LEAST_SPEED: Final = 0.3
# Full power carries this many times the field's diagonal.
_OVERSHOOT: Final = 1.25
# The error in speed, in cm/s, that goes with each degree of scatter.
SPEED_SCATTER: Final = 5.0
# Centimetres: above the tower for a launcher, and clear of the crew's head for the others.
_MUZZLE: Final[dict[GunKind, float]] = {"launcher": 1.5, "turret": 5.2, "cannon": 4.8}


def muzzle_of(field: Field, kind: GunKind, square: Square) -> Vector:
    x, y = centre_of(square)
    return (
        round(x, 2),
        round(y, 2),
        round(_MUZZLE[kind] + (field.tower_height if kind == "launcher" else 0), 2),
    )


def speeds_of(field: Field, least: float) -> tuple[float, float]:
    """The least, which is that share of the greatest, and the greatest, in cm/s."""
    fastest = math.sqrt(GRAVITY * _OVERSHOOT * BRICK * math.hypot(field.width, field.length))
    return round(fastest * least, 0), round(fastest, 0)


def speed_of(gun: Gun, power: float) -> float:
    return gun.slowest + power * (gun.fastest - gun.slowest)


def power_of(gun: Gun, speed: float) -> float:
    return (speed - gun.slowest) / (gun.fastest - gun.slowest)


def velocity_of(heading: float, elevation: float, speed: float) -> Vector:
    turn, rise = math.radians(heading), math.radians(elevation)
    level = speed * math.cos(rise)
    return level * math.cos(turn), level * math.sin(turn), speed * math.sin(rise)


def heading_to(gun: Gun, x: float, y: float) -> float:
    return math.degrees(math.atan2(y - gun.muzzle[1], x - gun.muzzle[0])) % 360


def speed_for(distance: float, rise: float, elevation: float) -> float | None:
    """The speed at which a shot passes through a point, if one does at this elevation."""
    slope = math.tan(math.radians(elevation))
    drop = distance * slope - rise
    return distance * math.sqrt(GRAVITY * (1 + slope * slope) / (2 * drop)) if drop > 0 else None


def elevations_for(distance: float, rise: float, speed: float) -> list[float]:
    """The flat and the steep elevation at which a shot passes through a point, if it is in range."""
    square = speed * speed
    spare = square * square - GRAVITY * (GRAVITY * distance * distance + 2 * rise * square)
    roots = (-math.sqrt(spare), math.sqrt(spare)) if spare >= 0 else ()
    return [math.degrees(math.atan2(square + root, GRAVITY * distance)) for root in roots]


def rise_at(distance: float, elevation: float, speed: float) -> float:
    """A shot's height above its muzzle, that far away."""
    slope = math.tan(math.radians(elevation))
    return distance * slope - GRAVITY * distance * distance * (1 + slope * slope) / (2 * speed * speed)
