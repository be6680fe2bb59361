"""Charts as SVG, drawn by Matplotlib in the page's colours. Each is narrow enough to read on a phone."""

import base64
import io
import re
from collections import Counter
from collections.abc import Sequence
from math import ceil, gcd
from typing import Any, Final

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap, PowerNorm, to_rgb
from matplotlib.figure import Figure
from matplotlib.patches import Patch
from matplotlib.ticker import MaxNLocator, PercentFormatter
from matplotlib.transforms import Bbox

from tumbledown.lab.report.parts import Bars, Chart, CourseChart, Histogram, MapChart, Plot, Point
from tumbledown.lab.words import number

TEXT: Final = "#f8eedb"
SOFT: Final = "#cdb99d"
BRASS: Final = "#e2a944"
GUIDE: Final = "#92c2ff"
TRACK: Final = "#3d2c20"

# In points, which the page shows about one to a pixel.
WIDTH: Final = 340
ROW: Final = 38
AXIS: Final = 22
MOST_BINS: Final = 40
LONGEST_LABEL: Final = 34
TALLEST_MAP: Final = 300
MAP_KEY: Final = 58

# The rarest places let the map show through.
_HEAT: Final = LinearSegmentedColormap.from_list("heat", ["#e0303090", "#f0601ee0", "#ffb020", "#fffbd0"])

_STYLE: Final[dict[Any, Any]] = {
    "font.size": 12.5,
    "text.color": TEXT,
    "text.parse_math": False,
    "svg.fonttype": "none",
    "svg.hashsalt": "tumbledown",
    "axes.edgecolor": TRACK,
    "axes.labelcolor": SOFT,
    "axes.labelsize": 11.5,
    "axes.axisbelow": True,
    "axes.spines.left": False,
    "axes.spines.right": False,
    "axes.spines.top": False,
    "grid.color": TRACK,
    **{f"{axis}tick.{name}": value for axis in "xy" for name, value in [("color", SOFT), ("labelsize", 11)]},
    **{f"{axis}tick.major.{name}": value for axis in "xy" for name, value in [("size", 0), ("pad", 6)]},
}


def draw(chart: Chart) -> str:
    """The chart as an image's data URL, so that nothing in it can act on the page."""
    with matplotlib.rc_context(_STYLE):
        if isinstance(chart, Bars):
            axes = _bars(chart)
        elif isinstance(chart, Plot):
            axes = _plot(chart)
        elif isinstance(chart, MapChart):
            axes = _map(chart)
        else:
            axes = _histogram(chart) if isinstance(chart, Histogram) else _course(chart)
        assert isinstance(axes.figure, Figure)
        text = io.StringIO()
        axes.figure.savefig(text, format="svg", transparent=True, metadata={"Date": None, "Creator": None})
    # The reader's own font replaces the one that Matplotlib measured with.
    svg = re.sub(r"'DejaVu Sans'[^;\"]*", "system-ui, sans-serif", text.getvalue())
    return "data:image/svg+xml;base64," + base64.b64encode(svg.encode()).decode()


def _axes(height: float, left: float, right: float, bottom: float, top: float) -> Axes:
    figure = Figure(figsize=(WIDTH / 72, height / 72))
    return figure.add_axes(
        (left / WIDTH, bottom / height, 1 - (left + right) / WIDTH, 1 - (bottom + top) / height)
    )


