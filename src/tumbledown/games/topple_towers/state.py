"""The table between two turns."""

from typing import TypeAlias

from msgspec import Struct

from tumbledown.games.topple_towers.house_rules import Rules
from tumbledown.games.topple_towers.layout import Point
from tumbledown.physics import Pose


class Die(Struct, frozen=True):
    """A standing die. `face` is what it rolled, and lies on the +Z side of its own frame."""

    face: int
    pose: Pose

    @property
    def point(self) -> Point:
        return self.pose.position[:2]


Tower: TypeAlias = tuple[Die, ...]  # from the base up
Row: TypeAlias = tuple[Tower, ...]  # one tower, perhaps empty, for each site
Heights: TypeAlias = tuple[int, ...]


class FlickCounts(Struct, frozen=True):
    """Both seats' flicks so far: how many, how many took the other's dice, and the dice that fell."""

    flicks: int = 0
    hits: int = 0
    toppled: int = 0


class State(Struct, frozen=True):
    rules: Rules
    rows: tuple[Row, Row]
    first: int
    turns: int = 0
    counts: FlickCounts = FlickCounts()

    @property
    def seat(self) -> int:
        """Whose turn it is."""
        return (self.first + self.turns) % 2


def heights(row: Row) -> Heights:
    return tuple(map(len, row))


def standing(row: Row) -> int:
    return sum(map(len, row))


def die_name(seat: int, site: int, level: int) -> str:
    """A standing die's name in a flick. Records hold these names, and nothing reads their parts."""
    return f"{seat}-{site}-{level}"
