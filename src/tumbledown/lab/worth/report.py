"""Lays out what options are worth."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from tumbledown.core.text import count, plain
from tumbledown.lab.figures import Figure
from tumbledown.lab.report.framing import command, notice, rule_options, subtitle
from tumbledown.lab.report.panels import INTERVAL
from tumbledown.lab.report.parts import Bar, Bars, Panel, Report, ReportFinding, Section
from tumbledown.lab.words import listed, percent, span, tenths
from tumbledown.lab.worth.plan import read_options
from tumbledown.lab.worth.prices import Prices
from tumbledown.lab.worth.run import OptionWorth, Worth

# Each option that was denied, with the points that its loss cost.
Denied: TypeAlias = Sequence[tuple[OptionWorth, Figure]]


def lay_out_worth(worth: Worth, typed_rules: Sequence[str] = ()) -> Report:
    plan, options = worth.plan, worth.options
    denied, prices = [(one, one.points) for one in options if one.points], Prices(options, plan.grant or 1)
    is_usual = plan.options == read_options(plan.game, plan.rules, (), to_grant=bool(plan.grant))
    named = [] if is_usual else [word for name in plan.options for word in ("--option", name)]
    more = [
        *named,
        *(["--grant", str(plan.grant)] if plan.grant else []),
        *rule_options(plan.rules, (), typed_rules),
    ]
    played = count(worth.games, "game") + (f" for each of {len(options)} options" if options[1:] else "")
    return Report(
        title=plan.game.title,
        subtitle=subtitle([f"{plain(plan.player)} on both sides", played], plan.rules),
        notice=notice(worth.ending.stopped, worth.games, plan.games),
        tiles=[],
        remarks=list(_findings(worth)),
        sections=[Section("", [*_panels(denied), *prices.panels()])],
        command=command("worth", plan.game, [plan.player], worth.games, plan.seed, more),
        answer=[*_answer(denied, worth.games), *prices.answer()],
        study="worth",
    )


def _answer(denied: Denied, games: int) -> Iterator[str]:
    for one, points in denied:
        size = tenths(abs(points.value))
        if one.more_than_noise and points.value > 0:
            yield f"{one.title} is worth {size} points of win chance ({span(points, tenths)})."
        elif one.more_than_noise:
            gain = f"{size} points of win chance ({tenths(-points.high)} to {tenths(-points.low)})"
            yield f"{one.title} does these bots harm: without it they gain {gain}."
    if unclear := [(one, points) for one, points in denied if not one.more_than_noise]:
        most = tenths(max(points.high for _, points in unclear))
        names = listed([f"“{one.title}”" for one, _ in unclear], "or")
        which = names if len(unclear) < 5 else f"{len(unclear)} options"
        yield f"{count(games, 'game')} show no clear worth for {which}: at most {most} points."


def _findings(worth: Worth) -> Iterator[ReportFinding]:
    for one in worth.options:
        if one.unfinished > worth.games / 20:
            text = f"{percent(one.unfinished / worth.games)} of games hit the limit, and count as half a win."
            yield ReportFinding(
                "problem", f"{'Without' if one.points else 'With'} {one.title}", text, "Ending"
            )
    for note, adapts in dict.fromkeys((one.adaptation, one.adapts) for one in worth.options):
        titles = [one.title for one in worth.options if one.adaptation == note]
        about = "" if len(titles) == len(worth.options) else ", ".join(titles)
        badge = "Adapts" if adapts else "Bots" if worth.plan.grant else "Unaware"
        yield ReportFinding("fine" if adapts else "note", about, note, badge)


def _panels(denied: Denied) -> Iterator[Panel]:
    if not denied:
        return
    solved = any(one.exact is not None for one, _ in denied)
    rows = [
        [
            one.title,
            tenths(points.value),
            span(points, tenths),
            *["–" if one.exact is None else tenths(one.exact)] * solved,
            "real" if one.more_than_noise else "could be noise",
        ]
        for one, points in denied
    ]
    yield Panel(
        "What a side loses without it",
        "In points of win chance, down from 50%. Each seed is played from both sides of the table.",
        ["Option", "Points", INTERVAL, *["Exact"] * solved, "Verdict"],
        rows,
        Bars([Bar(one.title, points, tenths(points.value)) for one, points in denied]),
        [place for place, (one, _) in enumerate(denied) if one.more_than_noise],
    )
