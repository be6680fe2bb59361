"""Lays out a whole playtest."""

import shlex
from collections.abc import Iterator
from itertools import groupby

from tumbledown.core.registry import typed_name
from tumbledown.core.text import count, plain
from tumbledown.lab.plan import Plan, changed_rules
from tumbledown.lab.report.panels import INTERVAL, bar, panels
from tumbledown.lab.report.parts import Bars, KeyFigure, Panel, Report, ReportFinding, Section
from tumbledown.lab.summary import Summary
from tumbledown.lab.totals import Playtest
from tumbledown.lab.words import is_share, number, percent, points, signed, span, subject, team


def lay_out(playtest: Playtest) -> Report:
    plan, summaries = playtest.plan, playtest.variants
    games, varied = summaries[0].games, len(summaries) > 1
    first = plan.variants[0]
    rules = {name: value for name, value in changed_rules(first.rules).items() if name not in first.settings}
    played = count(games, "game") + (f" of each of {len(summaries)} variants" if varied else "")
    house = ", ".join(f"{name}={value}" for name, value in rules.items())
    parts = [
        f"{team(plan, 0)} against {team(plan, 1)}",
        played,
        house or ("" if varied else "standard rules"),
    ]
    sections = [Section(summary.label, list(panels(plan, summary)), varied) for summary in summaries]
    if varied:
        sections[:0] = [Section("Side by side", list(_side_by_side(playtest))), *_differences(playtest)]
    return Report(
        title=plan.game.title,
        subtitle=" · ".join(filter(None, parts)),
        notice=_notice(playtest),
        tiles=[] if varied else list(_key_figures(plan, summaries[0])),
        remarks=list(_findings(playtest)),
        sections=sections,
        command=_command(plan, games, rules),
    )


def _notice(playtest: Playtest) -> str:
    plan, games = playtest.plan, playtest.variants[0].games
    match playtest.stopped:
        case "time":
            return f"These are the {games:,} games that fitted in about a minute. More would say more."
        case "interrupt":
            return f"Stopped after {games:,} of {plan.games:,} games."
        case "failure":
            return f"Stopped by a fault after {games:,} of {plan.games:,} games."
    return ""


def _findings(playtest: Playtest) -> Iterator[ReportFinding]:
    """Among several variants the tables say what is fine, and a finding that they share is said once."""
    varied = len(playtest.variants) > 1
    about: dict[tuple[str, str], list[int]] = {}
    for finding in playtest.findings:
        about.setdefault((finding.kind, finding.text), []).append(finding.variant)
    for finding in playtest.findings:
        places = about[finding.kind, finding.text]
        is_difference = finding.kind in ("difference", "no-difference")
        if finding.variant == places[0] and (not varied or is_difference or finding.level != "fine"):
            labels = "; ".join(playtest.variants[place].label for place in places)
            everywhere = varied and len(places) == len(playtest.variants)
            yield ReportFinding(finding.level, "every variant" if everywhere else labels, finding.text)


def _key_figures(plan: Plan, summary: Summary) -> Iterator[KeyFigure]:
    intervals, turns = summary.intervals, summary.turns
    if not plan.is_mirror and intervals.player_a:
        yield KeyFigure(
            f"Wins for {team(plan, 0)}", percent(intervals.player_a.value), span(intervals.player_a)
        )
    if intervals.first_player:
        yield KeyFigure(
            "First player wins", percent(intervals.first_player.value), span(intervals.first_player)
        )
    yield KeyFigure(f"Median {plan.game.turn_name}s", number(turns.median), f"95% within {number(turns.p95)}")
    yield KeyFigure("Unfinished", percent(summary.unfinished / summary.games), span(intervals.unfinished))
    if plan.is_mirror and summary.lead and summary.lead.comebacks:
        yield KeyFigure("Comebacks", percent(summary.lead.comebacks.value), span(summary.lead.comebacks))


def _side_by_side(playtest: Playtest) -> Iterator[Panel]:
    plan, summaries = playtest.plan, playtest.variants
    topics = [
        (
            "First player wins",
            "Of the games with a winner.",
            [one.intervals.first_player for one in summaries],
        ),
        (
            f"Wins for {team(plan, 0)}",
            "Of the games with a winner.",
            [one.intervals.player_a for one in summaries],
        ),
        (
            "Length",
            f"The mean number of {plan.game.turn_name}s.",
            [one.intervals.mean_turns for one in summaries],
        ),
        ("Unfinished", "Games stopped at the limit.", [one.intervals.unfinished for one in summaries]),
        (
            "Comebacks",
            "Wins from far behind.",
            [one.lead.comebacks if one.lead else None for one in summaries],
        ),
    ]
    for place, (title, note, figures) in enumerate(topics):
        if (place == 1 and plan.is_mirror) or not any(figure and figure.value for figure in figures):
            continue
        show = number if title == "Length" else percent
        bars = [bar(summary.label, figure, show) for summary, figure in zip(summaries, figures, strict=True)]
        rows = [[one.label, one.text, span(one.figure, show)] for one in bars]
        yield Panel(title, note, ["Rules", "Value", INTERVAL], rows, Bars(bars, show is percent, place < 2))


def _differences(playtest: Playtest) -> Iterator[Section]:
    plan, summaries, total = playtest.plan, playtest.variants, len(playtest.comparisons)
    note = (
        f"Game by game, on the same seeds. Each interval stands alone, but the verdicts allow for all "
        f"{total} comparisons made: the chance of any false “real” is at most 5%."
    )
    tables: list[Panel] = []
    for (variant, against), group in groupby(playtest.comparisons, lambda one: (one.variant, one.against)):
        ranked = sorted(group, key=lambda one: not one.more_than_noise)
        rows = []
        for one in ranked:
            show, change, unit = (percent, points, " points") if is_share(one) else (number, signed, "")
            text = subject(plan, one)
            rows.append(
                [
                    text[:1].upper() + text[1:],
                    f"{show(one.before)} → {show(one.after)}",
                    f"{change(one.difference.value)}{unit} ({span(one.difference, change)})",
                    "real" if one.more_than_noise else "could be noise",
                ]
            )
        title = f"{summaries[variant].label} against {summaries[against].label}"
        marked = list(range(sum(one.more_than_noise for one in ranked)))
        columns = ["Figure", "Change", f"Difference ({INTERVAL})", "Verdict"]
        tables.append(Panel(title, "" if tables else note, columns, rows, marked=marked))
    if tables:
        yield Section("Differences", tables)


def _command(plan: Plan, games: int, rules: dict[str, str]) -> str:
    words = ["tumbledown", "playtest", typed_name(plan.game), "--players", plain(",".join(plan.players))]
    words += ["--games", str(games), "--seed", str(plan.seed)]
    for name, value in rules.items():
        words += ["--rule", f"{name}={value}"]
    for name in plan.variants[0].settings:
        between = "/" if isinstance(getattr(plan.variants[0].rules, name), tuple) else ","
        words += [
            "--vary",
            f"{name}={between.join(dict.fromkeys(one.settings[name] for one in plan.variants))}",
        ]
    words += [] if plan.extras else ["--no-extras"]
    words += [] if plan.ladder is None else ["--ladder", str(plan.ladder)]
    return shlex.join(words)
