"""What the numbers say, in plain sentences."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Final

from msgspec import Struct

from tumbledown.core.text import count
from tumbledown.lab.checks import CHECKS
from tumbledown.lab.compare import Comparison
from tumbledown.lab.plan import Plan
from tumbledown.lab.summary import Level, Summary
from tumbledown.lab.words import is_share, number, percent, subject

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
        for check in CHECKS
        for kind, level, text in check(plan, summary)
    ]
    findings.sort(key=lambda finding: ("problem", "note", "fine").index(finding.level))
    return [*_differences(plan, summaries, comparisons), *findings]


def _differences(
    plan: Plan, summaries: Sequence[Summary], comparisons: Sequence[Comparison]
) -> Iterator[Finding]:
    by_pair = {
        pair: list(some) for pair, some in groupby(comparisons, lambda one: (one.variant, one.against))
    }
    for variant, against in plan.pairs if summaries else ():
        real = [one for one in by_pair.get((variant, against), []) if one.more_than_noise and not one.repeats]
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
