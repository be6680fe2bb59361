"""What a worker does: play games, and sum each up in a row."""

import shlex
import time
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from random import Random
from typing import Any, Final

from msgspec import Struct

from tumbledown.core.actions import Action, Undo
from tumbledown.core.bots import Bot, Decision
from tumbledown.core.errors import TumbledownError
from tumbledown.core.game import AnyGame, Result, side_of
from tumbledown.core.heat_maps import Place
from tumbledown.core.parts import HasHeatMaps, HasScreen, HasStatistics
from tumbledown.core.record import Player
from tumbledown.core.tracebacks import explained
from tumbledown.lab.lead import GAMES_BY_ESTIMATE, Lead, follow_lead
from tumbledown.lab.plan import changed_rules
from tumbledown.lab.schedule import ScheduledGame, Series
from tumbledown.lab.seating import seat_audience, seat_bots
from tumbledown.lab.timing import GAMES_TIMED, DecisionCount, Pace
from tumbledown.match.match import Match
from tumbledown.match.runner import Runner

# The usage group that the lab counts for every game: the kinds of action that the players took.
ACTIONS: Final = "actions"
# For a game that has no limit of its own.
MOST_STEPS: Final = 100_000


class Row(Struct, frozen=True):
    """One game. `first` and `winner` are sides; `uses` has each side's count by group and name.

    `places` has what it adds to each heat map.
    """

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
    pace: Pace | None
    places: dict[tuple[str, Place], int] = {}

    @property
    def winning_player(self) -> int | None:
        """0 for the first of the players as they were named, 1 for the second."""
        return None if self.winner is None else self.winner ^ self.number % 2


class BatchRows(Struct, frozen=True):
    """The rows of some games, up to the first `failure`."""

    rows: list[Row]
    seconds: float
    failure: str | None = None


def play_batch(
    game: AnyGame, series: Sequence[Series], scheduled: Sequence[ScheduledGame], with_lead: bool
) -> BatchRows:
    started, rows = time.perf_counter(), []
    for entry in scheduled:
        one = series[entry.series]
        try:
            rows.append(play_game(game, one, entry.number, with_lead and one.role == "main"))
        except (Exception, SystemExit) as error:
            which = _options(one, entry.number) + (
                f", and one side denied {one.denied}," if one.denied else ""
            )
            return BatchRows(rows, 0, f"The game with {which} failed: {describe(error)}")
    return BatchRows(rows, time.perf_counter() - started)


def _options(series: Series, number: int) -> str:
    """What `tumbledown play` needs to play this game again."""
    words = ["--players", ",".join(series.seated(number))]
    for name, value in changed_rules(series.rules).items():
        words += ["--rule", f"{name}={value}"]
    return shlex.join([*words, "--seed", str(series.seed(number))])


def describe(error: BaseException) -> str:
    """A fault in someone's bot or game."""
    return str(error) if isinstance(error, TumbledownError) else explained(error, or_last_line=True)


def play_game(game: AnyGame, series: Series, number: int, with_lead: bool) -> Row:
    seed = series.seed(number)
    uses: dict[tuple[str, str], list[int]] = {}
    is_timed = series.role == "main" and not series.paired and number < GAMES_TIMED
    decisions, shown_seconds = DecisionCount() if is_timed else None, 0.0
    bots = [
        _CountingBot(bot, uses, decisions, lambda: runner.match) for bot in seat_bots(game, series, number)
    ]
    players = [Player(name) for name in series.seated(number)]  # wording default names would load Fluent
    audience = seat_audience(game, series, number)
    # How long a shot takes to show depends on its film.
    runner: Runner = Runner(game, series.rules, bots, seed, players=players, film=is_timed, audience=audience)
    show_seconds = game.show_seconds if is_timed and isinstance(game, HasScreen) else None
    follows = with_lead and number in GAMES_BY_ESTIMATE
    statistics = game if isinstance(game, HasStatistics) else None
    mapped = game if isinstance(game, HasHeatMaps) and series.role == "main" and not series.paired else None
    places: Counter[tuple[str, Place]] = Counter()
    turns: list[Match] = []
    for match in runner:
        if show_seconds:
            shown_seconds += sum(map(show_seconds, match.events))
        if statistics:
            for event in match.events:
                for side, group, name in statistics.usage(event):
                    uses.setdefault((group, name), [0, 0])[side] += 1
        if mapped:
            places.update(place for event in match.events for place in mapped.places(event))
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
        Pace(shown_seconds, decisions.total) if decisions else None,
        dict(places),
    )


class _CountingBot(Bot[Any, Any]):
    """Counts a bot's decisions, and each kind of action that it takes.

    A kind that is only offered is noted with no uses.
    Offers count once play has begun: an action that does a whole set-up would make its steps look unused.
    """

    def __init__(
        self,
        bot: Bot[Any, Any],
        uses: dict[tuple[str, str], list[int]],
        decisions: DecisionCount | None,
        match: Callable[[], Match],
    ) -> None:
        self._bot = bot
        self._uses = uses
        self._decisions = decisions
        self._match = match
        self._counts: dict[type[Action], list[int]] = {}

    def choose(self, decision: Decision[Any, Any], rng: Random) -> Action:
        counts, offers = self._counts, decision.offers
        if self._decisions and (len(offers) > 1 or offers[0].choices or offers[0].ranges):
            self._decisions.add(decision.seat, self._match().to_act)
        for offer in offers:
            if (
                (kind := type(offer.action)) not in counts
                and self._match().turns > 0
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
