"""Figures with 95% confidence intervals, from running totals that take no more room as games are added."""

from collections import Counter
from collections.abc import Sequence
from math import ceil, sqrt
from typing import Final

from msgspec import Struct

ALPHA: Final = 0.05
_Z: Final = 1.959963984540054


class Figure(Struct, frozen=True):
    """A value measured over `count` games, and its 95% confidence interval."""

    value: float
    low: float
    high: float
    count: int


def share(hits: int, count: int) -> Figure | None:
    """Wilson's interval, which stays accurate near 0 and 1 and with few games."""
    if not count:
        return None
    value, weight = hits / count, _Z * _Z / count
    centre = (value + weight / 2) / (1 + weight)
    reach = sqrt(weight * value * (1 - value) + weight * weight / 4) / (1 + weight)
    return Figure(value, centre - reach if hits else 0.0, centre + reach if hits < count else 1.0, count)


def even_odds_p(hits: int, count: int) -> float:
    """The chance that fair coins would fall at least this unevenly."""
    from scipy.special import bdtr

    return min(1.0, 2 * float(bdtr(min(hits, count - hits), count, 0.5))) if count else 1.0


def holm(p_values: Sequence[float]) -> list[float]:
    """P-values adjusted so that the chance of any false one under 5% is itself at most 5%."""
    adjusted, highest = [1.0] * len(p_values), 0.0
    for rank, place in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        highest = adjusted[place] = max(highest, min(1.0, (len(p_values) - rank) * p_values[place]))
    return adjusted


class Mean:
    """A running mean and variance, by Welford's method."""

    __slots__ = ("_squares", "count", "value")

    def __init__(self) -> None:
        self.count = 0
        self.value = 0.0
        self._squares = 0.0

    def add(self, value: float, times: int = 1) -> None:
        if times:
            self.count += times
            step = value - self.value
            self.value += step * times / self.count
            self._squares += step * (value - self.value) * times

    @property
    def error(self) -> float:
        return sqrt(max(0.0, self._squares) / (self.count - 1) / self.count) if self.count > 1 else 0.0

    def figure(self, floor: float = float("-inf"), ceiling: float = float("inf")) -> Figure | None:
        """Student's interval, cut to the values that are possible."""
        from scipy.special import stdtrit

        if self.count < 2:
            return None
        reach = float(stdtrit(self.count - 1, 1 - ALPHA / 2)) * self.error
        return Figure(
            self.value, max(floor, self.value - reach), min(ceiling, self.value + reach), self.count
        )


def mean_of(counts: Counter[int]) -> Mean:
    mean = Mean()
    for value, times in sorted(counts.items()):
        mean.add(value, times)
    return mean


def ranked(counts: Counter[int], rank: int) -> int:
    """The value in place `rank`, counting from 1 at the lowest."""
    for value, times in sorted(counts.items()):
        rank -= times
        if rank <= 0:
            return value
    raise IndexError(rank)


def quantile(counts: Counter[int], fraction: float) -> float:
    """For 0.5 the usual median; otherwise the lowest value that at least `fraction` of all don't exceed."""
    total = counts.total()
    if fraction == 0.5:
        return (ranked(counts, (total + 1) // 2) + ranked(counts, total // 2 + 1)) / 2
    return ranked(counts, ceil(round(fraction * total, 6)))


def quantile_figure(counts: Counter[int], fraction: float) -> Figure | None:
    """An interval between two of the values seen, whatever their distribution. It needs enough games."""
    from scipy.special import bdtrik

    total = counts.total()
    if max(fraction, 1 - fraction) ** total > ALPHA / 2:
        return None
    low = int(bdtrik(ALPHA / 2, total, fraction)) + 1
    high = total - int(bdtrik(ALPHA / 2, total, 1 - fraction))
    return Figure(quantile(counts, fraction), ranked(counts, low), ranked(counts, high), total)
