"""A good aim at a target, and its chance under the gun's scatter: by ballistics, with no trial shots."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Final, NamedTuple

from msgspec.structs import replace

from tumbledown.games.brick_battles.actions import Fire
from tumbledown.games.brick_battles.artillery import ballistics
from tumbledown.games.brick_battles.battlefield.field import BRICK, COURSE, Area, Field, centre_of
from tumbledown.games.brick_battles.battlefield.ground import covers
from tumbledown.games.brick_battles.battlefield.pieces import (
    Board,
    Brick,
    DefensiveWall,
    Figure,
    PowerPlant,
    Stance,
)
from tumbledown.games.brick_battles.battlefield.sizes import SIZES
from tumbledown.games.brick_battles.battlefield.walls import WALL_HEIGHT
from tumbledown.games.brick_battles.view import Gun
from tumbledown.physics import GRAVITY

_LOBS: Final = (30.0, 50.0)
_TALL: Final = SIZES.torso[2] + SIZES.one_leg[2]
# Matched to simulated shots: a target's half width and height, the share of hard hits that topple it, and the
# level speed, in cm/s, at which a hit does so half as often.
_BUILDS: Final[dict[Stance, tuple[float, float, float, float]]] = {
    "one-leg": (0.75, _TALL, 1.0, 12.0),
    "two-legs": (0.75, _TALL, 0.85, 60.0),
    "swimming": (0.75, SIZES.torso[2], 0.85, 60.0),
}
# The share of its speed with which even a falling shot pushes sideways, by glancing off a shoulder.
_GLANCE: Final = 0.1
_PLANT: Final = (SIZES.plant_height, 0.8, 60.0)
# A flat shot that lands up to this many centimetres short still skips into its target.
_SKIP: Final = 16.0
# Centimetres. A shot that hits a wall's top course throws it at whoever is close behind.
_FLYING_BRICKS: Final = 8.0


class Target(NamedTuple):
    id: str
    x: float
    y: float
    half_width: float
    height: float
    topples: float
    sturdiness: float


class Cover(NamedTuple):
    """A box standing on the ground, in centimetres."""

    left: float
    near: float
    right: float
    far: float
    height: float


class Aim(NamedTuple):
    chance: float
    fire: Fire


def target_of(piece: Figure | PowerPlant) -> Target:
    if isinstance(piece, Figure):
        return Target(piece.id, *centre_of(piece.at), *_BUILDS[piece.stance])
    half_width = piece.area.width * BRICK / 2 - SIZES.plant_inset
    return Target(piece.id, *piece.area.centre, half_width, *_PLANT)


def cover_on(field: Field, board: Board) -> tuple[Cover, ...]:
    return _cover(field, board.bricks, board.defensive_walls, board.power_plants)


@lru_cache(maxsize=64)
def _cover(
    field: Field, bricks: tuple[Brick, ...], panels: tuple[DefensiveWall, ...], plants: tuple[PowerPlant, ...]
) -> tuple[Cover, ...]:
    boxes = [(camp.tower, field.tower_height) for camp in field.camps]
    boxes += [(plant.area, SIZES.plant_height) for plant in plants if not plant.out]
    boxes += [(panel.area, SIZES.defensive_wall[2]) for panel in panels]
    heights: dict[tuple[int, int], float] = {}
    for brick in bricks:
        if brick.kind == "wall":
            for square in covers(brick):
                heights[square] = max(heights.get(square, 0), brick.pose.position[2] + COURSE / 2)
    for (x, y), height in sorted(heights.items()):
        if heights.get((x - 1, y)) != height:
            width = 1
            while heights.get((x + width, y)) == height:
                width += 1
            boxes.append((Area(x, y, width, 1), height))
    return tuple(
        Cover(a.x * BRICK, a.y * BRICK, (a.x + a.width) * BRICK, (a.y + a.depth) * BRICK, height)
        for a, height in boxes
    )


def aim_at(gun: Gun, target: Target, cover: tuple[Cover, ...]) -> Aim:
    """The arc most likely to knock the target over."""
    # These two change during a turn and don't affect the aim, so they are kept out of the cache's key.
    return _aim_at(replace(gun, status="ready", forfeits=()), target, cover)


@lru_cache(maxsize=2048)
def _aim_at(gun: Gun, target: Target, cover: tuple[Cover, ...]) -> Aim:
    x, y, muzzle = gun.muzzle
    distance = max(math.hypot(target.x - x, target.y - y), 0.1)
    hurdles = list(_hurdles(x, y, target, distance, cover))
    best, best_elevation, best_speed = -1.0, 45.0, gun.slowest
    for height in (0.45, 0.95) if hurdles else (0.45,):
        for elevation, speed in _arcs(gun, distance, height * target.height - muzzle, bool(hurdles)):
            chance = _height_chance(gun, target, distance, elevation, speed, hurdles)
            chance /= 1 + (target.sturdiness / (speed * (math.cos(math.radians(elevation)) + _GLANCE))) ** 2
            if chance > best:
                best, best_elevation, best_speed = chance, elevation, speed
    spread = distance * math.radians(gun.scatter) + 1e-3
    across = math.erf((target.half_width + SIZES.ball_radius) / (spread * math.sqrt(2)))
    heading, power = ballistics.heading_to(gun, target.x, target.y), ballistics.power_of(gun, best_speed)
    fire = Fire(gun.id, round(heading, 2), round(best_elevation, 2), round(power, 4))
    return Aim(max(best, 0) * across * target.topples, fire)


def likeliest(gun: Gun, pieces: Iterable[Figure | PowerPlant], cover: tuple[Cover, ...]) -> Aim:
    return max((aim_at(gun, target_of(piece), cover) for piece in pieces), key=lambda aim: aim.chance)


def _arcs(gun: Gun, distance: float, rise: float, obstructed: bool) -> Iterator[tuple[float, float]]:
    """Elevations and speeds worth trying. In the open, the flattest is always the surest."""
    low, high = ballistics.ELEVATION.low, ballistics.ELEVATION.high
    speed = ballistics.speed_for(distance, rise, low) or math.inf
    if speed > gun.fastest:
        for elevation in ballistics.elevations_for(distance, rise, gun.fastest)[:1]:
            yield elevation, gun.fastest
    else:
        yield low, max(speed, gun.slowest)
    if speed < gun.slowest:
        for elevation in ballistics.elevations_for(distance, rise, gun.slowest)[1:]:
            yield min(elevation, high), gun.slowest
    for elevation in _LOBS if obstructed else ():
        lob = ballistics.speed_for(distance, rise, elevation)
        if lob and gun.slowest <= lob <= gun.fastest:
            yield elevation, lob


def _hurdles(
    x: float, y: float, target: Target, distance: float, cover: Sequence[Cover]
) -> Iterator[tuple[float, float]]:
    """How far along the line of fire each thing in the way is, and the height that clears it."""
    dx, dy = target.x - x or 1e-9, target.y - y or 1e-9
    for left, near, right, far, height in cover:
        a, b, c, d = (left - x) / dx, (right - x) / dx, (near - y) / dy, (far - y) / dy
        enter, leave = max(min(a, b), min(c, d)), min(max(a, b), max(c, d))
        if 0 < leave < 1 and enter < leave:
            thrown = height <= WALL_HEIGHT + 0.1 and (1 - leave) * distance < _FLYING_BRICKS
            yield leave * distance, height + (-COURSE if thrown else SIZES.ball_radius)


def _height_chance(
    gun: Gun,
    target: Target,
    distance: float,
    elevation: float,
    speed: float,
    hurdles: Sequence[tuple[float, float]],
) -> float:
    """The chance that a shot on the right heading is at the target's height when it gets there."""
    slope = math.tan(math.radians(elevation))
    secant = 1 + slope * slope
    fall = GRAVITY * distance * distance * secant / (2 * speed * speed)
    height = gun.muzzle[2] + distance * slope - fall
    descent = max(2 * fall / distance - slope, 0.01)
    spread = 1e-3 + math.hypot(
        (distance * secant - 2 * fall * slope) * math.radians(gun.scatter),
        2 * fall / speed * gun.speed_scatter,
    )
    # Steep shots come down on a head or bounce where they land; only flat ones carry a figure over.
    flatness = 1 / (1 + descent * descent)
    low, high = -_SKIP * descent * flatness**2, target.height + SIZES.ball_radius + 0.9 * descent
    for along, clears in hurdles:
        short = clears - gun.muzzle[2] - ballistics.rise_at(along, elevation, speed)
        low = max(low, height + short * distance / along)
    scale = spread * math.sqrt(2)
    return max(math.erf((high - height) / scale) - math.erf((low - height) / scale), 0) / 2
