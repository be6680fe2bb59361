"""Where games are played: in processes on this machine, or on a Dask cluster. Both give an `Executor`."""

import os
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import AbstractContextManager, contextmanager
from typing import Final, NamedTuple

from tumbledown.core.errors import Invalid
from tumbledown.core.processes import ProcessPool, cores

MOST_WORKERS: Final = 61 if os.name == "nt" else 512


class Workers(NamedTuple):
    executor: Executor
    size: int


def local_workers(size: int | None = None) -> AbstractContextManager[Workers]:
    """Single-threaded processes, by default one for each core. They stop at once when the block ends."""
    if size is not None and not 1 <= size <= MOST_WORKERS:
        raise Invalid(f"The number of workers must be from 1 to {MOST_WORKERS}, not {size}.")
    return _processes(size or min(cores(), MOST_WORKERS))


@contextmanager
def _processes(size: int) -> Iterator[Workers]:
    with ProcessPool(size) as pool:
        yield Workers(pool, size)
