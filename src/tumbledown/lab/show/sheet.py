"""The parts of a laid-out playtest. All text is plain, never markup."""

from typing import TypeAlias

from msgspec import Struct

from tumbledown.lab.checks import Level
from tumbledown.lab.figures import Figure


class Bar(Struct, frozen=True):
    label: str
    figure: Figure | None
    text: str


class Bars(Struct, frozen=True):
    """Figures with their intervals. Shares run from 0 to 1; `even` marks the half."""

    bars: list[Bar]
    shares: bool = False
    even: bool = False


class Histogram(Struct, frozen=True):
    counts: dict[int, int]
    median: float
    unit: str


class Course(Struct, frozen=True):
    """A chance at even steps through the game."""

    figures: list[Figure]


Chart: TypeAlias = Bars | Histogram | Course


class Panel(Struct, frozen=True):
    """A table, and perhaps a chart of it. The rows in `marked` deserve the eye."""

    title: str
    note: str
    columns: list[str]
    rows: list[list[str]]
    chart: Chart | None = None
    marked: list[int] = []


class Section(Struct, frozen=True):
    """A `detail` is about one variant of several."""

    title: str
    panels: list[Panel]
    detail: bool = False


class Tile(Struct, frozen=True):
    label: str
    value: str
    note: str


class Remark(Struct, frozen=True):
    """A finding, with the variant that it is about."""

    level: Level
    about: str
    text: str


class Sheet(Struct, frozen=True):
    """`notice` says why play stopped early. `command` gives the same result again."""

    title: str
    subtitle: str
    notice: str
    tiles: list[Tile]
    remarks: list[Remark]
    sections: list[Section]
    command: str