def _bars(chart: Bars) -> Axes:
    rows = len(chart.bars)
    axes = _axes(ROW * rows + AXIS, 1, 1, AXIS, 0)
    figures = [bar.figure for bar in chart.bars if bar.figure]
    start = 1.02 * min([0, *(figure.low for figure in figures)])
    end = 1 if chart.shares else 1.02 * max([0, *(figure.high for figure in figures)]) or 1
    axes.barh(range(rows), end - start, left=start, height=0.3, color=TRACK)
    for row, bar in enumerate(chart.bars):
        label = bar.label if len(bar.label) <= LONGEST_LABEL else "…" + bar.label[1 - LONGEST_LABEL :]
        axes.text(start, row - 0.29, label)
        axes.text(end, row - 0.29, bar.text, ha="right", weight="bold")
        if figure := bar.figure:
            axes.barh(row, figure.value, height=0.3, color=BRASS)
            axes.plot(
                [figure.low, figure.high], [row, row], color=TEXT, marker="|", markersize=7, linewidth=1.4
            )
    if chart.even or start:
        marks = [0.5 * chart.even] * rows
        axes.vlines(marks, [row - 0.24 for row in range(rows)], [row + 0.24 for row in range(rows)], GUIDE)
    axes.set(xlim=(start, end), ylim=(rows - 0.7, -0.7), yticks=[])
    axes.spines["bottom"].set_visible(False)
    if chart.shares:
        axes.set_xticks([0, 0.5, 1], ["0%", "even" if chart.even else "50%", "100%"])
        axes.get_xticklabels()[-1].set_horizontalalignment("right")
    else:
        ticks = [float(tick) for tick in MaxNLocator(4).tick_values(start, end) if start <= tick < 0.95 * end]
        axes.set_xticks(ticks, [number(tick) for tick in ticks])
    if not start:
        axes.get_xticklabels()[0].set_horizontalalignment("left")
    return axes


