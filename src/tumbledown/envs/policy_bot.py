"""A bot made from a function of observation and mask."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any

import numpy as np

from tumbledown.core.actions import Action
from tumbledown.core.bots import Bot, Decision
from tumbledown.core.errors import Invalid, quoted
from tumbledown.core.house_rules import HouseRules
from tumbledown.core.learning import Array, HasBestResponse
from tumbledown.core.registry import load_game
from tumbledown.envs.layout import Layout, load_layout


class PolicyBot(Bot[Any, Any]):
    """`policy(observation, mask)` gives an action's number, or a weight for each number.

    If `batched`, both arguments and the answer have a row for each of several decisions.
    """

    def __init__(
        self, game: str, policy: Callable[[Array, Array], Any], *, batched: bool = False, planes: bool = False
    ) -> None:
        if not callable(policy):
            raise Invalid(f"A policy is a function of an observation and a mask, not {quoted(policy)}.")
        self._game_id, self._game = game, load_game(game)
        self._policy = policy
        self._layout: Layout | None = None
        self.batched, self.planes = batched, planes

    def prepare(self, rules: HouseRules) -> None:
        self._layout_for(rules)

    def choose(self, decision: Decision[Any, Any], rng: Random) -> Action:
        layout = self._layout_for(decision.rules)
        picked: tuple[int, ...] = ()
        while True:
            options = layout.encoding.options(decision, picked)
            observation = layout.observation(decision.view, decision.seat, picked)
            [shares] = self.shares(observation[None], layout.mask(options).view(bool)[None])
            [number] = rng.choices(list(options), shares[list(options)].tolist())
            if (action := options[number]) is not None:
                return action
            picked += (number,)

    def exploitability(self, rules: Mapping[str, Any] | None = None, *, count_turns: bool = False) -> float:
        """The mean reward of the exact best response to this policy: 0 if it is perfect, and at most 1."""
        layout = load_layout(self._game_id, rules)
        if not isinstance(layout.game, HasBestResponse):
            raise Invalid(f"{layout.game.title} has no exact best response.")
        return layout.game.exploitability(layout.rules, self.shares, count_turns)

    def shares(self, observations: Array, masks: Array) -> Array:
        """For each of several decisions, every number's probability."""
        allowed = masks.copy()  # the policy may write to its arguments
        answer = (
            self._policy(observations, masks)
            if self.batched
            else list(map(self._policy, observations, masks))
        )
        try:
            answers = np.asarray(answer)
        except ValueError:
            answers = np.empty(0)
        if answers.shape == allowed.shape[:1] and answers.dtype.kind in "iu":
            chosen: Array = (answers[:, None] == np.arange(allowed.shape[1])) & allowed
            if len(wrong := answers[~chosen.any(axis=1)]):
                raise Invalid(f"The policy chose {wrong[0]}, which its mask forbids.")
            return chosen.astype(np.float32)
        if answers.shape != allowed.shape or answers.dtype.kind not in "biuf":
            each, given = (" for each row", answer) if self.batched else ("", answer[0])
            raise Invalid(
                f"A policy gives an action's number or {allowed.shape[1]} weights{each}, not {quoted(given)}."
            )
        weights: Array = np.where(allowed, answers, np.float32(0))
        totals = weights.sum(axis=1, keepdims=True)
        if not (weights.min() >= 0 and totals.min() > 0 and totals.max() < np.inf):
            raise Invalid(
                "A policy's weights for the allowed numbers must be finite, none below 0, and not all 0. "
                "Turn logits into probabilities first."
            )
        weights /= totals
        return weights

    def _layout_for(self, rules: HouseRules) -> Layout:
        if type(rules) is not self._game.rules_type:
            raise Invalid(f"This policy is for {self._game.title}, not for another game.")
        layout = self._layout
        if layout is None or layout.rules != rules:
            self._layout = layout = Layout(self._game, rules, self.planes)
        return layout
