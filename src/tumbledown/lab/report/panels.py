"""The panels for one set of house rules."""

from collections.abc import Callable, Iterator, Sequence

from tumbledown.lab.figures import Figure, share
from tumbledown.lab.lead import BEHIND
from tumbledown.lab.plan import Plan
from tumbledown.lab.report.parts import Bar, Bars, CourseChart, Histogram, Panel
from tumbledown.lab.summary import Leads, Summary, Usage
from tumbledown.lab.words import heading, number, percent, span, team, title_of, with_span

INTERVAL = "95% interval"


def panels(plan: Plan, summary: Summary) -> Iterator[Panel]:
    if sum(summary.wins):
        yield _winners(plan, summary)
    yield _length(plan, summary)
    yield minutes_panel(summary)
    yield _endings(summary)
    if summary.lead:
        yield _lead(summary.lead)
    if summary.ladder:
        yield _ladder(summary)
    for group, usage in summary.usage.items():
        if usage:
            yield _usage(group, usage)
    if summary.measures:
        rows = [_row(title_of(plan.game, name), figure, number) for name, figure in summary.measures.items()]
        yield Panel(
            "The game's own measures", "The mean over all games.", ["Measure", "Mean", INTERVAL], rows
        )


def bar(label: str, figure: Figure | None, show: Callable[[float], str] = percent) -> Bar:
    return Bar(label, figure, show(figure.value) if figure else "too few games")


def _row(label: str, figure: Figure | None, show: Callable[[float], str] = percent) -> list[str]:
    return [label, show(figure.value) if figure else "–", span(figure, show)]


def _shares(
    title: str, note: str, what: str, counts: Sequence[tuple[str, int]], total: int, even: bool
) -> Panel:
    figures = [(label, hits, share(hits, total)) for label, hits in counts]
    rows = [[*_row(label, figure), f"{hits:,}"] for label, hits, figure in figures]
    chart = Bars([bar(label, figure) for label, _, figure in figures], shares=True, even=even)
    return Panel(title, note, [what, "Share", INTERVAL, "Games"], rows, chart)


def _winners(plan: Plan, summary: Summary) -> Panel:
    counts = [("First player", summary.first_player_wins)]
    counts += [
        (f"{name} seat", wins) for name, wins in zip(plan.game.side_names, summary.seat_wins, strict=True)
    ]
    if not plan.is_mirror:
        counts += [(team(plan, player), wins) for player, wins in enumerate(summary.wins)]
    decided = sum(summary.wins)
    note = f"Of the {decided:,} games with a winner. The players change seats after every game."
    return _shares("Who wins", note, "Winner", counts, decided, even=True)


def _length(plan: Plan, summary: Summary) -> Panel:
    turns, intervals, unit = summary.turns, summary.intervals, f"{plan.game.turn_name}s"
    rows = [
        ["Mean", number(turns.mean), span(intervals.mean_turns, number)],
        ["Median", number(turns.median), span(intervals.median_turns, number)],
        ["95th percentile", number(turns.p95), span(intervals.p95_turns, number)],
    ]
    if summary.standard:
        rows.append(_row("Mean under the standard rules", summary.standard.mean_turns, number))
    note = f"From {min(turns.histogram):,} to {max(turns.histogram):,} {unit}."
    note += " An unfinished game counts as far as it got." if summary.unfinished else ""
    chart = Histogram(turns.histogram, turns.median, unit)
    return Panel("How long it lasts", note, ["Length", heading(unit), INTERVAL], rows, chart)


def minutes_panel(summary: Summary) -> Panel:
    minutes, intervals = summary.minutes, summary.intervals
    rows = [
        ["Mean", number(minutes.mean), span(intervals.mean_minutes, number)],
        ["Median", number(minutes.median), span(intervals.median_minutes, number)],
        ["95th percentile", number(minutes.p95), span(intervals.p95_minutes, number)],
    ]
    note = (
        f"A model, and no person was timed. The mean game has {number(minutes.shown)} minutes of animation, "
        f"and {number(minutes.decisions)} decisions of {number(minutes.decision_seconds)} seconds each."
    )
    chart = Histogram(minutes.histogram, minutes.median, "minutes", 60)
    return Panel("How long it takes people", note, ["Length", "Minutes", INTERVAL], rows, chart)


def _endings(summary: Summary) -> Panel:
    counts = [(heading(name), hits) for name, hits in summary.endings.items()]
    counts += [("All draws", summary.draws), ("All unfinished", summary.unfinished)]
    note = "An unfinished game was stopped at the limit on its length."
    return _shares("How it ends", note, "Ending", counts, summary.games, even=False)


def _lead(lead: Leads) -> Panel:
    source = "the game's own estimate" if lead.source == "estimate" else "random play from each position"
    note = (
        f"The winner's chance in {lead.games:,} games, by {source}. "
        f"A comeback is a win from a chance of {BEHIND:.0%} or less."
    )
    rows = [_row("Lead changes a game", lead.changes, number), _row("Comebacks", lead.comebacks)]
    chart = CourseChart(lead.course) if lead.course else None
    return Panel("Leads and comebacks", note, ["Figure", "Value", INTERVAL], rows, chart)


def _ladder(summary: Summary) -> Panel:
    rungs = [(f"{rung.bot} against {rung.against}", rung) for rung in reversed(summary.ladder)]
    rows = [
        [*_row(label, rung.win_rate), f"{rung.wins}–{rung.losses}–{rung.games - rung.wins - rung.losses}"]
        for label, rung in rungs
    ]
    chart = Bars([bar(label, rung.win_rate) for label, rung in rungs], shares=True, even=True)
    note = f"Each bot against the next weaker one, in {summary.ladder[0].games:,} games."
    return Panel("What skill is worth", note, ["Rung", "Wins", INTERVAL, "Won–lost–neither"], rows, chart)


def _usage(group: str, usage: dict[str, Usage]) -> Panel:
    ranked = sorted(usage.items(), key=lambda item: -item[1].uses)
    rows = [
        [heading(name), f"{one.uses:,}", with_span(one.per_game, number), with_span(one.win_rate)]
        for name, one in ranked
    ]
    bars = [
        Bar(
            heading(name),
            one.per_game,
            (number(one.per_game.value) if one.per_game else str(one.uses))
            + (f" · wins {one.win_rate.value:.0%}" if one.win_rate else ""),
        )
        for name, one in ranked
    ]
    note = "Uses a game by both sides, and how often the side that used it more went on to win."
    return Panel(heading(group), note, ["Option", "Uses", "A game", "Win rate with it"], rows, Bars(bars))
