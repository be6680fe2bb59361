"""A match played in numbers. Both PettingZoo interfaces wrap it."""

from collections.abc import Mapping
from random import Random
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from tumbledown.audience.simulated import SimulatedAudience
from tumbledown.core.actions import AUDIENCE, Action, Resign
from tumbledown.core.bots import Decision
from tumbledown.core.chance import LiveChance
from tumbledown.core.encoding import Encoding
from tumbledown.core.errors import Illegal
from tumbledown.core.game import AnyGame, side_of
from tumbledown.core.house_rules import HouseRules
from tumbledown.core.parts import shop_of
from tumbledown.match.match import Match

Observation: TypeAlias = dict[str, NDArray[Any]]


class Episode:
    """The last action number is "wait": the only one allowed to a seat that needn't act."""

    def __init__(
        self, game: AnyGame, rules: HouseRules, seats: int, encoding: Encoding[Any, Any], rng: Random
    ) -> None:
        self._encoding = encoding
        self._chance = LiveChance(rng)
        shop = shop_of(game, rules)
        self._audience = SimulatedAudience(shop, rng) if shop else None
        self._picked: list[tuple[int, ...]] = [()] * seats
        self._options: dict[int, Mapping[int, Action | None]] = {}
        self.match = Match.start(game, rules, seats, self._chance)

    def observe(self, seat: int) -> Observation:
        encoding = self._encoding
        vector = np.zeros(encoding.observation_size, np.float32)
        mask = np.zeros(encoding.action_count + 1, np.int8)
        # For so few entries, writing through a memoryview is several times quicker than NumPy's indexing.
        entries, allowed = vector.data.cast("B").cast("f"), mask.data
        view = self.match.view(seat)
        for place, value in encoding.observe(view, seat, self._picked[seat]).items():
            entries[place] = value
        for number in self._options_of(seat, view):
            allowed[number] = 1
        return {"observation": vector, "action_mask": mask}

    def play(self, numbers: Mapping[int, int]) -> None:
        """One number for each of some seats, all read against the masks that those seats were shown.

        A number that its mask forbids loses the match, as in PettingZoo's own games. Once any action is
        whole, a seat that was part-way through spelling one starts again.
        """
        match = before = self.match
        for seat, number in numbers.items():
            action = self._options_of(seat).get(number, Resign())
            if action is None:
                self._picked[seat] += (number,)
                del self._options[seat]
                continue
            try:
                match = match.after(seat, action, self._chance)
            except Illegal:
                if match is before:  # otherwise an earlier seat has just ruled it out
                    raise
        if match is before:
            return
        while self._audience and AUDIENCE in match.to_act:
            purchase = self._audience.choose(match.turns, match.offers(AUDIENCE))
            match = match.after(AUDIENCE, purchase, self._chance)
        self._chance.take()
        self.match = match
        self._picked = [()] * match.seats
        self._options.clear()

    def reward(self, seat: int) -> float:
        result = self.match.result
        if result is None or result.winner is None:
            return 0.0
        return 1.0 if result.winner == side_of(seat) else -1.0

    def _options_of(self, seat: int, view: Any = None) -> Mapping[int, Action | None]:
        """`view` is the seat's, if that is at hand."""
        if seat not in self._options:
            match = self.match
            if seat in match.to_act:
                view = match.view(seat) if view is None else view
                decision = Decision(match.rules, seat, view, match.game.offers(match.state, seat))
                self._options[seat] = self._encoding.options(decision, self._picked[seat])
            else:
                self._options[seat] = {self._encoding.action_count: None}
        return self._options[seat]
