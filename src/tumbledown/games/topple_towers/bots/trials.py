"""Trial flicks in the physics engine: what a fan of bombs does to a tower of each height, on each site.

The trials have no wobble, so one set serves every hand. They are kept in the cache folder.
"""

import math
import zlib
from functools import lru_cache
from pathlib import Path
from typing import BinaryIO, Final

import msgspec
from msgspec import Struct

from tumbledown.core.cache import CacheFile
from tumbledown.core.folders import cache_folder
from tumbledown.games.topple_towers.house_rules import Rules
from tumbledown.games.topple_towers.layout import bomb_point, direction_to, level_z, site_point
from tumbledown.games.topple_towers.rules.aiming import launch_speed
from tumbledown.games.topple_towers.rules.flick_physics import flick_scene
from tumbledown.games.topple_towers.rules.judging import judge
from tumbledown.games.topple_towers.state import Die
from tumbledown.physics import Pose, simulate

# Raise this when the scene, the engine or the trials change.
VERSION: Final = 4
# The bomb's speeds on arrival, in cm/s.
ARRIVALS: Final = (110.0, 160.0, 220.0)
RAYS: Final = 13
# No bomb whose path passes further than this from a tower's centre touches it.
_REACH: Final = 1.95


class Fan(Struct, frozen=True):
    """Bombs from the left at one site. Each ray stands for a sector `step` degrees wide.

    `left[height - 1][arrival][ray]` is how many of the tower's dice still stood.
    """

    direction: float
    step: float
    length: float
    left: tuple[tuple[tuple[int, ...], ...], ...]

    def edge(self, ray: int) -> float:
        """The direction at which a ray's sector begins."""
        return self.direction + (ray - RAYS / 2) * self.step


def fans_for(rules: Rules) -> tuple[Fan, ...]:
    """One fan for each site, from the flicker's left to right. From the right, all is mirrored."""
    return _fans(float(rules.distance), rules.towers, rules.height, cache_folder())


@lru_cache(maxsize=32)
def _fans(distance: float, towers: int, height: int, folder: Path) -> tuple[Fan, ...]:
    path = folder / "topple-towers" / f"trials-v{VERSION}-{distance}in-{towers}x{height}.json.z"
    rules = Rules(distance=distance, pool=towers * height, towers=towers, height=height)
    return CacheFile(path, _read, _write).get(
        lambda: tuple(_measure(rules, site) for site in reversed(range(towers)))
    )


def _read(file: BinaryIO) -> tuple[Fan, ...]:
    # The compression's checksum catches any damage.
    return msgspec.json.decode(zlib.decompress(file.read()), type=tuple[Fan, ...])


def _write(file: BinaryIO, fans: tuple[Fan, ...]) -> None:
    file.write(zlib.compress(msgspec.json.encode(fans)))


def _measure(rules: Rules, site: int) -> Fan:
    start, target = bomb_point(rules, 0, "left"), site_point(rules, 1, site)
    direction, length = direction_to(0, start, target), math.dist(start, target)
    step = 2 * math.degrees(math.asin(_REACH / length)) / RAYS
    rays = [direction + (ray - RAYS // 2) * step for ray in range(RAYS)]
    left = tuple(
        tuple(
            tuple(_trial(rules, site, height, ray, launch_speed(length, arrival)) for ray in rays)
            for arrival in ARRIVALS
        )
        for height in range(1, rules.height + 1)
    )
    return Fan(direction, step, length, left)


def _trial(rules: Rules, site: int, height: int, direction: float, speed: float) -> int:
    tower = tuple(Die(6, Pose((*site_point(rules, 1, site), level_z(level)))) for level in range(height))
    row = tuple(tower if place == site else () for place in range(rules.towers))
    outcome = simulate(flick_scene(rules, ((), row), 0, "left", direction, speed))
    return len(judge(rules, 1, row, outcome.poses)[site])
