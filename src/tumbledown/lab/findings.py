"""What the numbers say, in plain sentences."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Final, Literal, TypeAlias

from msgspec import Struct

from tumbledown.core.text import count
from tumbledown.lab.compare import Comparison
from tumbledown.lab.figures import ALPHA, Figure, even_odds_p, holm, share
from tumbledown.lab.lead import BEHIND
from tumbledown.lab.plan import Plan
from tumbledown.lab.play import ACTIONS
from tumbledown.lab.summary import Summary
from tumbledown.lab.words import (
    heading,
    is_share,
    listed,
    number,
    percent,
    span,
    spoken,
    subject,
    team,
    with_span,
)

Level: TypeAlias = Literal["problem", "note", "fine"]
Said: TypeAlias = Iterator[tuple[str, Level, str]]

# A win rate is even if its whole interval is this near a half.
EVEN: Final = 0.05
# Games drag if they last this many times as long as under the standard rules.
DRAGS: Final = 2
LONG_TAIL: Final = 4
# An option is rare with less than this much of an equal share of its group's uses.
RARE: Final = 0.1
FEWEST_GAMES: Final = 20
MOST_NAMED: Final = 4


class Finding(Struct, frozen=True):
    """`kind` is for scripts. `variant` is a place in the list of variants."""

    kind: str
    level: Level
    text: str
    variant: int


def find(plan: Plan, summaries: Sequence[Summary], comparisons: Sequence[Comparison]) -> list[Finding]:
    """Differences between variants first, then problems, notes and what is fine."""
    findings = [
        Finding(kind, level, text, place)
        for place, summary in enumerate(summaries)
        for check in (_ending, _length, _fairness, _players, _unused, _winning_options, _leads, _skill)
        for kind, level, text in check(plan, summary)
    ]
    findings.sort(key=lambda finding: ("problem", "note", "fine").index(finding.level))
    return [*_differences(plan, summaries, comparisons), *findings]


def _ending(plan: Plan, summary: Summary) -> Said:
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


def _length(plan: Plan, summary: Summary) -> Said:
    turns, mean, standard, unit = (
        summary.turns,
        summary.intervals.mean_turns,
        summary.standard,
        plan.game.turn_name,
    )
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


def _fairness(plan: Plan, summary: Summary) -> Said:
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


def _players(plan: Plan, summary: Summary) -> Said:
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


def _unused(plan: Plan, summary: Summary) -> Said:
    if summary.games < FEWEST_GAMES:
        return
    for group, usage in summary.usage.items():
        total = sum(one.uses for one in usage.values())
        if never := [f"“{spoken(name)}”" for name, one in usage.items() if not one.uses]:
            text = f"Nobody used {listed(never, 'or')} in {summary.games:,} games"
            yield "never-used", "note", f"{text} ({spoken(group)})."
        # Kinds of action aren't alternatives to each other: some belong to one moment of the game.
        rare = [
            f"“{spoken(name)}” ({percent(one.uses / total)})"
            for name, one in usage.items()
            if group != ACTIONS
            and one.uses
            and (part := share(one.uses, total))
            and part.high < RARE / len(usage)
        ]
        if rare:
            yield "rarely-used", "note", f"Among {spoken(group)}, hardly anyone uses {listed(rare, 'or')}."


def _winning_options(plan: Plan, summary: Summary) -> Said:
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


def _leads(plan: Plan, summary: Summary) -> Said:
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


def _skill(plan: Plan, summary: Summary) -> Said:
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


def _differences(
    plan: Plan, summaries: Sequence[Summary], comparisons: Sequence[Comparison]
) -> Iterator[Finding]:
    by_pair = {
        pair: list(some) for pair, some in groupby(comparisons, lambda one: (one.variant, one.against))
    }
    for variant, against in plan.pairs if summaries else ():
        real = [one for one in by_pair.get((variant, against), []) if one.more_than_noise]
        start = f"Compared with {summaries[against].label}"
        if not real:
            text = f"{start}, nothing differs by more than noise in {count(summaries[0].games, 'game')}."
            yield Finding("no-difference", "note", text, variant)
            continue
        changes = [
            f"{subject(plan, one)} {'up' if one.after > one.before else 'down'} from "
            + " to ".join(map(percent if is_share(one) else number, (one.before, one.after)))
            for one in real[:MOST_NAMED]
        ]
        more = f", as are {len(real) - MOST_NAMED} more in the table" if len(real) > MOST_NAMED + 1 else ""
        more = ", as is one more in the table" if len(real) == MOST_NAMED + 1 else more
        verdict = f"{'That is' if len(real) == 1 else 'Each is'} more than noise{more}."
        yield Finding("difference", "note", f"{start}: {'; '.join(changes)}. {verdict}", variant)


def _p(rate: Figure) -> float:
    return even_odds_p(round(rate.value * rate.count), rate.count)
