"""What one side's guns can do to a figure on each square of the field. It is rougher than an aim."""

import math
from functools import lru_cache
from typing import Final, NamedTuple

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from tumbledown.games.brick_battles.artillery import aiming, ballistics
from tumbledown.games.brick_battles.artillery.line_of_fire import FALLING_REACH, PROPS, Cover, landing
from tumbledown.games.brick_battles.battlefield.field import BRICK, Field
from tumbledown.games.brick_battles.battlefield.pieces import Rank, Stance
from tumbledown.games.brick_battles.bots.routes import Grid, wet_squares
from tumbledown.games.brick_battles.view import Gun

RANKS: Final[tuple[Rank, ...]] = ("soldier", "henchman")
_STANCES: Final[tuple[Stance, ...]] = ("one-leg", "two-legs", "swimming")
_PROPPED: Final = np.array([[aiming.figure_target("", 0, 0, stance).propped] for stance in _STANCES[:2]])
_RANGE_STEP: Final = 4.0  # centimetres
_LONGEST_SHADOW: Final = 45.0  # centimetres
# A wall leaves at least this much of a flat shot's chance, since its bricks are thrown.
_THROWN: Final = 0.65
# A power plant is this much easier to hit than the figure that it would fall on.
_CRUSHED: Final = 3.0


class Sights(NamedTuple):
    """From one gun to each square: the bearing in radians, the distance in centimetres, how the best shot
    comes down there, and its `chance` against each of the `RANKS`.
    """

    bearing: Grid
    distance: Grid
    descent: Grid
    roll: Grid
    chance: Grid


class Danger:
    """Each array has a row for each gun."""

    def __init__(self, field: Field, guns: tuple[Gun, ...], cover: tuple[Cover, ...]) -> None:
        sights = [_sights(field, gun) for gun in guns]
        self.bearing = np.array([each.bearing for each in sights])
        self.distance = np.array([each.distance for each in sights])
        chances = [_chances(field, gun, () if gun.kind == "cannon" else cover) for gun in guns]
        self.chance = {rank: np.array([each[row] for each in chances]) for row, rank in enumerate(RANKS)}
        self._scatter = math.radians(max(guns[0].scatter, 1))

    def shared(self, ones: NDArray[np.intp], others: NDArray[np.intp]) -> Grid:
        """By gun, one and other: how much of its chance against the other a shot at the one keeps."""
        aside = (self.bearing[:, ones, None] - self.bearing[:, None, others]) / self._scatter
        away = self.distance[:, ones, None]
        beyond = (away - self.distance[:, None, others]) / (0.22 * away + 1)
        kept: Grid = np.exp(-0.5 * (aside * aside + beyond * beyond))
        return kept


danger_from = lru_cache(maxsize=8)(Danger)


@lru_cache(maxsize=32)
def _chances(field: Field, gun: Gun, cover: tuple[Cover, ...]) -> Grid:
    chance = _sights(field, gun).chance.copy()
    for box in cover:
        squares, factors = _shadow(field, gun, box)
        chance[:, squares] *= factors
    return np.minimum(chance, 0.95)


@lru_cache(maxsize=32)
def _sights(field: Field, gun: Gun) -> Sights:
    y, x = np.divmod(np.arange(field.width * field.length), field.width)
    across, along = (x + 0.5) * BRICK - gun.muzzle[0], (y + 0.5) * BRICK - gun.muzzle[1]
    distance = np.hypot(across, along)
    anywhere = replace(gun, id="", side=0, seat=0, number=0, muzzle=(0, 0, gun.muzzle[2]))
    ranges, *columns = _by_range(anywhere, BRICK * math.hypot(field.width, field.length))
    descent, roll, *standing, swimming = (np.interp(distance, ranges, column) for column in columns)
    bearing = np.arctan2(across, -along if gun.side else along)
    return Sights(bearing, distance, descent, roll, np.where(wet_squares(field), swimming, standing))


@lru_cache(maxsize=16)
def _by_range(gun: Gun, furthest: float) -> Grid:
    """Rows of the range, the descent, the roll, and the chance against each stance in the open."""
    rows = []
    for away in np.arange(1, furthest + _RANGE_STEP, _RANGE_STEP).tolist():
        aims = [aiming.aim_at(gun, aiming.figure_target("", 0, away, s), (), rolling=True) for s in _STANCES]
        fire = aims[0].fire
        comes_down = landing(gun, fire.elevation, ballistics.speed_of(gun, fire.power))
        rows.append((away, *comes_down, *(aim.chance for aim in aims)))
    return np.array(rows).T


@lru_cache(maxsize=512)
def _shadow(field: Field, gun: Gun, box: Cover) -> tuple[NDArray[np.intp], Grid]:
    """The squares that a box shelters, props or could fall on, with a factor for each rank's chance."""
    sights, (x, y, _), ahead = _sights(field, gun), gun.muzzle, -1 if gun.side else 1
    nearest = math.hypot(max(box.left - x, 0, x - box.right), max(box.near - y, 0, y - box.far))
    bearings = [
        math.atan2(i - x, (j - y) * ahead) for i in (box.left, box.right) for j in (box.near, box.far)
    ]
    low, high = min(bearings), max(bearings)
    in_line = (low < sights.bearing) & (sights.bearing < high) & (high - low < 2)
    squares = np.flatnonzero(in_line & (sights.distance > nearest - BRICK))
    gap = sights.distance[squares] - nearest
    squares, gap = squares[gap < _LONGEST_SHADOW], gap[gap < _LONGEST_SHADOW]
    descent, roll = sights.descent[squares], sights.roll[squares]
    # The stretch of ground on which a shot can land and hit, with the box and without it.
    overhead = 4.5 / descent + 0.7
    stretch = (overhead + np.minimum(gap - 0.7 * box.height / descent, roll)) / (overhead + roll)
    factor = np.clip(stretch, 0.1, 1) ** 0.55
    if box.is_bricks:
        factor = np.maximum(factor, _THROWN * (gap < FALLING_REACH) * (descent < 1))
    if box.target:
        factor[gap < box.far - box.near + FALLING_REACH / 2] = _CRUSHED
    return squares, np.where(gap < 0, _PROPPED if box.height > PROPS else np.ones((2, 1)), factor)
