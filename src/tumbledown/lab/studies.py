"""Runs any of the lab's studies, for the command line and the server alike."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import Any, NamedTuple

from tumbledown.core.rule_files import rule_file_text
from tumbledown.lab.league.plan import LeaguePlan
from tumbledown.lab.league.report import lay_out_league
from tumbledown.lab.league.run import run_league
from tumbledown.lab.plan import Plan
from tumbledown.lab.report.layout import lay_out
from tumbledown.lab.report.parts import Report
from tumbledown.lab.rounds import Ending, PlaytestListener
from tumbledown.lab.run import run_playtest
from tumbledown.lab.tune.plan import TunePlan
from tumbledown.lab.workers import Workers
from tumbledown.lab.worth.plan import WorthPlan
from tumbledown.lab.worth.report import lay_out_worth
from tumbledown.lab.worth.run import run_worth


class Study(NamedTuple):
    report: Report
    json: dict[str, Any]
    ending: Ending
    rule_file: str | None = None


def run_study(
    plan: Plan | WorthPlan | LeaguePlan | TunePlan,
    open_workers: AbstractContextManager[Workers],
    listener: PlaytestListener,
    typed_rules: Sequence[str] = (),
) -> Study | None:
    """None if it was stopped before it had anything to report."""
    if isinstance(plan, WorthPlan):
        worth = run_worth(plan, open_workers, listener)
        return (
            Study(lay_out_worth(worth, typed_rules), worth.as_json(), worth.ending) if worth.games else None
        )
    if isinstance(plan, LeaguePlan):
        league = run_league(plan, open_workers, listener)
        return (
            Study(lay_out_league(league, typed_rules), league.as_json(), league.ending)
            if league.games
            else None
        )
    if isinstance(plan, TunePlan):
        return _tune(plan, open_workers, listener, typed_rules)
    playtest = run_playtest(plan, open_workers, listener)
    ending = Ending(playtest.stopped, playtest.failure)
    return Study(lay_out(playtest, typed_rules), playtest.as_json(), ending) if playtest.variants else None


def _tune(
    plan: TunePlan,
    open_workers: AbstractContextManager[Workers],
    listener: PlaytestListener,
    typed_rules: Sequence[str],
) -> Study | None:
    # These import Optuna, which is slow to load.
    from tumbledown.lab.tune.report import lay_out_tuning
    from tumbledown.lab.tune.run import run_tune

    tuning = run_tune(plan, open_workers, listener)
    if not tuning.best:
        return None
    rule_file = rule_file_text(plan.game, tuning.rules)
    return Study(lay_out_tuning(tuning, typed_rules), tuning.as_json(), tuning.ending, rule_file)
