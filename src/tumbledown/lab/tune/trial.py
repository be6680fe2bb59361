"""How near one setting of the house rules comes to the goals."""

from collections import defaultdict
from math import inf, isfinite, sqrt
from typing import Any, Final

from msgspec import Struct

from tumbledown.core.errors import unknown
from tumbledown.core.house_rules import rule_name
from tumbledown.lab.figures import Figure, Mean, share
from tumbledown.lab.play import Row
from tumbledown.lab.rounds import Round
from tumbledown.lab.tune.plan import SHARE_GOALS, TunePlan

# A figure meets its goal if it is this near: for a share in all, and for any other as a part of the goal.
NEAR_A_SHARE: Final = 0.05
NEAR_A_MEAN: Final = 0.1
_BUILT_IN: Final = ("turns", "minutes", *SHARE_GOALS)
# A goal's name is checked against the measures of this many games.
_GAMES_TO_SEE_MEASURES: Final = 4


class Trial(Struct, frozen=True):
    """`rules` has every house rule, and `settings` the varied ones. `figures` has one for each goal.

    `miss` is the distance from the goals, in tolerances, or null if a figure is missing. A trial that is
    `confirmed` was played on fresh seeds.
    """

    rules: dict[str, Any]
    settings: dict[str, str]
    games: int
    unfinished: int
    figures: dict[str, Figure | None]
    miss: float | None
    confirmed: bool

    @property
    def rank(self) -> float:
        return inf if self.miss is None else self.miss


def tolerance(name: str, goal: float) -> float:
    return NEAR_A_SHARE if name in SHARE_GOALS else NEAR_A_MEAN * (abs(goal) or 1)


class TrialTotals:
    def __init__(self, plan: TunePlan) -> None:
        self.games = self.unfinished = 0
        self._plan = plan
        self._means: defaultdict[str, Mean] = defaultdict(Mean)

    def add_round(self, finished: Round) -> int:
        for _, row in finished:
            self.games += 1
            self.unfinished += not row.finished
            for name, value in self._readings(row).items():
                if isfinite(value):
                    self._means[name].add(value)
        return self.games

    def check_goals(self) -> None:
        """A game's measures are known only from games that it has finished."""
        if self.games - self.unfinished >= min(_GAMES_TO_SEE_MEASURES, self._plan.games):
            known = dict.fromkeys([*_BUILT_IN, *self._means])
            for name in self._plan.goals:
                if name not in known:
                    raise unknown("figure", name, known)

    def figures(self) -> dict[str, Figure | None]:
        means = {name: self._means.get(name, Mean()) for name in self._plan.goals}
        return {
            name: share(round(mean.value * mean.count), mean.count)
            if name in SHARE_GOALS
            else mean.figure(0 if name in _BUILT_IN else -inf)
            for name, mean in means.items()
        }

    def miss(self) -> float | None:
        """Games that don't finish count as one more goal, of none."""
        squares = (self.unfinished / self.games / NEAR_A_SHARE) ** 2
        for name, figure in self.figures().items():
            if not figure:
                return None
            goal = self._plan.goals[name]
            squares += ((figure.value - goal) / tolerance(name, goal)) ** 2
        return sqrt(squares)

    def _readings(self, row: Row) -> dict[str, float]:
        readings = {rule_name(name): value for name, value in row.measures.items()}
        readings["turns"] = row.turns
        if row.pace:
            readings["minutes"] = row.pace.minutes(self._plan.decision_seconds)
        if row.winner is not None:
            readings["first_player"] = row.winner == row.first
        if row.lead and row.lead.comeback is not None:
            readings["comebacks"] = row.lead.comeback
        return readings
