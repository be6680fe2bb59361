"""Running totals of one series of games."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from math import inf, isfinite

import msgspec

from tumbledown.core.game import AnyGame
from tumbledown.core.heat_maps import Place
from tumbledown.core.parts import usage_names_of
from tumbledown.lab.figures import Figure, Mean, mean_of, quantile, quantile_figure, share
from tumbledown.lab.lead import COURSE_POINTS
from tumbledown.lab.plan import Variant
from tumbledown.lab.play import ACTIONS, Row
from tumbledown.lab.summary import Intervals, Leads, Minutes, Rung, Standard, Summary, Turns, Usage


class Tally:
    def __init__(self, decision_seconds: float) -> None:
        self.games = 0
        self._decision_seconds = decision_seconds
        self._seconds: Counter[int] = Counter()
        self._decisions = 0
        self._shown_seconds = 0.0
        self._wins = [0, 0]
        self._seat_wins = [0, 0]
        self._first_wins = 0
        self._unfinished = 0
        self._turns: Counter[int] = Counter()
        self._endings: Counter[str] = Counter()
        # For each thing: games by how often it was used, and losses and wins of the side that used it more.
        self._uses: defaultdict[tuple[str, str], Counter[int]] = defaultdict(Counter)
        self._with_it: defaultdict[tuple[str, str], list[int]] = defaultdict(lambda: [0, 0])
        self._measures: defaultdict[str, Mean] = defaultdict(Mean)
        # A measure that no game has put below nothing is taken for a count.
        self._signed: set[str] = set()
        self._lead_changes = Mean()
        self._comebacks = 0
        self._course = [Mean() for _ in range(COURSE_POINTS)]
        self._by_rollouts = False
        self._places: Counter[tuple[str, Place]] = Counter()

    def add(self, row: Row) -> None:
        self.games += 1
        self._turns[row.turns] += 1
        if pace := row.pace:
            self._seconds[round(60 * pace.minutes(self._decision_seconds))] += 1
            self._decisions += pace.decisions
            self._shown_seconds += pace.shown_seconds
        self._endings[row.ending] += 1
        if row.places:
            self._places.update(row.places)
        self._unfinished += not row.finished
        if (winner := row.winner) is not None:
            self._wins[row.winning_player or 0] += 1
            self._seat_wins[winner] += 1
            self._first_wins += winner == row.first
        for key, sides in row.uses.items():
            self._uses[key][sides[0] + sides[1]] += 1
            if winner is not None and sides[0] != sides[1]:
                self._with_it[key][sides[winner] > sides[1 - winner]] += 1
        for name, value in row.measures.items():
            if isfinite(value):
                self._measures[name].add(value)
                if value < 0:
                    self._signed.add(name)
        if lead := row.lead:
            self._by_rollouts |= lead.by_rollouts
            self._lead_changes.add(lead.changes)
            self._comebacks += bool(lead.comeback)
            for mean, chance in zip(self._course, lead.course, strict=False):
                mean.add(chance)

    def as_rung(self, bot: str, against: str) -> Rung:
        wins, losses = self._wins
        median = quantile(self._turns, 0.5)
        return Rung(
            bot, against, self.games, wins, losses, self._unfinished, median, share(wins, wins + losses)
        )

    def as_standard(self) -> Standard:
        mean = mean_of(self._turns).figure(floor=0)
        return Standard(self.games, self._unfinished, quantile(self._turns, 0.5), mean)

    def as_summary(
        self, game: AnyGame, variant: Variant, ladder: list[Rung], standard: Standard | None
    ) -> Summary:
        games, won, turns, seconds = self.games, sum(self._wins), self._turns, self._seconds
        draws = games - won - self._unfinished
        endings = dict(sorted(self._endings.items(), key=lambda item: (-item[1], item[0])))
        return Summary(
            settings=variant.settings,
            rules=msgspec.to_builtins(variant.rules),
            games=games,
            wins=(self._wins[0], self._wins[1]),
            draws=draws,
            unfinished=self._unfinished,
            first_player_wins=self._first_wins,
            seat_wins=(self._seat_wins[0], self._seat_wins[1]),
            turns=Turns(
                _sum(turns) / games, quantile(turns, 0.5), quantile(turns, 0.95), dict(sorted(turns.items()))
            ),
            endings=endings,
            intervals=Intervals(
                first_player=share(self._first_wins, won),
                first_seat=share(self._seat_wins[0], won),
                player_a=share(self._wins[0], won),
                draws=share(draws, games),
                unfinished=share(self._unfinished, games),
                mean_turns=mean_of(turns).figure(floor=0),
                median_turns=quantile_figure(turns, 0.5),
                p95_turns=quantile_figure(turns, 0.95),
                endings={name: share(count, games) for name, count in endings.items()},
                mean_minutes=_in_minutes(mean_of(seconds).figure(floor=0)),
                median_minutes=_in_minutes(quantile_figure(seconds, 0.5)),
                p95_minutes=_in_minutes(quantile_figure(seconds, 0.95)),
            ),
            usage=self._usage(usage_names_of(game, variant.rules)),
            measures={
                name: mean.figure(floor=-inf if name in self._signed else 0)
                for name, mean in self._measures.items()
            },
            lead=self._leads(),
            ladder=ladder,
            standard=standard,
            minutes=Minutes(
                _sum(seconds) / seconds.total() / 60,
                quantile(seconds, 0.5) / 60,
                quantile(seconds, 0.95) / 60,
                self._decision_seconds,
                self._decisions / seconds.total(),
                self._shown_seconds / seconds.total() / 60,
                dict(sorted(seconds.items())),
            ),
            heat_maps=self._heat_maps(),
        )

    def _heat_maps(self) -> dict[str, dict[str, int]]:
        maps: dict[str, dict[str, int]] = {}
        for (name, (x, y)), times in sorted(self._places.items()):
            maps.setdefault(name, {})[f"{x},{y}"] = times
        return maps

    def _usage(self, named: Mapping[str, Sequence[str]]) -> dict[str, dict[str, Usage]]:
        """Everything that the game names, used or not, and each kind of action that was taken or on offer."""
        keys = [(group, name) for group, names in named.items() for name in names]
        usage: dict[str, dict[str, Usage]] = {group: {} for group in (*named, ACTIONS)}
        for key in dict.fromkeys([*keys, *sorted(self._uses)]):
            games = self._uses.get(key, Counter()).copy()
            offered = games.total() if key[0] == ACTIONS else None
            games[0] += self.games - games.total()
            losses, wins = self._with_it.get(key, (0, 0))
            found = Usage(_sum(games), mean_of(games).figure(floor=0), share(wins, wins + losses), offered)
            usage.setdefault(key[0], {})[key[1]] = found
        return usage

    def _leads(self) -> Leads | None:
        if not self._lead_changes.count:
            return None
        return Leads(
            "rollouts" if self._by_rollouts else "estimate",
            self._lead_changes.count,
            self._lead_changes.figure(floor=0),
            share(self._comebacks, self._course[0].count),
            [figure for mean in self._course if (figure := mean.figure(0, 1))],
        )


def _in_minutes(seconds: Figure | None) -> Figure | None:
    return seconds and Figure(seconds.value / 60, seconds.low / 60, seconds.high / 60, seconds.count)


def _sum(counts: Counter[int]) -> int:
    return sum(value * times for value, times in counts.items())
