"""Lays out what options are worth."""

from collections.abc import Iterator, Sequence
from statistics import NormalDist

from tumbledown.core.text import count, plain
from tumbledown.lab.figures import ALPHA, Figure
from tumbledown.lab.report.framing import command, notice, rule_options, subtitle
from tumbledown.lab.report.panels import INTERVAL
from tumbledown.lab.report.parts import Bar, Bars, Panel, Plot, Point, Report, ReportFinding, Section
from tumbledown.lab.words import listed, number, percent, span, with_span
from tumbledown.lab.worth.run import OptionWorth, Worth


def lay_out_worth(worth: Worth, typed_rules: Sequence[str] = ()) -> Report:
    plan, options = worth.plan, worth.options
    prices = _Prices([(one, one.price, one.granted) for one in options if one.price and one.granted])
    named = [word for name in plan.options for word in ("--option", name)]
    more = [*named, *rule_options(plan.rules, (), typed_rules)]
    played = count(worth.games, "game") + (f" for each of {len(options)} options" if options[1:] else "")
    return Report(
        title=plan.game.title,
        subtitle=subtitle([f"{plain(plan.player)} on both sides", played], plan.rules),
        notice=notice(worth.ending.stopped, worth.games, plan.games),
        tiles=[],
        remarks=list(_findings(worth)),
        sections=[Section("", [_denied(options), *prices.panels()])],
        command=command("worth", plan.game, [plan.player], worth.games, plan.seed, more),
        answer=[*_answer(worth), *prices.answer()],
        study="worth",
    )


def _tenths(value: float) -> str:
    return number(round(value, 1))


def _answer(worth: Worth) -> Iterator[str]:
    for one in worth.options:
        size = _tenths(abs(one.points.value))
        if one.more_than_noise and one.points.value > 0:
            yield f"{one.title} is worth {size} points of win chance ({span(one.points, _tenths)})."
        elif one.more_than_noise:
            yield f"{one.title} does these bots harm: they win {size} points more without it."
    if unclear := [one for one in worth.options if not one.more_than_noise]:
        most = _tenths(max(one.points.high for one in unclear))
        names = listed([f"“{one.title}”" for one in unclear], "or")
        which = names if len(unclear) < 5 else f"{len(unclear)} options"
        yield f"{count(worth.games, 'game')} show no clear worth for {which}: at most {most} points."


def _findings(worth: Worth) -> Iterator[ReportFinding]:
    for one in worth.options:
        if one.unfinished > worth.games / 20:
            text = f"{percent(one.unfinished / worth.games)} of games hit the limit, and count as half a win."
            yield ReportFinding("problem", f"Without {one.title}", text, "Ending")
    for note, adapts in dict.fromkeys((one.adaptation, one.adapts) for one in worth.options):
        titles = [one.title for one in worth.options if one.adaptation == note]
        about = "" if len(titles) == len(worth.options) else ", ".join(titles)
        yield ReportFinding("fine" if adapts else "note", about, note, "Adapts" if adapts else "Unaware")


def _denied(options: Sequence[OptionWorth]) -> Panel:
    solved = any(one.exact is not None for one in options)
    rows = [
        [
            one.title,
            _tenths(one.points.value),
            span(one.points, _tenths),
            *["–" if one.exact is None else _tenths(one.exact)] * solved,
            "real" if one.more_than_noise else "could be noise",
        ]
        for one in options
    ]
    return Panel(
        "What a side loses without it",
        "50 less the percentage that it wins. Each seed is played from both sides of the table.",
        ["Option", "Points", INTERVAL, *["Exact"] * solved, "Verdict"],
        rows,
        Bars([Bar(one.title, one.points, _tenths(one.points.value)) for one in options]),
        [place for place, one in enumerate(options) if one.more_than_noise],
    )


class _Prices:
    """An item is fairly priced if it gives as many points for its price as all of them do together."""

    def __init__(self, items: Sequence[tuple[OptionWorth, float, Figure]]) -> None:
        self._items = items
        total = sum(granted.value for *_, granted in items)
        self._rate = total / sum(price for _, price, _ in items) if items[1:] and total > 0 else None

    def answer(self) -> Iterator[str]:
        if len(self._items) == 1:
            [(one, _, granted)] = self._items
            yield f"A free {one.title} adds {_tenths(granted.value)} points ({span(granted, _tenths)})."
        elif self._items:
            wrong = [
                f"{one.title} is {verdict}"
                for one, price, granted in self._items
                if (verdict := self._verdict(price, granted))
            ]
            yield (
                f"For what it gives, {listed(wrong)}." if wrong else "These games show no price to be wrong."
            )

    def panels(self) -> Iterator[Panel]:
        if not self._items:
            return
        rows = [
            [one.title, number(price), with_span(granted, _tenths), self._verdict(price, granted) or "–"]
            for one, price, granted in self._items
        ]
        dearest = max(price for _, price, _ in self._items)
        guide = ((0.0, 0.0), (dearest, dearest * self._rate)) if self._rate else None
        points = [Point(price, granted, one.title) for one, price, granted in self._items]
        note = "The points that a side gains from one free item in the first shop."
        note += " Items at a fair price lie on the dashed line." if guide else ""
        columns = ["Item", "Price", f"Points ({INTERVAL})", "Verdict"]
        yield Panel("Worth against price", note, columns, rows, Plot(points, "price", "points", guide))

    def _verdict(self, price: float, granted: Figure) -> str:
        """Each interval is widened for the number of items, by Bonferroni's method."""
        if self._rate is None:
            return ""
        z = NormalDist().inv_cdf
        reach = (granted.high - granted.low) / 2 * z(ALPHA / 2 / len(self._items)) / z(ALPHA / 2)
        gap = granted.value - self._rate * price
        return "too cheap" if gap > reach else "too dear" if gap < -reach else ""
