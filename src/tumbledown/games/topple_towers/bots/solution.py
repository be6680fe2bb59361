"""The chance of winning from every position with best play, by backward induction over the turns left.

A position is both rows' heights. Rows with the same towers in another order count as one, laid out as
building lays them out. A game that reaches the turn limit counts as half a win.
"""

from functools import lru_cache
from itertools import combinations_with_replacement
from typing import Final

import numpy as np
from numpy.typing import NDArray

from tumbledown.games.topple_towers.bots.odds import Odds, build_odds, shots_at
from tumbledown.games.topple_towers.house_rules import Rules
from tumbledown.games.topple_towers.rules.building import empty_sites
from tumbledown.games.topple_towers.state import Heights

# The tables for this many last turns are kept. With more turns left, the deepest table serves.
_KEPT: Final = 60
_DEEPEST: Final = 500
_SETTLED: Final = 1e-9


class Solution:
    def __init__(self, rules: Rules) -> None:
        kinds = list(combinations_with_replacement(range(rules.height + 1), rules.towers))
        self._index = {kind: index for index, kind in enumerate(kinds)}  # the winning row comes last
        order = empty_sites((0,) * rules.towers)
        rows = [tuple(kind[-1 - order.index(site)] for site in range(rules.towers)) for kind in kinds]
        builds = np.array([self._vector(build_odds(rules, row)) for row in rows])
        flicks = np.empty((rules.towers, len(rows), len(rows)))
        for index, row in enumerate(rows):
            # Any flick may be thrown away, which also fills the places of towers that aren't there.
            flicks[:, index] = self._vector({row: 1.0})
            for shot in shots_at(rules, row):
                flicks[shot.site, index] = self._vector(shot.odds)
        self._tables = _solve(builds, flicks, min(rules.turn_limit, _DEEPEST))

    def win_chance(self, mover: Heights, other: Heights, turns_left: int) -> float:
        """For the seat that is about to move."""
        table = self._tables[min(turns_left, len(self._tables) - 1)]
        return float(table[self._place(mover), self._place(other)])

    def _place(self, row: Heights) -> int:
        return self._index[tuple(sorted(row))]

    def _vector(self, odds: Odds) -> NDArray[np.float64]:
        vector = np.zeros(len(self._index))
        for row, share in odds.items():
            vector[self._place(row)] += share
        return vector


def _solve(builds: NDArray[np.float64], flicks: NDArray[np.float64], depth: int) -> list[NDArray[np.float64]]:
    """`tables[turns left][mover's row, other's row]`."""
    table = np.full(builds.shape, 0.5)
    table[:, -1] = 0
    tables = [table]
    for _ in range(depth):
        building = 1 - builds @ table.T
        bombing = 1 - (flicks @ table).min(axis=0).T
        before, table = table, np.maximum(building, bombing)
        table[:, -1] = 0
        tables[_KEPT:] = [table]
        if np.abs(table - before).max() < _SETTLED:
            break
    return tables


@lru_cache(maxsize=8)
def solution_for(rules: Rules) -> Solution:
    return Solution(rules)
