"""A match played in numbers. The PettingZoo and Gymnasium interfaces wrap it."""

from collections.abc import Mapping
from random import Random
from typing import Any, TypeAlias

from tumbledown.audience.simulated import SimulatedAudience
from tumbledown.core.actions import AUDIENCE, Action, Resign
from tumbledown.core.bots import Decision
from tumbledown.core.chance import LiveChance
from tumbledown.core.errors import Illegal
from tumbledown.core.game import side_of
from tumbledown.core.learning import Array
from tumbledown.core.parts import shop_of
from tumbledown.envs.layout import Layout
from tumbledown.match.match import Match

Observation: TypeAlias = dict[str, Array]


class Episode:
    def __init__(self, layout: Layout, seats: int, rng: Random) -> None:
        self._layout = layout
        self._chance = LiveChance(rng)
        shop = shop_of(layout.game, layout.rules)
        self._audience = SimulatedAudience(shop, rng) if shop else None
        self._picked: list[tuple[int, ...]] = []
        self._options: dict[int, Mapping[int, Action | None]] = {}
        self._adopt(Match.start(layout.game, layout.rules, seats, self._chance))

    def observe(self, seat: int) -> Observation:
        view = self.match.view(seat)
        return {
            "observation": self._layout.observation(view, seat, self._picked[seat]),
            "action_mask": self._layout.mask(self._options_of(seat, view)),
        }

    def act(self, seat: int, action: Action) -> None:
        """For a bot, which has no need of numbers."""
        self._adopt(self.match.after(seat, action, self._chance))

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
        if match is not before:
            self._adopt(match)

    def reward(self, seat: int) -> float:
        result = self.match.result
        if result is None or result.winner is None:
            return 0.0
        return 1.0 if result.winner == side_of(seat) else -1.0

    def _adopt(self, match: Match) -> None:
        while self._audience and AUDIENCE in match.to_act:
            purchase = self._audience.choose(match.turns, match.offers(AUDIENCE))
            match = match.after(AUDIENCE, purchase, self._chance)
        self._chance.take()
        self.match: Match = match
        self._picked = [()] * match.seats
        self._options.clear()

    def _options_of(self, seat: int, view: Any = None) -> Mapping[int, Action | None]:
        """`view` is the seat's, if that is at hand."""
        if seat not in self._options:
            match = self.match
            if seat in match.to_act:
                view = match.view(seat) if view is None else view
                decision = Decision(match.rules, seat, view, match.game.offers(match.state, seat))
                self._options[seat] = self._layout.encoding.options(decision, self._picked[seat])
            else:
                self._options[seat] = {self._layout.wait: None}
        return self._options[seat]
