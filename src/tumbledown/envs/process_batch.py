"""A `Batch` for any game: the real rules, with a share of the matches in each of several processes."""

import pickle
import weakref
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np
from gymnasium.vector.utils import CloudpickleWrapper

from tumbledown.core.bots import Bot
from tumbledown.core.errors import Invalid
from tumbledown.core.learning import Array, Batch, Steps
from tumbledown.core.processes import (
    WORKER_DIED,
    WORKER_DIED_MESSAGE,
    ProcessPool,
    cores,
    skipping_main_module,
)
from tumbledown.envs.layout import Layout
from tumbledown.envs.one_seat import OneSeat


class ProcessBatch(Batch):
    """Each match has a seed of its own, so the number of workers changes nothing."""

    def __init__(self, layout: Layout, count: int, bot: Bot[Any, Any], workers: int | None) -> None:
        # Cloudpickle can send a bot that was defined in a script or a notebook.
        self._setting = pickle.dumps(CloudpickleWrapper(lambda: (layout, bot)))
        self._count = count
        self._pools = [ProcessPool(1) for _ in range(min(count, workers or cores()))]
        self._finalizer = weakref.finalize(self, _shut_down, self._pools)

    def reset(self, seed: int) -> Steps:
        seeds = np.random.SeedSequence(seed).generate_state(self._count, np.uint64)
        with skipping_main_module():
            return self._in_workers(_reset, seeds, self._setting)

    def step(self, numbers: Array) -> Steps:
        return self._in_workers(_step, numbers)

    def close(self) -> None:
        self._finalizer()

    def _in_workers(self, task: Callable[..., Steps], values: Array, *more: Any) -> Steps:
        shares = zip(self._pools, np.array_split(values, len(self._pools)), strict=True)
        futures = [pool.submit(task, share.tolist(), *more) for pool, share in shares]
        try:
            return Steps(*map(np.concatenate, zip(*(future.result() for future in futures), strict=True)))
        except WORKER_DIED:
            raise Invalid(WORKER_DIED_MESSAGE) from None


def _shut_down(pools: Iterable[ProcessPool]) -> None:
    for pool in pools:
        pool.shutdown()


# Filled only in a worker.
_matches: list[OneSeat] = []


def _reset(seeds: Sequence[int], setting: bytes) -> Steps:
    layout, bot = pickle.loads(setting)()
    bot.prepare(layout.rules)
    _matches[:] = [OneSeat(layout, bot, None, seed) for seed in seeds]
    return _steps()


def _step(numbers: Sequence[int]) -> Steps:
    for match, number in zip(_matches, numbers, strict=True):
        if match.is_over:
            match.restart()
        else:
            match.play(number)
    return _steps()


def _steps() -> Steps:
    observations, masks, rewards, terminated, truncated, endings = zip(
        *(match.step() for match in _matches), strict=True
    )
    return Steps(
        np.array(observations),
        np.array(masks),
        np.array(rewards),
        np.array(terminated),
        np.array(truncated),
        np.array(endings, object),
    )
