"""A whole playtest's totals, and its result."""

from collections.abc import Sequence
from typing import Any, Final

import msgspec

from tumbledown.lab.compare import Comparison, Comparisons
from tumbledown.lab.findings import Finding, find
from tumbledown.lab.plan import Plan
from tumbledown.lab.play import Row
from tumbledown.lab.rounds import Stop
from tumbledown.lab.schedule import ScheduledGame, Series
from tumbledown.lab.summary import Summary
from tumbledown.lab.tally import Tally

VERSION: Final = 1


class Playtest(msgspec.Struct, frozen=True):
    """`variants` is empty if play was `stopped` before the first game had finished."""

    plan: Plan
    variants: list[Summary]
    comparisons: list[Comparison]
    findings: list[Finding]
    stopped: Stop | None
    failure: str | None

    def as_json(self) -> dict[str, Any]:
        """The first variant's keys stand at the top, and so does each group of its usage as name: uses."""
        plan, first = self.plan, self.variants[0]
        body: dict[str, Any] = msgspec.to_builtins(
            {
                "version": VERSION,
                "game": plan.game.id,
                "players": plan.players,
                "seed": plan.seed,
                "stopped": self.stopped,
                **msgspec.structs.asdict(first),
                "findings": self.findings,
                "variants": self.variants if len(self.variants) > 1 else [],
                "comparisons": self.comparisons,
                "left_out": plan.left_out,
            }
        )
        for summary, keys in zip([first, *self.variants], [body, *body["variants"]], strict=False):
            for group, usage in summary.usage.items():
                keys.setdefault(group, {name: one.uses for name, one in usage.items()})
        return body


class PlaytestTotals:
    def __init__(self, plan: Plan, series: Sequence[Series]) -> None:
        self._plan = plan
        self._series = series
        self._tallies = [Tally(plan.decision_seconds) for _ in series]
        self._comparisons = Comparisons(plan)

    @property
    def games(self) -> int:
        return self._tallies[0].games

    def add_round(self, finished: Sequence[tuple[ScheduledGame, Row]]) -> None:
        for entry, row in finished:
            self._tallies[entry.series].add(row)
        if finished[0][0].series == 0:
            self._comparisons.add([row for _, row in finished[: len(self._plan.variants)]])

    def as_result(self, stopped: Stop | None, failure: str | None) -> Playtest:
        plan = self._plan
        played = [(one, tally) for one, tally in zip(self._series, self._tallies, strict=True) if tally.games]
        standard_rules = plan.game.rules_type()
        standard = next(
            (
                tally.as_standard()
                for one, tally in played
                if one.role != "ladder" and one.rules == standard_rules
            ),
            None,
        )
        summaries = []
        for main, tally_of_main in played[: len(plan.variants)]:
            ladder = [
                tally.as_rung(*one.players[:2])
                for one, tally in played
                if one.role == "ladder" and one.variant == main.variant
            ]
            scale = None if main.rules == standard_rules else standard
            summaries.append(tally_of_main.as_summary(plan.game, plan.variants[main.variant], ladder, scale))
        comparisons = self._comparisons.close()
        return Playtest(plan, summaries, comparisons, find(plan, summaries, comparisons), stopped, failure)