def _histogram(chart: Histogram) -> Axes:
    low, high, total = min(chart.counts), max(chart.counts), sum(chart.counts.values())
    # Bins hold equally many of the lengths that occur, which may be only the even ones.
    stride = gcd(*(length - low for length in chart.counts)) or 1
    width = stride * ceil(((high - low) / stride + 1) / MOST_BINS)
    bins: Counter[float] = Counter()
    for length, games in chart.counts.items():
        bins[low + (length - low) // width * width + (width - stride) / 2] += games
    axes = _axes(190, 44, 12, 40, 20)
    scale, shares = chart.scale, [games / total for games in bins.values()]
    axes.bar([middle / scale for middle in bins], shares, width=0.86 * width / scale, color=BRASS)
    axes.set(xlabel=chart.unit, xlim=((low - 2 * width) / scale, (high + 2 * width) / scale))
    axes.axvline(chart.median, color=TEXT, linewidth=1.2, linestyle=(0, (3, 2)))
    place = (chart.median * scale - low) / (high - low) if high > low else 0.5
    axes.text(
        chart.median,
        1.03,
        f"median {number(chart.median)}",
        transform=axes.get_xaxis_transform(),
        ha="left" if place < 0.1 else "right" if place > 0.9 else "center",
        weight="bold",
    )
    axes.xaxis.set_major_locator(MaxNLocator(6, integer=scale == 1))
    axes.yaxis.set_major_locator(MaxNLocator(4, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.grid(axis="y")
    return axes


def _course(chart: CourseChart) -> Axes:
    figures = chart.figures
    steps = [step / (len(figures) - 1) for step in range(len(figures))]
    axes = _axes(190, 44, 14, AXIS, 10)
    lows, highs = [figure.low for figure in figures], [figure.high for figure in figures]
    axes.fill_between(steps, lows, highs, color=BRASS, alpha=0.25, linewidth=0)
    axes.plot(steps, [figure.value for figure in figures], color=BRASS, linewidth=2.2, clip_on=False)
    axes.axhline(0.5, color=GUIDE, linewidth=1)
    axes.set_xticks([0, 0.5, 1], ["start", "halfway", "end"])
    axes.set_yticks([0, 0.25, 0.5, 0.75, 1], ["0%", "25%", "even", "75%", "100%"])
    axes.set(xlim=(0, 1), ylim=(0.25 if min(lows) > 0.25 else 0, 1))
    axes.grid(axis="y")
    return axes


def _plot(chart: Plot) -> Axes:
    points = chart.points
    axes = _axes(320 if any(point.label for point in points) else 220, 54, 14, 40, 10)
    xs = [point.x for point in points]
    if chart.joined:
        axes.plot(xs, [point.figure.value for point in points], color=BRASS, linewidth=1.8)
    axes.vlines(
        xs, [one.figure.low for one in points], [one.figure.high for one in points], SOFT, linewidth=1
    )
    for point in points:
        colour, size = (TEXT, 9) if point.marked else (BRASS, 5)
        axes.plot(point.x, point.figure.value, "o", color=colour, markersize=size)
    if chart.guide:
        axes.plot(*zip(*chart.guide, strict=True), color=GUIDE, linewidth=1.2, linestyle=(0, (3, 2)))
    if chart.ticks:
        axes.set_xticks(range(len(chart.ticks)), [tick[: 48 // len(chart.ticks)] for tick in chart.ticks])
        axes.margins(x=0.2)
    else:
        axes.xaxis.set_major_locator(MaxNLocator(6, integer=all(x == int(x) for x in xs)))
    axes.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    if chart.shares:
        axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.set(xlabel=chart.x_title, ylabel=chart.y_title)
    axes.grid(axis="y")
    _label(axes, [point for point in points if point.label])
    return axes


def _label(axes: Axes, points: Sequence[Point]) -> None:
    """Each label lies toward the middle from its point, and as little below it as clears the others."""
    middle = sum(axes.get_xlim()) / 2
    taken: list[Bbox] = []
    for point in sorted(points, key=lambda one: -one.figure.value):
        is_left = point.x <= middle
        label = axes.annotate(
            point.label,
            (point.x, point.figure.value),
            (5 if is_left else -5, 0),
            textcoords="offset points",
            ha="left" if is_left else "right",
            va="center",
            size=9.5,
        )
        while label.get_window_extent().count_overlaps(taken):
            label.set_y(label.get_position()[1] - 2)
        taken.append(label.get_window_extent())


def _map(chart: MapChart) -> Axes:
    """It lies on its side, with y = 0 on the left."""
    picture = chart.picture
    tall = min(WIDTH * picture.width / picture.length, TALLEST_MAP)
    axes = _axes(tall + MAP_KEY, 0, 0, MAP_KEY, 0)
    axes.set_axis_off()
    colours = np.zeros((picture.width, picture.length, 3))
    for region in picture.regions:
        colours[tuple(zip(*region.places, strict=True))] = to_rgb(region.colour)
    if chart.counts:  # dark and grey, so that none of it looks like heat
        colours = 0.17 * colours + 0.3 * colours.mean(axis=2, keepdims=True) * (0.8, 0.9, 1)
    axes.imshow(colours, interpolation="none")
    if not chart.counts:
        keys = [Patch(facecolor=one.colour, edgecolor=SOFT, label=one.name) for one in picture.regions]
        spacing = {"handlelength": 0.9, "handletextpad": 0.4, "columnspacing": 0.9, "labelspacing": 0.3}
        axes.figure.legend(handles=keys, loc="lower center", ncols=3, frameon=False, fontsize=10.5, **spacing)
        return axes
    counts = np.full(colours.shape[:2], np.nan)
    counts[tuple(zip(*chart.counts, strict=True))] = list(chart.counts.values())
    # A few places, such as a gun's, have far more than the rest, and would leave them dark.
    most = max(ceil(np.nanpercentile(counts, 98)), 2)
    heat = axes.imshow(counts, _HEAT, PowerNorm(0.7, 1, most), interpolation="none")
    scale = axes.figure.add_axes((0.1, 40 / (tall + MAP_KEY), 0.8, 9 / (tall + MAP_KEY)))
    bar = axes.figure.colorbar(heat, scale, orientation="horizontal", label=f"{chart.unit} on a square")
    bar.set_ticks([1, most], labels=["1", f"{most:,} or more"])
    return axes
