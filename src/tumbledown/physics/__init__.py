"""Rigid bodies in; resting poses, strikes and a trajectory out.

Z is up. Units are centimetres, kilograms and seconds. The engine is imported by the first `simulate`.
`simulate`, `Body`, `Box`, `Ball`, `Material`, `Pose` and `Outcome` are public, and must keep working.
"""

from collections.abc import Sequence

from tumbledown.physics.bodies import GRAVITY, Ball, Body, Box, Material
from tumbledown.physics.outcome import Outcome, Strike
from tumbledown.physics.pose import Pose, Quaternion, Vector
from tumbledown.physics.trajectory import Impact, Track, Trajectory

__all__ = [
    "GRAVITY",
    "Ball",
    "Body",
    "Box",
    "Impact",
    "Material",
    "Outcome",
    "Pose",
    "Quaternion",
    "Strike",
    "Track",
    "Trajectory",
    "Vector",
    "simulate",
]


def simulate(
    bodies: Sequence[Body],
    *,
    film: bool = False,
    most_seconds: float = 6,
    overlapping: bool = False,
) -> Outcome:
    """Run until everything rests, or for `most_seconds`. A body that falls well below z = 0 is gone.

    `film` adds the trajectory, and changes nothing else. Say `overlapping` if resting bodies may reach into
    each other: they are then put to sleep before any time passes, so that they don't push each other awake.
    """
    from tumbledown.physics.simulation import Simulation

    return Simulation(bodies, film).run(most_seconds, overlapping)
