"""Plays rounds of games: hands out batches, and gives back their rows in the order of the schedule.

The order makes a result independent of the workers, and keeps an early stop from favouring short games.
"""

import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError, Future
from itertools import islice
from math import inf
from typing import Final, Literal, NamedTuple, TypeAlias

from tumbledown.core.errors import Invalid
from tumbledown.core.game import AnyGame
from tumbledown.core.processes import WORKER_DIED, WORKER_DIED_MESSAGE
from tumbledown.lab.play import BatchRows, Row, describe, play_batch
from tumbledown.lab.schedule import ScheduledGame, Series, list_games
from tumbledown.lab.seating import prepare_bots
from tumbledown.lab.styles import styled_bot
from tumbledown.lab.workers import Workers

BATCH_SECONDS: Final = 0.2
MOST_IN_A_BATCH: Final = 500
BATCHES_A_WORKER: Final = 6
# However slow the game, a time limit allows this many games of the first series.
FEWEST_GAMES: Final = 4

Stop: TypeAlias = Literal["time", "interrupt", "failure"]
Round: TypeAlias = Sequence[tuple[ScheduledGame, Row]]


class Ending(NamedTuple):
    """Why play ended before its last round, if it did."""

    stopped: Stop | None = None
    failure: str | None = None


class PlaytestListener:
    """Is told how play is going, and may stop it."""

    def preparing(self, what: str) -> None:
        pass

    def playing(self, games: int, fraction: float) -> None:
        """Called several times a second. A playtest gives the games of each variant, and others give all."""

    def counted(self, series: Series, row: Row) -> None:
        """Called with each game of a playtest's main series, in order."""

    def wants_to_stop(self) -> bool:
        return False


def prepare(game: AnyGame, series: Sequence[Series], listener: PlaytestListener) -> None:
    """Slow work is done here once, and cached, instead of by every worker at the same time."""
    wanted = dict.fromkeys((name, one.rules, one.denied) for one in series for name in one.players)
    for name, rules, _ in wanted:
        styled_bot(game, rules, name)  # a misspelt name is refused before any wait
    for name, rules, denied in wanted:
        listener.preparing(f"the {name} bot" + (f" to do without {denied}" if denied else ""))
        try:
            prepare_bots(game, name, rules, denied)
        except Exception as error:
            raise Invalid(f"The bot '{name}' failed to prepare: {describe(error)}") from None


def play_rounds(
    game: AnyGame,
    series: tuple[Series, ...],
    rounds: int,
    workers: Workers,
    add_round: Callable[[Round], int],
    listener: PlaytestListener,
    *,
    seconds: float | None = None,
    counts_start_up: bool = True,
    with_lead: bool = False,
) -> Ending:
    """`add_round` is given each whole round, and gives the games that the listener should be told of.

    A fault raises `Invalid` only if it comes before the first round's end. Unless `counts_start_up`, the
    `seconds` run from then.
    """
    started, total = time.monotonic(), sum(one.planned(rounds) for one in series)
    done = games = rounds_done = 0
    pending: list[tuple[ScheduledGame, Row]] = []
    try:
        for finished in _play(game, series, rounds, workers, total, with_lead):
            if not (counts_start_up or rounds_done):
                started = time.monotonic()
            for entry, row in finished:
                pending.append((entry, row))
                if entry.ends_round:
                    games, rounds_done, pending = add_round(pending), rounds_done + 1, []
            done += len(finished)
            spent = (time.monotonic() - started) / (seconds or inf)
            listener.playing(games, min(1, max(done / total, spent)))
            if done < total and listener.wants_to_stop():
                return Ending("interrupt")
            if done < total and spent >= 1 and series[0].earned(rounds_done) >= FEWEST_GAMES:
                return Ending("time")
    except Invalid as error:
        if not rounds_done:
            raise
        return Ending("failure", str(error))
    return Ending()


def _play(
    game: AnyGame, series: tuple[Series, ...], rounds: int, workers: Workers, total: int, with_lead: bool
) -> Iterator[Round]:
    """Finished games in order, and an empty list for each moment of waiting. Only a few are out at a time."""
    scheduled = list_games(series, rounds)
    out: deque[tuple[list[ScheduledGame], Future[BatchRows]]] = deque()
    left, size, recent_games, recent_seconds = total, 1, 0.0, 1e-9
    while left or out:
        try:
            while left and len(out) < BATCHES_A_WORKER * workers.size:
                # Batches shrink toward the end, so that the workers finish together.
                some = list(islice(scheduled, max(1, min(size, left // (2 * workers.size)))))
                left -= len(some)
                out.append((some, workers.executor.submit(play_batch, game, series, some, with_lead)))
            batch = _wait(out[0][1])
        except WORKER_DIED:
            raise Invalid(WORKER_DIED_MESSAGE) from None
        except CancelledError:
            raise Invalid("The connection to the workers was lost.") from None
        except Exception as error:
            if "deserialization" in str(error):  # Dask gives it no class of its own
                raise Invalid(
                    "The cluster can't load this study. Its scheduler and workers all need this version of "
                    "Tumbledown, and any game or other code of your own."
                ) from None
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


def _wait(future: Future[BatchRows]) -> BatchRows | None:
    try:
        return future.result(0.1)
    except TimeoutError:
        return future.result() if future.done() else None
