"""Lays out a league."""

from collections.abc import Iterator, Sequence

from tumbledown.core.text import count, plain
from tumbledown.lab.league.run import League
from tumbledown.lab.report.framing import command, notice, rule_options, subtitle
from tumbledown.lab.report.panels import INTERVAL, bar
from tumbledown.lab.report.parts import Bars, Panel, Report, ReportFinding, Section
from tumbledown.lab.words import listed, percent, span


def lay_out_league(league: League, typed_rules: Sequence[str] = ()) -> Report:
    plan, games = league.plan, league.games
    stalls = [
        ReportFinding(
            "problem",
            f"{plain(one.player)} against {plain(one.against)}",
            f"{percent(one.unfinished / games)} of games hit the limit, and count as half a win.",
            "Ending",
        )
        for one in league.pairings
        if one.unfinished > games / 20
    ]
    played = [count(len(plan.players), "player"), f"{count(games, 'game')} in each pairing"]
    return Report(
        title=plan.game.title,
        subtitle=subtitle(played, plan.rules),
        notice=notice(league.ending.stopped, games, plan.games),
        tiles=[],
        remarks=stalls,
        sections=[Section("", [_standings(league), _cross_table(league)])],
        command=command(
            "league", plan.game, plan.players, games, plan.seed, rule_options(plan.rules, (), typed_rules)
        ),
        answer=list(map(plain, _answer(league))),
        study="league",
    )


def _answer(league: League) -> Iterator[str]:
    leader, cycle = league.standings[0], league.cycle
    if league.dominant:
        yield f"The dominant player is {league.dominant}: it clearly beats every other."
    if cycle:
        steps = [f"{one} beats {other}" for one, other in zip(cycle, [*cycle[1:], cycle[0]], strict=True)]
        yield f"There is a cycle: {listed(steps)}."
    if not league.dominant:
        others = [one.player for one in league.standings[1:] if one.player not in leader.beats]
        yield (
            f"No player is clearly dominant. The best score is {percent(leader.score.value)}, "
            f"by {leader.player}, which doesn't clearly beat {listed(others, 'or')}."
        )


def _standings(league: League) -> Panel:
    rows = [
        [
            f"{place}. {plain(one.player)}",
            percent(one.score.value),
            span(one.score),
            f"{one.wins}–{one.losses}–{one.score.count - one.wins - one.losses}",
        ]
        for place, one in enumerate(league.standings, 1)
    ]
    chart = Bars([bar(plain(one.player), one.score) for one in league.standings], shares=True, even=True)
    note = "Each seed is played from both sides of the table. A game with no winner counts as half."
    return Panel("Standings", note, ["Player", "Score", INTERVAL, "Won–lost–neither"], rows, chart)


def _cross_table(league: League) -> Panel:
    cells = {}
    for one in league.pairings:
        mark = "" if one.more_than_noise else "?"
        cells[one.player, one.against] = f"{one.score.value:.0%}{mark}"
        cells[one.against, one.player] = f"{1 - one.score.value:.0%}{mark}"
    names = [one.player for one in league.standings]
    rows = [
        [f"{place}. {plain(name)}", *(cells.get((name, other), "–") for other in names)]
        for place, name in enumerate(names, 1)
    ]
    note = "The score of each row against each column. “?” marks one whose gap from 50% could be noise."
    return Panel("Who beats whom", note, ["Player", *(f"v {place + 1}" for place in range(len(names)))], rows)
