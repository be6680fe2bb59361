"""The exact table of a variant: solved once, kept in the cache, and resumed if that was interrupted."""

import itertools
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from math import prod
from time import monotonic
from typing import Final

from tumbledown.core.processes import cores
from tumbledown.core.solving import SolverListener
from tumbledown.core.text import count
from tumbledown.games.throwdown.solver.array_files import ArrayFile, array_file, path_of
from tumbledown.games.throwdown.solver.hands import Array
from tumbledown.games.throwdown.solver.iteration import TOLERANCE, Iteration
from tumbledown.games.throwdown.solver.variant import Variant

_MOST_CHEAP_SWEEPS: Final = 8
_SECONDS_BETWEEN_SAVES: Final = 10
# For the forecast: a whole four-dice solve on one core, for each position.
_SECONDS_A_POSITION: Final = 65e-6


def stamp(variant: Variant) -> int | None:
    """When the cache's finished table was written, if it has one."""
    try:
        return path_of(_name(variant)).stat().st_mtime_ns
    except OSError:
        return None


def stored_table(variant: Variant) -> Array | None:
    """The finished table, if the cache has it and it is sound."""
    iteration = Iteration(variant)
    return iteration.table if _restore(iteration, _file(iteration, _name(variant))) else None


def exact_table(variant: Variant, listener: SolverListener, threads: int | None = None) -> Array:
    """The value of every pair of hands, by their numbers."""
    iteration = Iteration(variant)
    file = _file(iteration, _name(variant))
    with file.locked(lambda: listener.announce("Waiting for another process that is solving this.")):
        if not _restore(iteration, file):
            _solve(iteration, variant, listener, threads or cores())
        return iteration.table


def converge(iteration: Iteration, variant: Variant, listener: SolverListener, threads: int) -> None:
    """Sweep until the values stop moving."""
    pool = ThreadPoolExecutor(threads)
    try:
        for number in itertools.count(1):
            moved = iteration.sweep(pool, partial(listener.advance, f"Sweep {number}"))
            if moved <= TOLERANCE:
                break
            # Where a failed defence is free, a player can stall, and a wrong value would never be corrected.
            if variant.hit != "none":
                step = f"Refining: sweep {number} moved a win chance by {moved / 2:.2g}"
                times = min(2 * number - 1, _MOST_CHEAP_SWEEPS)
                iteration.sweep_cheaply(times, pool, partial(listener.advance, step))
    finally:
        pool.shutdown(cancel_futures=True)


def forecast(variant: Variant, threads: int) -> str:
    positions = variant.hands * (variant.hands + 1) // 2
    megabytes = 200 + (4 * prod(sides + 2 for sides in variant.dice) ** 2 + 18 * positions) / 1e6
    minutes = max(1, round(positions * _SECONDS_A_POSITION / threads / 60))
    return (
        f"Solving {variant.hands**2:,} positions on {count(threads, 'core')}. Expect about "
        f"{count(minutes, 'minute')} and {round(megabytes, -1):,.0f} MB of memory. "
        "If you stop it, the same command carries on from there."
    )


class _Saver(SolverListener):
    """Saves the unfinished table now and then, while it passes the news on."""

    def __init__(self, iteration: Iteration, file: ArrayFile, listener: SolverListener) -> None:
        self._iteration, self._file, self._listener = iteration, file, listener
        self._due = monotonic() + _SECONDS_BETWEEN_SAVES

    def advance(self, step: str, done: float) -> None:
        self._listener.advance(step, done)
        if (start := monotonic()) >= self._due:
            _save(self._iteration, self._file)
            end = monotonic()
            self._due = end + max(_SECONDS_BETWEEN_SAVES, 30 * (end - start))


def _solve(iteration: Iteration, variant: Variant, listener: SolverListener, threads: int) -> None:
    unfinished = _file(iteration, f"{_name(variant)}-unfinished")
    if variant.is_quick:
        # Always in one go, so that the expert's table has the same bits every time.
        converge(iteration, variant, listener, threads)
    else:
        listener.announce(forecast(variant, threads))
        if _restore(iteration, unfinished):
            listener.announce("Carrying on from an earlier solve, so it should take less.")
        try:
            converge(iteration, variant, _Saver(iteration, unfinished, listener), threads)
        except KeyboardInterrupt:
            _save(iteration, unfinished)
            raise
    if _save(iteration, _file(iteration, _name(variant))):
        unfinished.delete()


def _save(iteration: Iteration, file: ArrayFile) -> bool:
    return file.save({str(block): iteration.read(block) for block in iteration.blocks})


def _restore(iteration: Iteration, file: ArrayFile) -> bool:
    stored = file.load()
    if stored is None:
        return False
    for block in iteration.blocks:
        iteration.write(block, stored.pop(str(block)))
    return True


def _file(iteration: Iteration, name: str) -> ArrayFile:
    return array_file(name, {str(block): shape for block, shape in iteration.shapes.items()})


def _name(variant: Variant) -> str:
    return f"table-{variant.name}"
