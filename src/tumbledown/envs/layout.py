"""A game's encoding as arrays."""

from collections.abc import Iterable, Mapping
from math import prod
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

    With `planes`, an observation is a stack of planes, and each entry that is on none fills one of its own.
    """

    def __init__(self, game: AnyGame, rules: HouseRules, planes: bool = False) -> None:
        if (encoding := encoding_of(game, rules)) is None:
            raise Invalid(f"{game.title} has no encoding, so it can't be an environment.")
        if planes and not encoding.planes:
            raise Invalid(f"{game.title}'s observation has no planes.")
        self.game, self.rules = game, rules
        self.encoding: Encoding[Any, Any] = encoding
        self.wait = encoding.action_count
        self.numbers = self.wait + 1
        self.shape: tuple[int, ...] = (encoding.observation_size,)
        self._planes = encoding.planes if planes else None
        if self._planes:
            count, *area = self._planes
            self.shape = (count + encoding.observation_size - prod(self._planes), *area)

    def __reduce__(self) -> tuple[Any, ...]:
        # An encoding may remember things by their `id`, which means nothing in a copy.
        return Layout, (self.game, self.rules, bool(self._planes))

    def observation(self, view: Any, seat: int, picked: tuple[int, ...]) -> Array:
        vector = np.zeros(self.encoding.observation_size, np.float32)
        # For so few entries, writing through a memoryview is several times quicker than NumPy's indexing.
        entries = vector.data.cast("B").cast("f")
        for place, value in self.encoding.observe(view, seat, picked).items():
            entries[place] = value
        if not self._planes:
            return vector
        stack, count, size = np.empty(self.shape, np.float32), self._planes[0], prod(self._planes)
        stack[:count], stack[count:] = vector[:size].reshape(self._planes), vector[size:, None, None]
        return stack

    def mask(self, numbers: Iterable[int]) -> Array:
        mask = np.zeros(self.numbers, np.int8)
        allowed = mask.data
        for number in numbers:
            allowed[number] = 1
        return mask


def load_layout(game_id: str, rules: Mapping[str, Any] | None, planes: bool = False) -> Layout:
    game = load_game(game_id)
    return Layout(game, parse_rules(game.rules_type, given_values(game, rules)), planes)
