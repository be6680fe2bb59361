"""The exact solver's speed, beside SciPy's HiGHS on the same matrices.

    python benchmarks/throwdown_solver.py            three dice
    python benchmarks/throwdown_solver.py 4,6,8,10   four dice: minutes

It solves from nothing, and neither reads nor writes the cache of tables.
"""

import resource
import sys
import time

import numpy as np
from scipy.optimize import linprog

from tumbledown.core.processes import cores
from tumbledown.core.solving import SolverListener
from tumbledown.games.throwdown.solver.evaluator import Evaluator
from tumbledown.games.throwdown.solver.exact import converge
from tumbledown.games.throwdown.solver.hands import Array, hands_of
from tumbledown.games.throwdown.solver.iteration import Iteration
from tumbledown.games.throwdown.solver.sweep import solve_pairs
from tumbledown.games.throwdown.solver.variant import Variant

SAMPLES = 400


class Stopwatch(SolverListener):
    def __init__(self) -> None:
        self._wall, self._cpu, self._step = time.perf_counter(), time.process_time(), ""

    def advance(self, step: str, done: float) -> None:
        if step != self._step:
            self._step = step
            print(f"  {self}: {step}", flush=True)

    def __str__(self) -> str:
        return f"{time.perf_counter() - self._wall:.1f} s, {time.process_time() - self._cpu:.1f} CPU-s"


def highs(matrix: Array) -> float:
    """Maximise v, where the row player's mix gets at least v from each column."""
    rows, columns = matrix.shape
    result = linprog(
        np.append(np.zeros(rows), -1),
        A_ub=np.hstack([-matrix.T, np.ones((columns, 1))]),
        b_ub=np.zeros(columns),
        A_eq=[[1] * rows + [0]],
        b_eq=[1],
        bounds=[(0, None)] * rows + [(None, None)],
        method="highs",
    )
    assert result.fun is not None
    return -result.fun


def race(variant: Variant, table: Array) -> None:
    """Our times include working out the payoffs. HiGHS is handed them."""
    hands, rng = hands_of(variant), np.random.default_rng(0)
    every = np.concatenate([hands.holding(owned) for owned in range(1, hands.every + 1)])
    rows = np.sort(rng.choice(len(every), min(len(every), 300), replace=False))
    records, first_columns = hands.describe(every), np.zeros(len(rows), np.int64)
    supports = np.zeros((len(rows), len(every), 2), np.int32)
    ours = {}
    for start in ("a neighbour's support, as in the first sweep", "its own last support, as in later sweeps"):
        solved, mine = np.zeros(supports.shape[:2], np.float32), records[rows]
        began = time.process_time()
        solve_pairs(table, 1.0, mine, records, first_columns, supports, solved)
        ours[start] = (time.process_time() - began) / solved.size

    evaluator = Evaluator(hands, table, 1.0, exact=True)
    i, j = rng.integers(len(rows), size=SAMPLES), rng.integers(len(every), size=SAMPLES)
    pairs = zip(every[rows[i]], every[j], strict=True)
    matrices = [evaluator.matrices(hands.hand(a), [hands.hand(b)])[0] for a, b in pairs]
    highs(matrices[0])
    began = time.process_time()
    values = [highs(matrix) for matrix in matrices]
    theirs = (time.process_time() - began) / SAMPLES
    gap = np.abs(values - solved[i, j]).max()
    print(f"HiGHS: {theirs * 1e6:,.0f} µs a position ({SAMPLES} sampled); values differ by at most {gap:.0e}")
    for start, seconds in ours.items():
        print(f"Ours, from {start}: {seconds * 1e6:.2f} µs, {theirs / seconds:,.0f} times as fast")


def main(dice: str = "4,6,8") -> None:
    stopwatch, tiny = Stopwatch(), Variant((4,))
    converge(Iteration(tiny), tiny, SolverListener(), 1)
    print(f"Compiled or loaded the kernels in {stopwatch}")
    variant, stopwatch = Variant(tuple(sorted(map(int, dice.split(","))))), Stopwatch()
    iteration = Iteration(variant)
    converge(iteration, variant, stopwatch, cores())
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"Solved {dice} on {cores()} threads in {stopwatch}, with a peak of {megabytes:.0f} MB")
    race(variant, iteration.table)


if __name__ == "__main__":
    main(*sys.argv[1:])
