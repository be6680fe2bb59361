"""Value iteration: sweeps over every position, repeated until the table settles."""

from collections.abc import Callable
from concurrent.futures import Executor
from functools import partial
from math import prod
from typing import Final

import numpy as np

from tumbledown.games.throwdown.actions import STANCES
from tumbledown.games.throwdown.solver.hands import Array, hands_of
from tumbledown.games.throwdown.solver.sweep import average, solve_pairs
from tumbledown.games.throwdown.solver.variant import Variant

# A table is done when a full sweep moves no value by more than this.
TOLERANCE: Final = 3e-7
_POSITIONS_A_TASK: Final = 8192

Block = tuple[int, int]


class Iteration:
    """A table on its way to the true values, starting from "every position is even".

    It works in blocks: all the positions with one set of dice against another. An exchange always leaves a
    die to roll, so a position depends only on averages, and those change only between blocks. The result is
    therefore the same on any number of threads. Of a position and its mirror image, only one is solved,
    unless the first player is denied a stance.
    """

    def __init__(self, variant: Variant) -> None:
        hands = hands_of(variant)
        sets = range(1, hands.every + 1)
        self._rolled = {owned: hands.holding(owned) for owned in sets}
        self._all = {owned: hands.holding(owned, rolling=True) for owned in sets}
        self._records = {owned: hands.describe(self._rolled[owned]) for owned in sets}
        self._is_symmetric = not variant.denied
        self._first_players = {owned: _without(variant.denied, self._records[owned]) for owned in sets}
        self._next_roll = hands.next_roll()
        # Dice are lost more often than retrieved, so values flow from small hands to large.
        self.blocks: list[Block] = sorted(
            ((mine, theirs) for mine in sets for theirs in sets if mine >= theirs or variant.denied),
            key=lambda block: (block[0].bit_count() + block[1].bit_count(), block),
        )
        self.shapes = {
            block: (len(self._rolled[block[0]]), len(self._rolled[block[1]])) for block in self.blocks
        }
        self._supports = {block: np.zeros((*self.shapes[block], 2), np.int32) for block in self.blocks}
        self._unsettled: list[Block] = []
        self.table = np.zeros((hands.size, hands.size), np.float32)
        self.table[0, 1:], self.table[1:, 0] = -1, 1

    def read(self, block: Block) -> Array:
        solved: Array = self.table[np.ix_(self._rolled[block[0]], self._rolled[block[1]])]
        return solved

    def write(self, block: Block, solved: Array) -> None:
        """Set a block's values, and with them its mirror image and its averages."""
        mine, theirs = block
        self.table[np.ix_(self._rolled[mine], self._rolled[theirs])] = solved
        average(self.table, self._all[mine], self._all[theirs], self._next_roll)
        if mine != theirs and self._is_symmetric:
            self.table[np.ix_(self._rolled[theirs], self._rolled[mine])] = -solved.T
            average(self.table, self._all[theirs], self._all[mine], self._next_roll)

    def sweep(self, pool: Executor, advance: Callable[[float], None]) -> float:
        """Solve every position once more. Gives the largest move of a value.

        `advance` is told the share of the work that is done.
        """
        moves = self._visit(self.blocks, pool, advance, explore=True)
        self._unsettled = [block for block in self.blocks if moves[block] > TOLERANCE / 4]
        return max(moves.values())

    def sweep_cheaply(self, times: int, pool: Executor, advance: Callable[[float], None]) -> None:
        """Sweeps of what still moves, in which each side keeps to the plays last found."""
        self._visit(self._unsettled * times, pool, advance, explore=False)

    def _visit(
        self, blocks: list[Block], pool: Executor, advance: Callable[[float], None], *, explore: bool
    ) -> dict[Block, float]:
        work, done = sum(map(self._work, blocks)), 0.0

        def add(block: Block, share: float) -> None:
            nonlocal done
            done += share * self._work(block)
            advance(done / work)

        return {block: self._improve(block, pool, partial(add, block), explore=explore) for block in blocks}

    def _work(self, block: Block) -> float:
        return prod(self.shapes[block]) / (2 if block[0] == block[1] else 1)

    def _improve(self, block: Block, pool: Executor, add: Callable[[float], None], *, explore: bool) -> float:
        mine, theirs = self._first_players[block[0]], self._records[block[1]]
        mirrored = block[0] == block[1] and self._is_symmetric
        before = self.read(block)
        solved = np.triu(before, 1) if mirrored else before.copy()
        first_columns = np.arange(1, len(mine) + 1) * mirrored
        step = max(1, _POSITIONS_A_TASK // len(theirs))

        def solve_rows(start: int) -> None:
            rows = slice(start, start + step)
            firsts, supports = first_columns[rows], self._supports[block][rows]
            solve_pairs(self.table, 1.0, mine[rows], theirs, firsts, supports, solved[rows], explore=explore)

        starts = range(0, len(mine), step)
        for _ in pool.map(solve_rows, starts) if len(starts) > 1 else map(solve_rows, starts):
            add(1 / len(starts))
        if mirrored:
            solved = solved - solved.T
        self.write(block, solved)
        before -= solved
        return float(max(before.max(), -before.min()))


def _without(stance: str, records: Array) -> Array:
    """Hands that all have the same dice, with none of their plays of this stance."""
    if not stance:
        return records
    kept = [play for play in range(records["plays"][0]) if STANCES[records["stance"][0, play]] != stance]
    fewer = records.copy()
    fewer["plays"] = len(kept)
    for field in ("stance", "card"):
        fewer[field][:, : len(kept)] = records[field][:, kept]
    return fewer
