"""The parts of a playtest's report. All text is plain, never markup."""

from typing import TypeAlias

from msgspec import Struct

from tumbledown.lab.figures import Figure
from tumbledown.lab.summary import Level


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


class CourseChart(Struct, frozen=True):
    """A chance at even steps through the game."""

    figures: list[Figure]


Chart: TypeAlias = Bars | Histogram | CourseChart


class Panel(Struct, frozen=True):
    """A table, and perhaps a chart of it. The rows in `marked` are highlighted."""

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


class KeyFigure(Struct, frozen=True):
    label: str
    value: str
    note: str


class ReportFinding(Struct, frozen=True):
    """A finding, with the variant that it is about."""

    level: Level
    about: str
    text: str


class Report(Struct, frozen=True):
    """`notice` says why play stopped early. `command` gives the same result again."""

    title: str
    subtitle: str
    notice: str
    tiles: list[KeyFigure]
    remarks: list[ReportFinding]
    sections: list[Section]
    command: str
