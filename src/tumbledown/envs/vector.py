"""A `Batch` of matches as a Gymnasium vector environment."""

from numbers import Integral
from typing import Any, Final

import numpy as np
from gymnasium import spaces
from gymnasium.error import ClosedEnvironmentError, ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from tumbledown.core.bots import Bot, RandomBot
from tumbledown.core.errors import Invalid, quoted
from tumbledown.core.learning import Array, Batch, HasBatch, Steps
from tumbledown.envs.layout import Layout
from tumbledown.envs.one_seat import (
    draw_numbers,
    prepared_opponent,
    replaces_forbidden,
    with_forbidden_replaced,
)
from tumbledown.envs.policy_bot import PolicyBot
from tumbledown.envs.process_batch import ProcessBatch

# Of all the observations of one step together.
MOST_ENTRIES: Final = 2**28


class BatchEnv(VectorEnv[Array, Array, Array]):
    """`compiled` says whether the game's own engine plays the matches, instead of worker processes."""

    def __init__(
        self, layout: Layout, count: int, opponent: str | Bot[Any, Any], forbidden: str, workers: int | None
    ) -> None:
        most = MOST_ENTRIES // max(int(np.prod(layout.shape)), 256)
        if not isinstance(count, Integral) or not 1 <= count <= most:
            raise Invalid(f"The number of matches must be from 1 to {most:,}, not {quoted(count)}.")
        if workers is not None and workers < 1:
            raise Invalid(f"The number of workers must be at least 1, not {workers}.")
        self._replaces: bool = replaces_forbidden(forbidden)
        self.metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, "render_modes": []}
        self.num_envs = int(count)
        self.single_observation_space = spaces.Box(-1, 1, layout.shape, np.float32)
        self.single_action_space = spaces.Discrete(layout.numbers)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._masks: Array | None = None
        bot = prepared_opponent(layout, opponent)
        compiled = self._compiled_batch(layout, bot)
        self.compiled: bool = compiled is not None
        self._batch: Batch = compiled or ProcessBatch(layout, self.num_envs, bot, workers)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        if options and "reset_mask" in options:
            raise Invalid("Matches restart by themselves, so there is no `reset_mask`.")
        super().reset(seed=seed)
        steps = self._open_batch().reset(int(self.np_random.integers(2**63)))
        return steps.observations, self._infos(steps)

    def step(self, actions: Array) -> tuple[Array, Array, Array, Array, dict[str, Any]]:
        given, masks = np.asarray(actions), self._latest_masks()
        if given.shape != (self.num_envs,) or given.dtype.kind not in "iu":
            raise Invalid(
                f"A step takes {self.num_envs:,} whole numbers, not {given.dtype} in the shape {given.shape}."
            )
        numbers = given.astype(np.int64)
        if self._replaces:
            numbers = with_forbidden_replaced(numbers, masks, self.np_random)
        steps = self._open_batch().step(numbers)
        return steps.observations, steps.rewards, steps.terminated, steps.truncated, self._infos(steps)

    def action_masks(self) -> Array:
        """For each match, True for each number that is allowed now."""
        return self._latest_masks()

    def close_extras(self, **_: Any) -> None:
        self._batch.close()

    def _compiled_batch(self, layout: Layout, bot: Bot[Any, Any]) -> Batch | None:
        if not isinstance(layout.game, HasBatch):
            return None
        if isinstance(bot, PolicyBot):
            return layout.game.batch(
                layout.rules, self.num_envs, lambda *seen: draw_numbers(bot.shares(*seen), self.np_random)
            )
        return layout.game.batch(layout.rules, self.num_envs, None) if type(bot) is RandomBot else None

    def _open_batch(self) -> Batch:
        if self.closed:
            raise ClosedEnvironmentError("The environment is closed.")
        return self._batch

    def _latest_masks(self) -> Array:
        if self._masks is None:
            raise ResetNeeded("Call reset() first.")
        return self._masks

    def _infos(self, steps: Steps) -> dict[str, Any]:
        self._masks = steps.masks
        return {
            "action_mask": steps.masks.view(np.int8),
            "_action_mask": np.ones(self.num_envs, bool),
            "ending": steps.endings,
            "_ending": steps.terminated | steps.truncated,
        }
