"""What a bot works out about the battle before it decides. Worth is counted in figures."""

import math
from collections.abc import Iterator
from functools import cached_property
from random import Random
from typing import TypeVar

from msgspec import Struct

from tumbledown.core.actions import Action
from tumbledown.core.bots import Decision
from tumbledown.core.offers import Offer
from tumbledown.games.brick_battles.artillery.aiming import aim_at, cover_on, target_of
from tumbledown.games.brick_battles.battlefield import ground
from tumbledown.games.brick_battles.battlefield.field import Square
from tumbledown.games.brick_battles.battlefield.pieces import Figure, PowerPlant
from tumbledown.games.brick_battles.bots import estimate
from tumbledown.games.brick_battles.bots.routes import Routes, routes
from tumbledown.games.brick_battles.house_rules import BrickBattlesRules
from tumbledown.games.brick_battles.view import BrickBattlesView, Gun

A = TypeVar("A", bound=Action)


class Style(Struct, frozen=True):
    """`whim` is noise on each option's worth. `aim_error` is in degrees. A `patient` bot bides its time."""

    caution: float
    whim: float
    aim_error: float
    patient: bool


class Assessment:
    def __init__(
        self, decision: Decision[BrickBattlesRules, BrickBattlesView], style: Style, rng: Random
    ) -> None:
        self.rules, self.view, self.style, self.rng = decision.rules, decision.view, style, rng
        self.field, self.board = self.view.field, self.view.board
        self.side = decision.seat % 2
        self.figures = {figure.id: figure for figure in self.board.figures}
        self.ours = [figure for figure in self.board.figures if figure.side == self.side]
        self.theirs = [figure for figure in self.board.figures if figure.side != self.side]
        self.cover = cover_on(self.field, self.board)
        self._offers = decision.offers

    def offered(self, kind: type[A]) -> Iterator[tuple[A, Offer]]:
        return ((offer.action, offer) for offer in self._offers if isinstance(offer.action, kind))

    def whim(self) -> float:
        return self.rng.gauss(0, self.style.whim)

    def guns_of(self, side: int) -> list[Gun]:
        return [gun for gun in self.view.guns if gun.side == side]

    def plants_of(self, side: int) -> list[PowerPlant]:
        """Those that still keep the enemy from the side's tower."""
        return [
            p for p in self.board.power_plants if p.side == side and not p.out and self.rules.power_plants
        ]

    def routes_to(self, goals: tuple[Square, ...]) -> Routes:
        return routes(self.field, ground.obstacles(self.field, self.board), goals)

    @cached_property
    def to_tower(self) -> Routes:
        return self.routes_to(self.field.camps[1 - self.side].foot)

    @cached_property
    def caution(self) -> float:
        """A side that is behind must take more risks."""
        knights = estimate.win_chance(self.rules, self.view)
        return self.style.caution * (0.7 + 0.6 * (1 - knights if self.side else knights))

    def rounds_until_open(self, side: int) -> float:
        """How long the enemy's guns should take to topple a side's power plants."""
        guns = self.guns_of(1 - side)
        rates = [
            sum(aim_at(gun, target_of(plant), self.cover).chance for gun in guns)
            for plant in self.plants_of(side)
        ]
        return sum(1 / max(rate, 0.1) for rate in rates)

    def exposure(self, figure: Figure) -> float:
        """The chance that it would fall if every enemy gun chose it."""
        target = target_of(figure)
        return 1 - math.prod(
            1 - aim_at(gun, target, self.cover).chance for gun in self.guns_of(1 - self.side)
        )

    def worth(self, piece: Figure | PowerPlant) -> float:
        """What its side loses if it falls."""
        if isinstance(piece, PowerPlant):
            return self._plant_worth(piece)
        comrades = len(self.ours if piece.side == self.side else self.theirs)
        moves = math.ceil(estimate.moves_to_climb(self.field, piece))
        threat = 6 * 0.3 ** (moves - 1) * 0.3 ** len(self.plants_of(1 - piece.side))
        held = 0.4 if piece.holds in ("bomb", "wrench") else 0
        worth = 0.6 + 2 / comrades + 0.6 * (piece.manning_since is not None) + held + threat
        return worth / 2 if piece.holds == "shield" else worth

    def _plant_worth(self, plant: PowerPlant) -> float:
        standing = len(self.plants_of(plant.side))
        if not standing:
            return 0
        runners = [figure for figure in self.board.figures if figure.side != plant.side]
        moves = [math.ceil(estimate.moves_to_climb(self.field, figure)) for figure in runners]
        promise = sum(0.87 ** (needed - 1) for needed in moves)
        return (0.7 * promise + 5 * (min(moves) <= 1)) / math.sqrt(standing)
