"""Runs a playtest: hands out batches of games, and counts their rows in the order of the schedule.

The order makes the result independent of the workers, and keeps an early stop from favouring short games.
"""

import time
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError, Future
from contextlib import AbstractContextManager
from itertools import islice
from math import inf
from random import Random
from typing import Final

from tumbledown.core.chance import LiveChance
from tumbledown.core.errors import Invalid
from tumbledown.core.parts import estimate_of
from tumbledown.core.processes import WORKER_DIED
from tumbledown.lab.plan import Plan
from tumbledown.lab.play import Batch, Row, describe, play_batch
from tumbledown.lab.schedule import ScheduledGame, Series, list_games, list_series
from tumbledown.lab.totals import Playtest, PlaytestTotals, Stop
from tumbledown.lab.workers import Workers
from tumbledown.match.bots import import_bot
from tumbledown.match.match import Match

BATCH_SECONDS: Final = 0.2
MOST_IN_A_BATCH: Final = 500
BATCHES_A_WORKER: Final = 6
# However slow the game, a time limit allows this many.
FEWEST_GAMES: Final = 4


class PlaytestListener:
    """Is told how a playtest is going, and may stop it."""

    def preparing(self, what: str) -> None:
        pass

    def playing(self, games: int, fraction: float) -> None:
        """Called several times a second, with the games played of each variant."""

    def counted(self, series: Series, row: Row) -> None:
        """Called with each game of the main series, in order."""

    def wants_to_stop(self) -> bool:
        return False


def run_playtest(
    plan: Plan, open_workers: AbstractContextManager[Workers], listener: PlaytestListener | None = None
) -> Playtest:
    """If play is stopped or fails after some games, the result has those, and says why it has no more.

    `open_workers` is entered after the bots have prepared.
    """
    listener = listener or PlaytestListener()
    series = list_series(plan)
    began = time.monotonic()
    _prepare(plan, series, listener)
    totals = PlaytestTotals(plan, series)
    stop: Stop | None = None
    failure = None
    with open_workers as workers:
        started = time.monotonic()
        # Preparing counts against a time limit, but leaves at least half of it for play.
        allowed = max(plan.seconds / 2, plan.seconds - (started - began)) if plan.seconds else inf
        total = sum(one.planned(plan.games) for one in series)
        done = 0
        pending: list[tuple[ScheduledGame, Row]] = []
        try:
            for finished in _play(plan, series, workers, total):
                for entry, row in finished:
                    pending.append((entry, row))
                    if entry.ends_round:
                        _count(pending, series, totals, listener)
                done += len(finished)
                spent = (time.monotonic() - started) / allowed
                listener.playing(totals.games, min(1, max(done / total, spent)))
                if done < total and listener.wants_to_stop():
                    stop = "interrupt"
                elif done < total and spent >= 1 and totals.games >= FEWEST_GAMES:
                    stop = "time"
                if stop:
                    break
        except Invalid as error:
            if not totals.games:
                raise
            stop, failure = "failure", str(error)
    return totals.as_result(stop, failure)


def _count(
    pending: list[tuple[ScheduledGame, Row]],
    series: Sequence[Series],
    totals: PlaytestTotals,
    listener: PlaytestListener,
) -> None:
    totals.add_round(pending)
    for entry, row in pending:
        if series[entry.series].role == "main":
            listener.counted(series[entry.series], row)
    pending.clear()


def _prepare(plan: Plan, series: Sequence[Series], listener: PlaytestListener) -> None:
    """Slow work is done here once, and cached, instead of by every worker at the same time."""
    game = plan.game
    bots = {name: import_bot(game, name) for one in series for name in one.players}
    for name, rules in dict.fromkeys((name, one.rules) for one in series for name in one.players):
        listener.preparing(f"the {name} bot")
        try:
            bots[name].prepare(rules)
        except Exception as error:
            raise Invalid(f"The bot '{name}' failed to prepare: {describe(error)}") from None
    for variant in plan.variants if plan.extras else ():
        listener.preparing("the estimate of who is ahead")
        opening = Match.start(game, variant.rules, len(plan.players), LiveChance(Random(0)))
        if not opening.result:
            estimate_of(game, variant.rules, opening.state)
    listener.preparing("the workers")


def _play(
    plan: Plan, series: tuple[Series, ...], workers: Workers, total: int
) -> Iterator[list[tuple[ScheduledGame, Row]]]:
    """Finished games in order, and an empty list for each moment of waiting. Only a few are out at a time."""
    scheduled = list_games(series, plan.games)
    out: deque[tuple[list[ScheduledGame], Future[Batch]]] = deque()
    left, size, recent_games, recent_seconds = total, 1, 0.0, 1e-9
    while left or out:
        try:
            while left and len(out) < BATCHES_A_WORKER * workers.size:
                # Batches shrink toward the end, so that the workers finish together.
                some = list(islice(scheduled, max(1, min(size, left // (2 * workers.size)))))
                left -= len(some)
                out.append((some, workers.executor.submit(play_batch, plan.game, series, some, plan.extras)))
            batch = _wait(out[0][1])
        except WORKER_DIED:
            raise Invalid(
                "A worker died. It may have run out of memory, or a bot may have crashed it."
            ) from None
        except CancelledError:
            raise Invalid("The connection to the workers was lost.") from None
        except Exception as error:
            raise Invalid(f"The workers failed: {type(error).__name__}: {error}") from None
        if batch is None:
            yield []
            continue
        some, _ = out.popleft()
        yield list(zip(some, batch.rows, strict=False))
        if batch.failure:
            raise Invalid(batch.failure)
        recent_games, recent_seconds = 0.7 * recent_games + len(some), 0.7 * recent_seconds + batch.seconds
        size = min(MOST_IN_A_BATCH, 4 * len(some), round(BATCH_SECONDS * recent_games / recent_seconds)) or 1


def _wait(future: Future[Batch]) -> Batch | None:
    try:
        return future.result(0.1)
    except TimeoutError:
        return future.result() if future.done() else None
