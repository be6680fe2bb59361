"""Any game with an encoding, as a Gymnasium environment for one seat."""

from typing import Any

import numpy as np
from gymnasium import Env, spaces
from gymnasium.error import ResetNeeded

from tumbledown.core.bots import Bot
from tumbledown.core.errors import Invalid, quoted
from tumbledown.core.learning import Array
from tumbledown.envs import rendering
from tumbledown.envs.layout import Layout
from tumbledown.envs.one_seat import OneSeat, prepared_opponent, replaces_forbidden, with_forbidden_replaced


class OneSeatEnv(Env[Array, np.int64]):
    metadata: dict[str, Any] = rendering.METADATA

    def __init__(
        self,
        layout: Layout,
        opponent: str | Bot[Any, Any],
        seat: int | None,
        forbidden: str,
        render_mode: str | None,
    ) -> None:
        self._seats = range(layout.game.seat_counts[0])
        if seat is not None and seat not in self._seats:
            raise Invalid(f"The seat must be from 0 to {self._seats[-1]}, not {quoted(seat)}.")
        self.render_mode = rendering.checked_mode(render_mode)
        self._replaces = replaces_forbidden(forbidden)
        self._layout, self._seat = layout, seat
        self._bot = prepared_opponent(layout, opponent)
        self._playing: OneSeat | None = None
        self.observation_space = spaces.Box(-1, 1, layout.shape, np.float32)
        self.action_space = spaces.Discrete(layout.numbers)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        super().reset(seed=seed)
        self._playing = OneSeat(self._layout, self._bot, self._seat, int(self.np_random.integers(2**63)))
        observation, *_, info = self._answer()
        return observation, info

    def step(self, action: np.int64 | int) -> tuple[Array, float, bool, bool, dict[str, Any]]:
        if self._started().is_over:
            raise ResetNeeded("The match is over. Call reset().")
        number = int(action)
        if self._replaces:
            [number] = with_forbidden_replaced(np.array([number]), self._mask[None], self.np_random).tolist()
        self._started().play(number)
        return self._answer()

    def action_masks(self) -> Array:
        """True for each number that is allowed now."""
        self._started()
        return self._mask.copy()

    def render(self) -> Any:
        playing = self._started()
        names = ["Learner" if seat == playing.seat else "Bot" for seat in self._seats]
        return rendering.render(playing.episode.match, names, self.render_mode) if self.render_mode else None

    def _started(self) -> OneSeat:
        if self._playing is None:
            raise ResetNeeded("Call reset() first.")
        return self._playing

    def _answer(self) -> tuple[Array, float, bool, bool, dict[str, Any]]:
        step = self._started().step()
        self._mask = step.mask
        info = {"action_mask": step.mask.astype(np.int8)} | ({"ending": step.ending} if step.ending else {})
        if self.render_mode == "human":
            self.render()
        return step.observation, step.reward, step.terminated, step.truncated, info
