"""Brick Battles as numbers; docs/research.md lists them. Each side sees its own tower at y = 0."""

from collections.abc import Mapping

from tumbledown.core.actions import Action
from tumbledown.core.bots import Decision
from tumbledown.core.encoding import Encoding
from tumbledown.games.brick_battles.encoding import action_numbers, planes
from tumbledown.games.brick_battles.house_rules import BrickBattlesRules
from tumbledown.games.brick_battles.maps import load_map
from tumbledown.games.brick_battles.view import BrickBattlesView


class BrickBattlesEncoding(Encoding[BrickBattlesRules, BrickBattlesView]):
    def __init__(self, rules: BrickBattlesRules) -> None:
        field = load_map(rules.map)
        self._round_limit = rules.round_limit
        self.action_count = action_numbers.FIRST_SQUARE + field.width * field.length
        self.plane_shape = field.length, field.width
        self.observation_size = planes.PLANES * field.width * field.length + planes.SCALARS

    def observe(self, view: BrickBattlesView, seat: int, picked: tuple[int, ...]) -> Mapping[int, float]:
        return planes.observe(view, seat, picked, self._round_limit)

    def options(
        self, decision: Decision[BrickBattlesRules, BrickBattlesView], picked: tuple[int, ...]
    ) -> Mapping[int, Action | None]:
        return action_numbers.options(decision.view, decision.seat % 2, decision.offers, picked)
