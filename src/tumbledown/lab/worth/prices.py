"""Sets what the shop's items give against what they cost."""

import math
from collections.abc import Iterator, Sequence
from statistics import NormalDist
from typing import NamedTuple

from tumbledown.core.shop import BASE_PRICE
from tumbledown.lab.figures import ALPHA, Figure
from tumbledown.lab.report.panels import INTERVAL
from tumbledown.lab.report.parts import Panel, Plot, Point
from tumbledown.lab.words import listed, span, tenths, with_span
from tumbledown.lab.worth.run import OptionWorth


class _Item(NamedTuple):
    title: str
    coins: int
    points: Figure


class Prices:
    """An item is fairly priced if it gives as many points for a coin as the useful ones do together."""

    def __init__(self, options: Sequence[OptionWorth], copies: int) -> None:
        self._copies = copies
        self._items = [
            _Item(one.title, max(1, round(one.price * BASE_PRICE)), one.granted)
            for one in options
            if one.price and one.granted
        ]
        # Counting a dear item that gives nothing would make all the others too cheap.
        self._useful = [item for item in self._items if item.points.low > 0]
        self._coins = sum(item.coins for item in self._useful)
        points = sum(item.points.value for item in self._useful)
        self._rate = points / self._coins if self._items[1:] and self._useful else 0

    def answer(self) -> Iterator[str]:
        items = self._items
        if len(items) == 1:
            [(title, _, points)] = items
            yield f"A free {title} adds {tenths(points.value)} points ({span(points, tenths)})."
        elif wrong := [f"{item.title} is {verdict}" for item in items if (verdict := self._verdict(item))]:
            yield f"For what it gives, {listed(wrong)}."
        elif items:
            doubt = tenths(max(map(self._doubt, items)))
            yield f"No price is clearly wrong, but these games could miss an error of {doubt} points."

    def panels(self) -> Iterator[Panel]:
        items, rate = self._items, self._rate
        if not items:
            return
        rows = [
            [
                item.title,
                str(item.coins),
                with_span(item.points, tenths),
                *([tenths(rate * item.coins), self._verdict(item) or "could be fair"] if rate else []),
            ]
            for item in items
        ]
        columns = ["Item", "Coins", f"Points ({INTERVAL})", *(["If fair", "Verdict"] if rate else [])]
        dearest = max(item.coins for item in items)
        guide = ((0.0, 0.0), (dearest, dearest * rate)) if rate else None
        note = "The points that a side gains from one free item in the first shop."
        if self._copies > 1:
            note = (
                f"The points that a side gains for each item, when the first {self._copies} shops give one."
            )
        note += " On the dashed line, a coin buys as many points as among the useful items." if rate else ""
        points = [Point(item.coins, item.points, item.title) for item in items]
        marked = [place for place, item in enumerate(items) if self._verdict(item)]
        yield Panel(
            "Worth against price",
            note,
            columns,
            rows,
            Plot(points, "price in coins", "points", guide),
            marked,
        )

    def _verdict(self, item: _Item) -> str:
        gap = item.points.value - self._rate * item.coins
        if not self._rate or abs(gap) <= self._doubt(item):
            return ""
        return "too cheap" if gap > 0 else "too dear"

    def _doubt(self, item: _Item) -> float:
        """Half the interval of its gap from a fair price, which each useful item's points have a share in.

        It is widened for the number of items, by Bonferroni's method.
        """
        z = NormalDist().inv_cdf

        def error(one: _Item) -> float:
            share = item.coins / self._coins if one in self._useful else 0
            return ((one is item) - share) * (one.points.high - one.points.low) / 2

        errors = map(error, self._items)
        return math.hypot(*errors) * z(ALPHA / 2 / len(self._items)) / z(ALPHA / 2)
