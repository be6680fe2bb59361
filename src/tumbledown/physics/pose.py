"""Where a body is, and how it is turned."""

import math
from typing import TypeAlias

from msgspec import Struct

Vector: TypeAlias = tuple[float, float, float]
Quaternion: TypeAlias = tuple[float, float, float, float]  # x, y, z, w


class Pose(Struct, frozen=True, array_like=True):
    """In JSON, `[[x, y, z], [x, y, z, w]]`."""

    position: Vector
    rotation: Quaternion = (0.0, 0.0, 0.0, 1.0)

    @classmethod
    def upright(cls, x: float, y: float, z: float, yaw: float = 0) -> "Pose":
        """Turned `yaw` degrees anticlockwise, seen from above."""
        half = math.radians(yaw) / 2
        return cls((x, y, z), (0.0, 0.0, math.sin(half), math.cos(half)))

    def turn(self, vector: Vector) -> Vector:
        """One of the body's own directions, in the world."""
        x, y, z, w = self.rotation
        a, b, c = vector
        i, j, k = 2 * (y * c - z * b), 2 * (z * a - x * c), 2 * (x * b - y * a)
        return a + w * i + y * k - z * j, b + w * j + z * i - x * k, c + w * k + x * j - y * i

    def tilt(self) -> float:
        """Degrees between the body's own Z and the vertical."""
        x, y, _, _ = self.rotation
        return math.degrees(math.acos(max(-1.0, 1 - 2 * (x * x + y * y))))

    def is_sound(self) -> bool:
        """Whether it is finite with a unit rotation, as any pose read from a record must be."""
        return math.hypot(*self.position) < 1e6 and abs(math.hypot(*self.rotation) - 1) < 1e-3
