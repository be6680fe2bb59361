"""A good aim at a target, and its chance under the gun's scatter: by ballistics, with no trial shots."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Final, NamedTuple

from msgspec.structs import replace

from tumbledown.games.brick_battles.actions import Fire
from tumbledown.games.brick_battles.artillery import ballistics
from tumbledown.games.brick_battles.artillery.line_of_fire import FACE, Cover, LineOfFire, Target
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
from tumbledown.games.brick_battles.view import Gun

__all__ = ["Aim", "Cover", "aim_at", "cover_on", "likeliest", "target_of"]

_LOBS: Final = (30.0, 50.0)
_TALL: Final = SIZES.torso[2] + SIZES.one_leg[2]
# The fields of a `Target`, from `half_width` on.
_BUILDS: Final[dict[Stance, tuple[float, float, float, float, float, float]]] = {
    "one-leg": (0.75, _TALL, 0.85, 30.0, 0.75, 2.0),
    "two-legs": (0.75, _TALL, 0.75, 50.0, 0.45, 3.0),
    "swimming": (0.75, SIZES.torso[2], 0.9, 50.0, 0.75, 2.0),
}
_PLANT: Final = (SIZES.plant_height, 0.8, 90.0, 1.0, 20.0)
# The share of a power plant's falls that take a figure behind it.
_CRUSHES: Final = 0.85


class Aim(NamedTuple):
    chance: float
    fire: Fire


def target_of(piece: Figure | PowerPlant) -> Target:
    if isinstance(piece, Figure):
        return figure_target(piece.id, *centre_of(piece.at), piece.stance)
    half_width = piece.area.width * BRICK / 2 - SIZES.plant_inset
    return Target(piece.id, *piece.area.centre, half_width, *_PLANT)


def figure_target(name: str, x: float, y: float, stance: Stance) -> Target:
    return Target(name, x, y, *_BUILDS[stance])


def cover_on(field: Field, board: Board) -> tuple[Cover, ...]:
    return _cover(field, board.bricks, board.defensive_walls, board.power_plants)


@lru_cache(maxsize=256)  # room for each of a server's battles
def _cover(
    field: Field, bricks: tuple[Brick, ...], panels: tuple[DefensiveWall, ...], plants: tuple[PowerPlant, ...]
) -> tuple[Cover, ...]:
    boxes = [(camp.tower, field.tower_height) for camp in field.camps]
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
    standing = [_box(plant.area, SIZES.plant_height, target_of(plant)) for plant in plants if not plant.out]
    fixed = [_box(area, field.fixed_wall_height)._replace(is_fixed=True) for area in field.fixed_walls]
    return (*(_box(area, height) for area, height in boxes), *standing, *fixed)


def _box(area: Area, height: float, target: Target | None = None) -> Cover:
    x, y = area.x * BRICK, area.y * BRICK
    return Cover(x, y, x + area.width * BRICK, y + area.depth * BRICK, height, target)


def aim_at(gun: Gun, target: Target, cover: tuple[Cover, ...], *, rolling: bool = False) -> Aim:
    """The arc most likely to knock the target over. A `rolling` one may land short, and roll on into it."""
    return _aim_at(at_rest(gun), target, cover, rolling)


def at_rest(gun: Gun) -> Gun:
    """Without what changes during a turn and doesn't affect the aim, for the key of a cache."""
    return replace(gun, status="ready", forfeits=())


@lru_cache(maxsize=2048)
def _aim_at(gun: Gun, target: Target, cover: tuple[Cover, ...], rolling: bool) -> Aim:
    line, muzzle = LineOfFire(gun, target, cover), gun.muzzle[2]
    lobs = _LOBS if line.hurdles else _LOBS[1:] if rolling else ()
    arcs = [
        arc
        for height in ((0.45, 0.95) if line.hurdles else (0.45,))
        for arc in _arcs(gun, line.distance, height * target.height - muzzle, lobs)
    ]
    if rolling:
        for elevation, speed in arcs[:3]:
            short = max(line.rolling_range(elevation, speed), 0.1)
            arcs += _arcs(gun, short, SIZES.ball_radius - muzzle, [elevation] * (elevation in _LOBS))
    chance, elevation, speed = max(
        ((line.along(*arc), *arc) for arc in arcs), default=(0.0, 45.0, gun.slowest)
    )
    fire = Fire(
        gun.id, round(line.heading, 2), round(elevation, 2), round(ballistics.power_of(gun, speed), 4)
    )
    aim = Aim(chance * line.across(line.heading), fire)
    if line.crusher and (falls := _aim_at(gun, line.crusher, cover, rolling)).chance * _CRUSHES > aim.chance:
        return Aim(falls.chance * _CRUSHES, falls.fire)
    return aim


def likeliest(gun: Gun, pieces: Iterable[Figure | PowerPlant], cover: tuple[Cover, ...]) -> Aim:
    gun = at_rest(gun)
    return max((_aim_at(gun, target_of(piece), cover, False) for piece in pieces), key=lambda aim: aim.chance)


def _arcs(gun: Gun, distance: float, rise: float, lobs: Iterable[float]) -> Iterator[tuple[float, float]]:
    """Elevations and speeds through a point: the flattest, a steep one if that overshoots, and the `lobs`."""
    low, high = ballistics.ELEVATION.low, ballistics.ELEVATION.high
    speed = ballistics.speed_for(distance, rise, low) or math.inf
    if speed > gun.fastest:
        for elevation in ballistics.elevations_for(distance, rise, gun.fastest)[:1]:
            yield min(elevation, high), gun.fastest
    else:
        yield low, max(speed, gun.slowest)
    if speed < gun.slowest:
        # At the target's middle, it would come down flat on a figure's head.
        for elevation in ballistics.elevations_for(max(distance - 0.9 * FACE, 0.1), rise, gun.slowest)[1:]:
            yield min(elevation, high), gun.slowest
    for elevation in lobs:
        lob = ballistics.speed_for(distance, rise, elevation)
        if lob and gun.slowest <= lob <= gun.fastest:
            yield elevation, lob
