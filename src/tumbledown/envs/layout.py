"""A game's encoding as arrays."""

from collections.abc import Iterable, Mapping
from math import ceil, prod
from typing import Any

import numpy as np

from tumbledown.core.encoding import Encoding
from tumbledown.core.errors import Invalid
from tumbledown.core.game import AnyGame
from tumbledown.core.given_rules import given_values
from tumbledown.core.house_rules import HouseRules, parse_rules
from tumbledown.core.learning import Array
from tumbledown.core.parts import encoding_of
from tumbledown.core.registry import load_game


class Layout:
    """The last action number is `wait`: the only one allowed to a seat that needn't act.

    With `planes`, an observation is the same entries as a stack of planes, and zeros fill the last one.
    """

    def __init__(self, game: AnyGame, rules: HouseRules, planes: bool = False) -> None:
        if (encoding := encoding_of(game, rules)) is None:
            raise Invalid(f"{game.title} has no encoding, so it can't be an environment.")
        if planes and not encoding.plane_shape:
            raise Invalid(f"{game.title}'s observation has no planes.")
        self.game, self.rules = game, rules
        self.encoding: Encoding[Any, Any] = encoding
        self.wait = encoding.action_count
        self.numbers = self.wait + 1
        self.shape: tuple[int, ...] = (encoding.observation_size,)
        if planes and encoding.plane_shape:
            self.shape = (ceil(encoding.observation_size / prod(encoding.plane_shape)), *encoding.plane_shape)
        self._planes = planes

    def __reduce__(self) -> tuple[Any, ...]:
        # An encoding may remember things by their `id`, which means nothing in a copy.
        return Layout, (self.game, self.rules, self._planes)

    def observation(self, view: Any, seat: int, picked: tuple[int, ...]) -> Array:
        observation = np.zeros(self.shape, np.float32)
        # For so few entries, writing through a memoryview is several times quicker than NumPy's indexing.
        entries = observation.data.cast("B").cast("f")
        for place, value in self.encoding.observe(view, seat, picked).items():
            entries[place] = value
        return observation

    def mask(self, numbers: Iterable[int]) -> Array:
        mask = np.zeros(self.numbers, np.int8)
        allowed = mask.data
        for number in numbers:
            allowed[number] = 1
        return mask


def load_layout(game_id: str, rules: Mapping[str, Any] | None, planes: bool = False) -> Layout:
    game = load_game(game_id)
    return Layout(game, parse_rules(game.rules_type, given_values(game, rules)), planes)
