"""Any game with an encoding, as a PettingZoo environment."""

from collections.abc import Mapping
from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv, ParallelEnv

from tumbledown.core.learning import Array
from tumbledown.envs import rendering
from tumbledown.envs.episode import Episode, Observation
from tumbledown.envs.layout import Layout
from tumbledown.match.match import check_seats


class _BaseEnv:
    """What the two interfaces share."""

    episode: Episode

    def __init__(self, layout: Layout, seats: int, render_mode: str | None) -> None:
        check_seats(layout.game, seats)
        self._layout = layout
        self._rng = Random()
        self.render_mode = rendering.checked_mode(render_mode)
        name = f"{layout.game.id.replace('-', '_')}_v{layout.game.version}"
        self.metadata: dict[str, Any] = {"name": name, "is_parallelizable": False, **rendering.METADATA}
        self.possible_agents = [f"player_{seat}" for seat in range(seats)]
        self._seat_of = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        count = layout.numbers
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(count) for agent in self._seat_of
        }
        self.observation_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Dict(
                observation=spaces.Box(-1, 1, layout.shape, np.float32),
                action_mask=spaces.Box(0, 1, (count,), np.int8),
            )
            for agent in self._seat_of
        }
        self.state_space = spaces.Box(-1, 1, (seats * layout.shape[0], *layout.shape[1:]), np.float32)

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observe(self, agent: str) -> Observation:
        return self.episode.observe(self._seat_of[agent])

    def state(self) -> Array:
        """Every seat's observation, one after another. It holds secrets, so it is for a critic alone."""
        return np.concatenate([self.observe(agent)["observation"] for agent in self.possible_agents])

    def render(self) -> Any:
        return rendering.render(self.episode.match, self.possible_agents, self.render_mode)

    def close(self) -> None:
        """There is no window or file to release."""

    def _start_episode(self, seed: int | None) -> None:
        if seed is not None:
            self._rng.seed(int(seed))
        self.episode = Episode(self._layout, len(self.possible_agents), self._rng)
        self.agents = self.possible_agents.copy()

    def _outcome(self) -> tuple[dict[str, float], dict[str, bool], dict[str, bool]]:
        """Rewards, terminations and truncations. A match that hits its limit is truncated."""
        result = self.episode.match.result
        return (
            {agent: self.episode.reward(seat) for agent, seat in self._seat_of.items()},
            dict.fromkeys(self.agents, bool(result and result.finished)),
            dict.fromkeys(self.agents, bool(result and not result.finished)),
        )

    def _infos(self) -> dict[str, dict[str, Any]]:
        result = self.episode.match.result
        return {agent: {"ending": result.ending} if result else {} for agent in self.agents}


class TurnEnv(_BaseEnv, AECEnv):  # type: ignore[misc]
    """Seats that act at once are asked in turn; the later one doesn't see the earlier one's secret."""

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._start_episode(seed)
        self._note_outcome()
        self._select()

    def step(self, action: int | None) -> None:
        if self.episode.match.result:
            self._was_dead_step(action)
            return
        self.episode.play({self._seat_of[self.agent_selection]: -1 if action is None else int(action)})
        if self.episode.match.result:
            self._note_outcome()
        else:
            self._select()
        if self.render_mode == "human":
            self.render()

    def _select(self) -> None:
        self.agent_selection = self.possible_agents[self.episode.match.to_act[0]]

    def _note_outcome(self) -> None:
        self.rewards, self.terminations, self.truncations = self._outcome()
        self._cumulative_rewards = self.rewards.copy()  # only the last step has a reward
        self.infos = self._infos()


class SimultaneousEnv(_BaseEnv, ParallelEnv):  # type: ignore[misc]
    """Every agent gives an action at every step. That of a seat which needn't act is ignored."""

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, Any]:
        self._start_episode(seed)
        return self._observations(), self._infos()

    def step(self, actions: Mapping[str, int]) -> tuple[Any, Any, Any, Any, Any]:
        if not self.agents:
            return {}, {}, {}, {}, {}
        seats = self.episode.match.to_act
        self.episode.play({seat: int(actions.get(self.possible_agents[seat], -1)) for seat in seats})
        answer = self._observations(), *self._outcome(), self._infos()
        if self.episode.match.result:
            self.agents = []
        if self.render_mode == "human":
            self.render()
        return answer

    def _observations(self) -> dict[str, Observation]:
        return {agent: self.observe(agent) for agent in self.agents}
