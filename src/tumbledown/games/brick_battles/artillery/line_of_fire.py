"""The chance that a shot fells a target, by ballistics. Its numbers are matched to simulated shots."""

import math
from collections.abc import Iterable
from typing import Final, NamedTuple

from tumbledown.games.brick_battles.battlefield.field import BRICK
from tumbledown.games.brick_battles.battlefield.sizes import SIZES
from tumbledown.games.brick_battles.battlefield.walls import WALL_HEIGHT
from tumbledown.games.brick_battles.view import Gun
from tumbledown.physics import GRAVITY

# Centimetres. A wall's bricks are thrown this far behind it, and a power plant falls half as far.
FALLING_REACH: Final = 10.0
# Centimetres. Anything this high, just behind a figure, can keep it on its feet.
PROPS: Final = 2.8
# Centimetres from a figure's middle, at which a ball touches its front.
FACE: Final = 1.2
# Centimetres. A shot that would just miss can still throw a wall's bricks at its target.
_THROWN_ASIDE: Final = 0.3
# The share of its speed with which even a falling shot pushes sideways, by glancing off a shoulder.
_GLANCE: Final = 0.1


class Target(NamedTuple):
    """`rolled` is the share of rolling shots that fell it, and `propped` the share of any that still do with
    something behind it. So do half of those at a level speed of `sturdiness` cm/s. A rolling shot is too slow
    for it in its last `shrugs` centimetres.
    """

    id: str
    x: float
    y: float
    half_width: float
    height: float
    rolled: float
    sturdiness: float
    propped: float
    shrugs: float


class Cover(NamedTuple):
    """A box standing on the ground, in centimetres. A power plant is a `target` too."""

    left: float
    near: float
    right: float
    far: float
    height: float
    target: Target | None = None
    is_fixed: bool = False

    @property
    def is_bricks(self) -> bool:
        """Whether a shot throws it at whoever is behind."""
        return self.height <= WALL_HEIGHT + 0.1 and not self.is_fixed


def landing(gun: Gun, elevation: float, speed: float) -> tuple[float, float]:
    """The slope at which a shot comes down, and how many centimetres it then bounces and rolls."""
    rise = math.radians(elevation)
    level, fall = (
        speed * math.cos(rise),
        math.sqrt((speed * math.sin(rise)) ** 2 + 2 * GRAVITY * gun.muzzle[2]),
    )
    return fall / level, level * (0.00033 * fall + 0.00019 * level)


class LineOfFire:
    """`hurdles` are how far along it each thing in the way is, its height, and whether it would be thrown
    at the target. `crusher` is a power plant that would fall on the target.
    """

    def __init__(self, gun: Gun, target: Target, cover: Iterable[Cover]) -> None:
        self.gun, self.target = gun, target
        x, y, _ = gun.muzzle
        dx, dy = target.x - x or 1e-9, target.y - y or 1e-9
        self.distance = distance = max(math.hypot(dx, dy), 0.1)
        self.heading = math.degrees(math.atan2(dy, dx)) % 360
        self.hurdles: list[tuple[float, float, bool]] = []
        self.crusher: Target | None = None
        self._topples, self.half_width = 0.95, target.half_width + SIZES.ball_radius
        for box in cover:
            left, near, right, far, height, plant, _ = box
            a, b, c, d = (left - x) / dx, (right - x) / dx, (near - y) / dy, (far - y) / dy
            if a > b:
                a, b = b, a
            if c > d:
                c, d = d, c
            enter, leave = a if a > c else c, b if b < d else d
            if enter >= leave or leave <= 0:
                continue
            if leave < 1:
                thrown = box.is_bricks and (1 - leave) * distance < FALLING_REACH
                self.hurdles.append((leave * distance, height, thrown))
                if thrown:
                    self.half_width = target.half_width + SIZES.ball_radius + _THROWN_ASIDE
                if plant and (1 - leave) * distance < FALLING_REACH / 2:
                    self.crusher = plant
            elif 0 < (enter - 1) * distance < BRICK and height > PROPS:
                self._topples = 0.95 * target.propped

    def across(self, heading: float) -> float:
        """The chance that a shot goes neither left nor right of the target."""
        aside = self.distance * math.radians((heading - self.heading + 180) % 360 - 180)
        half = self.half_width
        scale = math.sqrt(2) * self.distance * math.radians(self.gun.scatter) + 1e-3
        return (math.erf((aside + half) / scale) - math.erf((aside - half) / scale)) / 2

    def along(self, elevation: float, speed: float, stray: float = 1) -> float:
        """The chance that a shot in line with the target fells it, with `stray` times the gun's scatter."""
        gun, target, distance = self.gun, self.target, self.distance
        slope = math.tan(math.radians(elevation))
        secant, level = 1 + slope * slope, speed * math.cos(math.radians(elevation))

        def passes_above(away: float, height: float) -> float:
            fall = GRAVITY * away * away * secant / (2 * speed * speed)
            spread = 1e-3 + stray * math.hypot(
                (away * secant - 2 * fall * slope) * math.radians(gun.scatter),
                2 * fall / speed * gun.speed_scatter,
            )
            return (1 + math.erf((gun.muzzle[2] + away * slope - fall - height) / spread / math.sqrt(2))) / 2

        descent, roll = landing(gun, elevation, speed)
        arrives = passes_above(max(distance - FACE - max(roll - target.shrugs, 0), 0.1), SIZES.ball_radius)
        for away, height, thrown in self.hurdles:
            clears = height - 1.6 - max(level - 200, 0) / 70 if thrown else height + SIZES.ball_radius
            arrives = min(arrives, passes_above(away, max(clears, SIZES.ball_radius)))
        over = passes_above(distance, target.height + SIZES.ball_radius + 0.7 * descent)
        force = 1 / (1 + (target.sturdiness / (level + _GLANCE * speed)) ** 2)
        flies = min(arrives, passes_above(max(distance - FACE, 0.1), SIZES.ball_radius))
        hits = max(flies - over, 0) + target.rolled * max(arrives - max(flies, over), 0)
        return hits * force * self._topples

    def rolling_range(self, elevation: float, speed: float) -> float:
        """Where such a shot should land: a little past the middle of the stretch that fells the target."""
        descent, roll = landing(self.gun, elevation, speed)
        nearest = max(
            [self.distance - max(roll - self.target.shrugs, 0)]
            + [away + 0.6 * height / descent for away, height, _ in self.hurdles]
        )
        return (0.8 * nearest + 1.2 * (self.distance + self.target.height / descent + 0.7)) / 2
