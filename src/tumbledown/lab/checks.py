"""The questions that the lab asks of one set of house rules. Each gives kinds, levels and sentences."""

from collections.abc import Iterator
from itertools import groupby
from typing import Final, TypeAlias

from tumbledown.lab.figures import ALPHA, Figure, even_odds_p, holm, share
from tumbledown.lab.lead import BEHIND
from tumbledown.lab.plan import Plan
from tumbledown.lab.play import ACTIONS
from tumbledown.lab.summary import Level, Summary
from tumbledown.lab.words import (
    heading,
    listed,
    number,
    percent,
    span,
    spoken,
    team,
    with_span,
)

CheckResults: TypeAlias = Iterator[tuple[str, Level, str]]

# A win rate is even if its whole interval is this near a half.
EVEN: Final = 0.05
# Games drag if they last this many times as long as under the standard rules.
DRAGS: Final = 2
LONG_TAIL: Final = 4
# An option is rare with less than this much of an equal share of its group's uses.
RARE: Final = 0.1
FEWEST_GAMES: Final = 20


def _ending(plan: Plan, summary: Summary) -> CheckResults:
    games, unfinished, draws = summary.games, summary.intervals.unfinished, summary.intervals.draws
    assert unfinished
    assert draws
    stuck = (
        f"{summary.unfinished:,} of {games:,} games ({percent(unfinished.value)}) hit the limit unfinished"
    )
    if unfinished.low > 0.5:
        yield "does-not-end", "problem", f"The game doesn't end between these players: {stuck}."
    elif unfinished.low > 0.02:
        yield "does-not-end", "problem", f"The game doesn't always end: {stuck}."
    elif summary.unfinished:
        yield "some-unfinished", "note", f"{stuck}."
    else:
        turns = summary.turns
        length = (
            f"half within {number(turns.median)} {plan.game.turn_name}s, and 95% within {number(turns.p95)}"
        )
        yield "ends", "fine", f"Every game ended: {length}."
    if draws.low > 0.1:
        yield (
            "draws",
            "problem" if draws.low > 0.3 else "note",
            f"Draws are common: {with_span(draws)} of games.",
        )
    for rung in summary.ladder if unfinished.low <= 0.02 else ():
        if (stalled := share(rung.unfinished, rung.games)) and stalled.low > 0.1:
            tally = f"{rung.unfinished} of {rung.games} games on the ladder hit the limit"
            yield (
                "does-not-end",
                "problem",
                f"The game fails to end between {rung.bot} and {rung.against}: {tally}.",
            )


def _length(plan: Plan, summary: Summary) -> CheckResults:
    turns, standard = summary.turns, summary.standard
    mean, unit = summary.intervals.mean_turns, plan.game.turn_name
    clearly_longer = standard and standard.mean_turns and mean and mean.low > standard.mean_turns.high
    if standard and clearly_longer and turns.median >= DRAGS * standard.median_turns:
        against = f"against {number(standard.median_turns)} under the standard rules"
        yield (
            "drags-on",
            "problem",
            f"The game drags on: a median of {number(turns.median)} {unit}s, {against}.",
        )
    elif (tail := summary.intervals.p95_turns) and tail.low >= LONG_TAIL * max(1, turns.median):
        text = f"one in twenty lasts {number(turns.p95)} {unit}s or more"
        yield "long-tail", "note", f"Some games drag on: {text}, though the median is {number(turns.median)}."


def _fairness(plan: Plan, summary: Summary) -> CheckResults:
    first, seat = summary.intervals.first_player, summary.intervals.first_seat
    if not first or not seat:
        return
    rate = f"the first player wins {with_span(first)} of decided games"
    if first.low > 0.5 or first.high < 0.5:
        level: Level = "problem" if first.low > 0.5 + EVEN or first.high < 0.5 - EVEN else "note"
        yield (
            "first-player",
            level,
            f"Going {'first' if first.value > 0.5 else 'second'} is an advantage: {rate}.",
        )
    elif first.low >= 0.5 - EVEN and first.high <= 0.5 + EVEN:
        yield "fair", "fine", f"Going first makes little or no difference: {rate}."
    else:
        yield "too-few-games", "note", f"It takes more games to tell whether going first matters: {rate}."
    # This is a second look at the same games, so it needs stronger evidence.
    if seat != first and _p(seat) < ALPHA / 5:
        side = int(seat.value < 0.5)
        wins = with_span(share(summary.seat_wins[side], seat.count))
        text = f"{plan.game.side_names[side]} wins {wins} of decided games, whoever sits there"
        yield "favoured-seat", "problem", f"One seat is favoured: {text}."


def _players(plan: Plan, summary: Summary) -> CheckResults:
    better = int(summary.wins[1] > summary.wins[0])
    if plan.is_mirror or not (rate := share(summary.wins[better], sum(summary.wins))):
        return
    one, other = team(plan, better), team(plan, 1 - better)
    if rate.low > 0.5:
        yield "stronger", "note", f"The stronger player is {one}: it wins {with_span(rate)} against {other}."
    else:
        yield (
            "level",
            "note",
            f"Neither player is clearly stronger: {one} wins {with_span(rate)} against {other}.",
        )


