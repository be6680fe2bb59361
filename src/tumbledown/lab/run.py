"""Runs a playtest."""

import time
from contextlib import AbstractContextManager
from random import Random

from tumbledown.core.chance import LiveChance
from tumbledown.core.game import AnyGame
from tumbledown.core.house_rules import HouseRules
from tumbledown.core.parts import estimate_of
from tumbledown.lab.plan import Plan
from tumbledown.lab.rounds import PlaytestListener, Round, play_rounds, prepare
from tumbledown.lab.schedule import list_series
from tumbledown.lab.totals import Playtest, PlaytestTotals
from tumbledown.lab.workers import Workers
from tumbledown.match.match import Match


def run_playtest(
    plan: Plan, open_workers: AbstractContextManager[Workers], listener: PlaytestListener | None = None
) -> Playtest:
    """If play is stopped or fails after some games, the result has those, and says why it has no more.

    `open_workers` is entered after the bots have prepared.
    """
    told = listener or PlaytestListener()
    series, began = list_series(plan), time.monotonic()
    prepare(plan.game, series, told)
    for variant in plan.variants if plan.extras else ():
        told.preparing("the estimate of who is ahead")
        prepare_estimate(plan.game, variant.rules, len(plan.players))
    totals = PlaytestTotals(plan, series)

    def add_round(finished: Round) -> int:
        totals.add_round(finished)
        for entry, row in finished:
            if series[entry.series].role == "main":
                told.counted(series[entry.series], row)
        return totals.games

    told.preparing("the workers")
    with open_workers as workers:
        # Preparing counts against a time limit, but leaves at least half of it for play.
        seconds = plan.seconds and max(plan.seconds / 2, plan.seconds - (time.monotonic() - began))
        ending = play_rounds(
            plan.game, series, plan.games, workers, add_round, told, seconds=seconds, with_lead=plan.extras
        )
    return totals.as_result(*ending)


def prepare_estimate(game: AnyGame, rules: HouseRules, seats: int) -> None:
    opening = Match.start(game, rules, seats, LiveChance(Random(0)))
    if not opening.result:
        estimate_of(game, rules, opening.state)
