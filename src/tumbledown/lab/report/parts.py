"""The parts of a report. All text is plain, never markup."""

from typing import Any, TypeAlias

from msgspec import Struct

from tumbledown.core.heat_maps import MapPicture, Place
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
    """`scale` of the counted lengths make one `unit`."""

    counts: dict[int, int]
    median: float
    unit: str
    scale: int = 1


class CourseChart(Struct, frozen=True):
    """A chance at even steps through the game."""

    figures: list[Figure]


class Point(Struct, frozen=True):
    x: float
    figure: Figure
    label: str = ""
    marked: bool = False


class Plot(Struct, frozen=True):
    """Figures against a number, or against `ticks` from 0 up. `guide` is a dashed line through two points."""

    points: list[Point]
    x_title: str
    y_title: str
    guide: tuple[tuple[float, float], tuple[float, float]] | None = None
    joined: bool = False
    shares: bool = False
    ticks: list[str] = []


class MapChart(Struct, frozen=True):
    """A map alone, or under a heat map of `counts`, which are of `unit`."""

    picture: MapPicture
    counts: dict[Place, int] = {}
    unit: str = ""


Chart: TypeAlias = Bars | Histogram | CourseChart | Plot | MapChart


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
    """A finding, with the variant that it is about. Its `badge` names the topic."""

    level: Level
    about: str
    text: str
    badge: str = ""


class ChosenRules(Struct, frozen=True):
    game: str
    rules: dict[str, Any] = {}


class Report(Struct, frozen=True):
    """`answer` leads it. `notice` says why play stopped early. `command` gives the same result again."""

    title: str
    subtitle: str
    notice: str
    tiles: list[KeyFigure]
    remarks: list[ReportFinding]
    sections: list[Section]
    command: str
    answer: list[str]
    study: str = "playtest"
    recommended: ChosenRules | None = None
