"""What a worker does: play games, and sum each up in a row."""

import shlex
import threading
import time
import traceback
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from pathlib import Path
from random import Random
from typing import Any, Final

from msgspec import Struct

from tumbledown.core.actions import Action, Undo
from tumbledown.core.bots import Bot, Decision
from tumbledown.core.errors import TumbledownError
from tumbledown.core.game import AnyGame, Result, at_version, side_of
from tumbledown.core.house_rules import HouseRules
from tumbledown.core.parts import HasStatistics
from tumbledown.core.record import Player
from tumbledown.lab.lead import GAMES_BY_ESTIMATE, Lead, follow_lead
from tumbledown.lab.plan import changed_rules
from tumbledown.lab.schedule import ScheduledGame, Series
from tumbledown.match.bots import import_bot
from tumbledown.match.match import Match
from tumbledown.match.runner import Runner

# The usage group that the lab counts for every game: the kinds of action that the players took.
ACTIONS: Final = "actions"
# For a game that has no limit of its own.
MOST_STEPS: Final = 100_000


class Row(Struct, frozen=True):
    """One game. `first` and `winner` are sides; `uses` has each side's count by group and name."""

    number: int
    seed: int
    first: int
    winner: int | None
    finished: bool
    ending: str
    turns: int
    uses: dict[tuple[str, str], list[int]]
    measures: dict[str, float]
    lead: Lead | None

    @property
    def winning_player(self) -> int | None:
        """0 for the first of the players as they were named, 1 for the second."""
        return None if self.winner is None else self.winner ^ self.number % 2


class Batch(Struct, frozen=True):
    """The rows of some games, up to the first `failure`."""

    rows: list[Row]
    seconds: float
    failure: str | None = None


def play_batch(
    game: AnyGame, series: Sequence[Series], scheduled: Sequence[ScheduledGame], with_lead: bool
) -> Batch:
    started, rows = time.perf_counter(), []
    for entry in scheduled:
        one = series[entry.series]
        try:
            rows.append(play_game(game, one, entry.number, with_lead and one.role == "main"))
        except (Exception, SystemExit) as error:
            return Batch(rows, 0, f"The game with {_options(one, entry.number)} failed: {describe(error)}")
    return Batch(rows, time.perf_counter() - started)


def _options(series: Series, number: int) -> str:
    """What `tumbledown play` needs to play this game again."""
    words = ["--players", ",".join(series.seated(number))]
    for name, value in changed_rules(series.rules).items():
        words += ["--rule", f"{name}={value}"]
    return shlex.join([*words, "--seed", str(series.first_seed + number)])


def describe(error: BaseException) -> str:
    """A fault in someone's bot or game, with the line that raised it."""
    if isinstance(error, TumbledownError):
        return str(error)
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__}: {error} ({Path(frame.filename).name}, line {frame.lineno})"


def play_game(game: AnyGame, series: Series, number: int, with_lead: bool) -> Row:
    seed = series.first_seed + number
    uses: dict[tuple[str, str], list[int]] = {}
    thread = threading.get_ident()
    bots = [
        _prepared_bot(type(game), game.version, name, series.rules, thread) for name in series.seated(number)
    ]
    counted = [_CountingBot(bot, uses, lambda: runner.match.turns > 0) for bot in bots]
    players = [Player(name) for name in series.seated(number)]  # wording default names would load Fluent
    runner: Runner = Runner(game, series.rules, counted, seed, players=players)
    follows = with_lead and number in GAMES_BY_ESTIMATE
    statistics = game if isinstance(game, HasStatistics) else None
    turns: list[Match] = []
    for match in runner:
        if statistics:
            for event in match.events:
                for side, group, name in statistics.usage(event):
                    uses.setdefault((group, name), [0, 0])[side] += 1
        if follows and not match.result and (not turns or match.turns != turns[-1].turns):
            turns.append(match)
        if match.step == MOST_STEPS:
            break
    last = runner.match
    result = last.result or Result(None, "step-limit", finished=False)
    measures = statistics.measures(last.state) if statistics and last.result else {}
    return Row(
        number,
        seed,
        game.first_side(last.state),
        result.winner,
        result.finished or result.winner is not None,
        result.ending,
        last.turns,
        uses,
        {name: float(value) for name, value in measures.items()},
        follow_lead(turns, last, number, seed),
    )


@lru_cache(maxsize=128)
def _prepared_bot(
    game_type: type[AnyGame], version: int, name: str, rules: HouseRules, thread: int
) -> Bot[Any, Any]:
    """Cached by the game's type and version, since each batch brings a new copy of the game.

    Each thread has its own bot. On this machine `prepare` finds its work cached; on a cluster it may not.
    """
    bot = import_bot(at_version(game_type(), version), name)
    bot.prepare(rules)
    return bot


class _CountingBot(Bot[Any, Any]):
    """Counts each kind of action that a bot takes. A kind that is only offered is noted with no uses.

    Offers count once play has begun: an action that does a whole set-up would make its steps look unused.
    """

    def __init__(
        self, bot: Bot[Any, Any], uses: dict[tuple[str, str], list[int]], has_begun: Callable[[], bool]
    ) -> None:
        self._bot = bot
        self._uses = uses
        self._has_begun = has_begun
        self._counts: dict[type[Action], list[int]] = {}

    def choose(self, decision: Decision[Any, Any], rng: Random) -> Action:
        counts = self._counts
        for offer in decision.offers:
            if (
                (kind := type(offer.action)) not in counts
                and self._has_begun()
                and not issubclass(kind, Undo)
            ):
                counts[kind] = self._uses.setdefault(_key(kind), [0, 0])
        action = self._bot.choose(decision, rng)
        if isinstance(action, Action):  # the match refuses anything else
            if (kind := type(action)) not in counts:
                counts[kind] = self._uses.setdefault(_key(kind), [0, 0])
            counts[kind][side_of(decision.seat)] += 1
        return action


@cache
def _key(kind: type[Action]) -> tuple[str, str]:
    return ACTIONS, str(kind.__struct_config__.tag)
