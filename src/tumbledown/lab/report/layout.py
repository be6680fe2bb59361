"""Lays out a whole playtest."""

from collections.abc import Iterator, Sequence
from typing import Final

from tumbledown.core.text import count
from tumbledown.lab.plan import Plan
from tumbledown.lab.report.answers import minutes_answer, playtest_answer
from tumbledown.lab.report.differences import differences
from tumbledown.lab.report.framing import command, notice, rule_options, subtitle
from tumbledown.lab.report.map_panels import map_panels
from tumbledown.lab.report.panels import INTERVAL, bar, minutes_panel, panels
from tumbledown.lab.report.parts import Bars, KeyFigure, Panel, Report, ReportFinding, Section
from tumbledown.lab.summary import Summary
from tumbledown.lab.timing import DECISION_SECONDS
from tumbledown.lab.totals import Playtest
from tumbledown.lab.words import number, percent, span, team

_TOPICS: Final = {
    "Ending": ("does-not-end", "some-unfinished", "ends", "draws"),
    "Length": ("drags-on", "long-tail"),
    "Fairness": ("first-player", "fair", "favoured-seat"),
    "Unsure": ("too-few-games", "level"),
    "Skill": ("stronger", "skill-matters", "ladder-upset", "skill-unseen"),
    "Unused": ("never-used", "rarely-used"),
    "Options": ("goes-with-winning",),
    "Suspense": ("comebacks", "no-comebacks"),
}
_BADGES: Final = {kind: topic for topic, kinds in _TOPICS.items() for kind in kinds}


def lay_out(playtest: Playtest, typed_rules: Sequence[str] = ()) -> Report:
    """`typed_rules` are the options that gave the house rules, for any that came from a file."""
    plan, summaries = playtest.plan, playtest.variants
    games, varied, first = summaries[0].games, len(summaries) > 1, plan.variants[0]
    played = count(games, "game") + (f" of each of {len(summaries)} variants" if varied else "")
    remarks = [
        ReportFinding("note", label, f"This can't be played. {why}", "Left out")
        for label, why in plan.left_out.items()
    ]
    if plan.asks_minutes:
        sections = [Section(summary.label, [minutes_panel(summary)], varied) for summary in summaries]
        sections[:0] = [Section("Side by side", [_minutes_side_by_side(summaries)])] * varied
        remarks += [one for one in _findings(playtest) if one.badge == "Ending" and one.level != "fine"]
    else:
        sections = list(_evidence(playtest))
        if varied:
            sections[:0] = [Section("Side by side", list(_side_by_side(playtest))), *differences(playtest)]
        remarks += _findings(playtest)
    sides = f"{team(plan, 0)} against {team(plan, 1)}"
    return Report(
        title=plan.game.title,
        subtitle=subtitle([sides, played], first.rules, first.settings if varied else {}),
        notice=notice(playtest.stopped, games, plan.games),
        tiles=[] if varied or plan.asks_minutes else list(_key_figures(plan, summaries[0])),
        remarks=remarks,
        sections=sections,
        command=_command(plan, games, typed_rules),
        answer=minutes_answer(playtest) if plan.asks_minutes else playtest_answer(playtest),
        study="minutes" if plan.asks_minutes else "playtest",
    )


def _evidence(playtest: Playtest) -> Iterator[Section]:
    plan, varied = playtest.plan, len(playtest.variants) > 1
    for variant, summary in zip(plan.variants, playtest.variants, strict=False):
        maps = list(map_panels(plan.game, variant.rules, summary))
        yield Section(summary.label, [*(maps if varied else []), *panels(plan, summary)], varied)
        if maps and not varied:
            yield Section("On the map", maps)


def _findings(playtest: Playtest) -> Iterator[ReportFinding]:
    """Among several variants the tables say what is fine, and a finding that they share is said once."""
    varied = len(playtest.variants) > 1
    about: dict[tuple[str, str], list[int]] = {}
    for finding in playtest.findings:
        about.setdefault((finding.kind, finding.text), []).append(finding.variant)
    for finding in playtest.findings:
        places = about[finding.kind, finding.text]
        # The report's answer tells of the differences.
        badge = _BADGES.get(finding.kind)
        if badge and finding.variant == places[0] and (not varied or finding.level != "fine"):
            labels = "; ".join(playtest.variants[place].label for place in places)
            everywhere = varied and len(places) == len(playtest.variants)
            yield ReportFinding(finding.level, "every variant" if everywhere else labels, finding.text, badge)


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
    yield KeyFigure("Median minutes", number(summary.minutes.median), "for people, by a model")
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
    yield _minutes_side_by_side(summaries)


def _minutes_side_by_side(summaries: Sequence[Summary]) -> Panel:
    bars = [bar(one.label, one.intervals.mean_minutes, number) for one in summaries]
    rows = [
        [
            one.label,
            number(one.minutes.mean),
            span(one.intervals.mean_minutes, number),
            number(one.minutes.median),
            number(one.minutes.p95),
        ]
        for one in summaries
    ]
    note = f"A model: the animations, and {number(summaries[0].minutes.decision_seconds)} seconds a decision."
    return Panel(
        "Minutes for people", note, ["Rules", "Mean", INTERVAL, "Median", "95% within"], rows, Bars(bars)
    )


def _command(plan: Plan, games: int, typed_rules: Sequence[str]) -> str:
    first, varied = plan.variants[0], []
    for name in first.settings:
        between = "/" if isinstance(getattr(first.rules, name), tuple) else ","
        values = dict.fromkeys(one.settings[name] for one in plan.variants)
        varied += ["--vary" if len(values) > 1 else "--rule", f"{name}={between.join(values)}"]
    words = [*rule_options(first.rules, first.settings, typed_rules), *varied]
    words += [] if plan.extras or plan.asks_minutes else ["--no-extras"]
    words += [] if plan.ladder is None else ["--ladder", str(plan.ladder)]
    if plan.decision_seconds != DECISION_SECONDS:
        words += ["--decision-seconds", f"{plan.decision_seconds:g}"]
    study = "minutes" if plan.asks_minutes else "playtest"
    return command(study, plan.game, plan.players, games, plan.seed, words)
