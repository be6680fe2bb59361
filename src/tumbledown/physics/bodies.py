"""What a scene is made of."""

from typing import Final, Literal, TypeAlias

from msgspec import Struct

from tumbledown.physics.pose import Pose, Vector

GRAVITY: Final = 981.0


class Box(Struct, frozen=True):
    """`size` is whole edge lengths. `centre` is in the body's own frame."""

    size: Vector
    centre: Vector = (0.0, 0.0, 0.0)


class Ball(Struct, frozen=True):
    radius: float


class Material(Struct, frozen=True):
    """Two bodies in contact use the mean of their friction, and of their restitution.

    Damping is the share of speed lost each second. Without it a ball rolls for ever.
    """

    friction: float = 0.3
    restitution: float = 0.3
    linear_damping: float = 0.0
    angular_damping: float = 0.0


Motion: TypeAlias = Literal["fixed", "held", "resting", "moving", "projectile"]


class Body(Struct, frozen=True):
    """One rigid piece. A tuple of boxes is a compound, with its mass spread by volume.

    | motion | |
    |---|---|
    | `fixed` | never moves |
    | `held` | fixed, until a hit's impulse (kg·cm/s) passes `hold`, or all that it `rests_on` is freed |
    | `resting` | asleep where it lies until something touches it, even in mid-air |
    | `moving` | awake from the start: dropped, or left to settle |
    | `projectile` | moving, and swept so that it can't pass through anything. Use few |

    What a hit has to spare after freeing a held body frees those joined to it by `rests_on`, nearest first.
    A body's `leverage` multiplies its impulse against a hold, and against nothing else.
    """

    id: str
    shape: Box | Ball | tuple[Box, ...]
    pose: Pose
    motion: Motion = "resting"
    mass: float = 0.004
    material: Material = Material()
    velocity: Vector = (0.0, 0.0, 0.0)
    hold: float = 0.0
    rests_on: tuple[str, ...] = ()
    leverage: float = 1.0
