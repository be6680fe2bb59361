"""The sentences that lead a playtest's report."""

from collections.abc import Iterator
from typing import Final

from tumbledown.core.text import count
from tumbledown.lab.report.differences import compared, compared_title
from tumbledown.lab.totals import Playtest
from tumbledown.lab.words import is_share, listed, number, percent

_MOST_SENTENCES: Final = 6
_FAIRNESS: Final = ("first-player", "fair", "too-few-games")


def playtest_answer(playtest: Playtest) -> list[str]:
    if len(playtest.variants) > 1:
        return list(_what_changes(playtest))
    # A problem is the answer. Without one, it is who wins and how long that takes.
    problems = [one.text for one in playtest.findings if one.level == "problem"]
    kinds = _FAIRNESS if playtest.plan.is_mirror else ("stronger", "level")
    winners = [one.text for one in playtest.findings if one.kind in kinds]
    [summary], unit = playtest.variants, playtest.plan.game.turn_name
    length = (
        f"A typical game lasts {number(summary.turns.median)} {unit}s, "
        f"which is about {_minutes(summary.minutes.median)} for people."
    )
    return problems or [*winners, length]


def minutes_answer(playtest: Playtest) -> list[str]:
    ranked = sorted(playtest.variants, key=lambda summary: summary.minutes.mean)
    shortest, longest, minutes = ranked[0], ranked[-1], ranked[0].minutes
    if len(ranked) > 1 and _minutes(minutes.mean) == _minutes(longest.minutes.mean):
        length = f"The mean game takes {_minutes(minutes.mean)} in every variant."
    elif len(ranked) > 1:
        length = (
            f"The mean game takes from {_minutes(minutes.mean)} with {shortest.label} "
            f"to {_minutes(longest.minutes.mean)} with {longest.label}."
        )
    else:
        length = (
            f"The mean game takes {_minutes(minutes.mean)}. Half are over within "
            f"{number(round(minutes.median, 1))}, and 95% within {number(round(minutes.p95, 1))}."
        )
    return [
        length,
        f"That is a model, in which people take {number(minutes.decision_seconds)} seconds a decision.",
    ]


def _minutes(minutes: float) -> str:
    text = number(round(minutes, 1))
    return f"{text} minute{'s' * (text != '1')}"


def _what_changes(playtest: Playtest) -> Iterator[str]:
    plan, summaries, changed = playtest.plan, playtest.variants, []
    for variant, against in plan.pairs:
        headlines, details = (
            [one for one in compared(playtest, variant, against, headline=headline) if one.more_than_noise]
            for headline in (True, False)
        )
        changes = [
            f"{(title := compared_title(plan, one))[0].lower()}{title[1:]} "
            f"{'up' if one.after > one.before else 'down'} from "
            + " to ".join(map(percent if is_share(one) else number, (one.before, one.after)))
            for one in headlines or details[:2]
        ]
        if changes:
            changed.append(
                f"{summaries[variant].label} against {summaries[against].label}: {listed(changes)}."
            )
    yield from changed[:_MOST_SENTENCES]
    if len(changed) > _MOST_SENTENCES:
        yield f"The tables have real differences in {count(len(changed) - _MOST_SENTENCES, 'more pair')}."
    if plan.pairs and len(changed) < len(plan.pairs):
        nothing = "In the other pairs, nothing" if changed else "Nothing"
        yield f"{nothing} differs by more than noise in {count(summaries[0].games, 'game')}."
    if not plan.pairs:
        yield "No two of the variants that can be played differ in just one rule, so none are compared."