def _untaken(plan: Plan, summary: Summary) -> CheckResults:
    """Kinds of action, for which the lab knows how often they were on offer."""
    offered = {
        name: one.games_offered
        for name, one in summary.usage[ACTIONS].items()
        if not one.uses and one.games_offered and one.games_offered >= FEWEST_GAMES
    }
    if offered:
        names = [f"“{spoken(name)}” (on offer in {games:,} games)" for name, games in offered.items()]
        yield "never-used", "note", f"Nobody chose {listed(names, 'or')}."


def _scarce(plan: Plan, summary: Summary) -> CheckResults:
    """What the game itself counts. That may be a choice, a chance or an outcome, so no player is blamed."""
    if summary.games < FEWEST_GAMES:
        return
    groups = {group: usage for group, usage in summary.usage.items() if group != ACTIONS}
    totals = {group: sum(one.uses for one in usage.values()) for group, usage in groups.items()}
    # A thing may be in two groups, as a cannon is a gun and a power-up. It is rare only if rare in both.
    common = {
        name
        for group, usage in groups.items()
        for name, one in usage.items()
        if (part := share(one.uses, totals[group])) and part.high >= RARE / len(usage)
    }
    for group, usage in groups.items():
        among = f"Among {spoken(group)}"
        if never := [f"“{spoken(name)}”" for name, one in usage.items() if not one.uses]:
            what = (
                f"{among}, {listed(never)} never came up" if totals[group] else f"No {spoken(group)} came up"
            )
            yield "never-used", "note", f"{what} in {summary.games:,} games."
        if rare := [
            f"“{spoken(name)}” ({percent(one.uses / totals[group])})"
            for name, one in usage.items()
            if one.uses and name not in common
        ]:
            yield "rarely-used", "note", f"{among}, {listed(rare)} hardly ever came up."


def _winning_options(plan: Plan, summary: Summary) -> CheckResults:
    """Only in a mirror match: between unlike bots, an option would get the credit for its user's skill."""
    rates = [
        (group, name, one.win_rate)
        for group, usage in summary.usage.items()
        for name, one in usage.items()
        if plan.is_mirror and group != ACTIONS and one.win_rate
    ]
    tested = zip(rates, holm([_p(rate) for *_, rate in rates]), strict=True)
    for group, some in groupby(tested, lambda item: item[0][0]):
        ranked = sorted((rate.value, name, rate, p) for (_, name, rate), p in some)
        (_, worst, low, low_p), (_, best, high, high_p) = ranked[0], ranked[-1]
        if min(low_p, high_p) < ALPHA and high.low > low.high:
            text = (
                f"{heading(group)}: the side with more “{spoken(best)}” wins {high.value:.0%} of games, "
                f"and the side with more “{spoken(worst)}” {low.value:.0%}. That may be cause or effect."
            )
            yield "goes-with-winning", "note", text


def _leads(plan: Plan, summary: Summary) -> CheckResults:
    lead = summary.lead
    if not lead or not lead.comebacks or not lead.changes or lead.comebacks.count < FEWEST_GAMES:
        return
    text = (
        f"the lead changes {number(lead.changes.value)} times a game, and {with_span(lead.comebacks)} "
        f"of winners were once down to a {BEHIND:.0%} chance"
    )
    if lead.comebacks.high < 0.1:
        yield "no-comebacks", "note", f"Comebacks are rare: {text}."
    elif lead.comebacks.low > 0.1:
        yield "comebacks", "fine", f"Games stay open: {text}."


def _skill(plan: Plan, summary: Summary) -> CheckResults:
    rungs = [(rung, rung.win_rate) for rung in summary.ladder if rung.win_rate]
    tested = list(zip(rungs, holm([_p(rate) for _, rate in rungs]), strict=True))
    steps = [
        f"{rung.bot} beats {rung.against} {rate.value:.0%} of the time"
        for (rung, rate), p in tested
        if p < ALPHA and rate.value > 0.5
    ]
    if steps:
        yield "skill-matters", "fine", f"Choices matter: {listed(steps)}."
    elif rungs and all(rate.high < 0.5 + 3 * EVEN for _, rate in rungs):
        yield (
            "skill-unseen",
            "problem",
            "Choices seem to matter little: no bot clearly beats the next weaker one.",
        )
    for (rung, rate), p in tested:
        if p < ALPHA and rate.value < 0.5:
            text = f"{rung.bot} wins only {percent(rate.value)} ({span(rate)}) against {rung.against}"
            yield "ladder-upset", "note", f"The ladder is out of order: {text}."


def _p(rate: Figure) -> float:
    return even_odds_p(round(rate.value * rate.count), rate.count)


CHECKS: Final = (_ending, _length, _fairness, _players, _untaken, _scarce, _winning_options, _leads, _skill)
