"""What a bot works out about the battle before it decides. Worth is counted in figures."""

import math
from collections.abc import Iterator
from functools import cached_property
from random import Random
from typing import Final, NamedTuple, TypeVar

import numpy as np

from tumbledown.core.actions import Action
from tumbledown.core.bots import Decision
from tumbledown.core.offers import Offer
from tumbledown.games.brick_battles.artillery.aiming import at_rest, cover_on
from tumbledown.games.brick_battles.battlefield import reach
from tumbledown.games.brick_battles.battlefield.field import Area, Square
from tumbledown.games.brick_battles.battlefield.pieces import Figure, PowerPlant
from tumbledown.games.brick_battles.bots import estimate, lookahead, race, routes
from tumbledown.games.brick_battles.bots.danger import Danger, danger_from
from tumbledown.games.brick_battles.bots.routes import Grid
from tumbledown.games.brick_battles.bots.skill import Skill
from tumbledown.games.brick_battles.house_rules import BrickBattlesRules
from tumbledown.games.brick_battles.power_ups import PowerUp
from tumbledown.games.brick_battles.view import BrickBattlesView, Gun

A = TypeVar("A", bound=Action)

ITEM_WORTH: Final[dict[PowerUp | None, float]] = {
    "shield": 1.2,
    "bomb": 1.1,
    "wrench": 0.8,
    "cannon": 0.6,
    "defensive-wall": 0.65,
    "trident": 0.4,
    "boots": 0.3,
    "pickaxe": 0.1,
    "boat": 0.1,
    None: 0.0,
}
# What a usual figure adds to the estimate's log odds.
ODDS_A_FIGURE: Final = 0.6
# The estimate may see no use in a piece, but it is still better shot at than nothing.
_LEAST_WORTH: Final = 0.1
# A power plant or a crew will still be there for a later shot, so it counts for this much of its estimate.
_CAN_WAIT: Final = 0.7
# The estimate and the lookahead both undervalue a crew: in play, a gun does best to want it this much more.
_CREW_BONUS: Final = 1.6


class Plan(NamedTuple):
    """`reason` ends the id of a hint's message. `loss` is how much less it is worth than the best plan."""

    action: Action
    reason: str
    loss: float = 0.0


class Assessment:
    def __init__(
        self, decision: Decision[BrickBattlesRules, BrickBattlesView], skill: Skill, rng: Random
    ) -> None:
        self.rules, self.view, self.skill, self.rng = decision.rules, decision.view, skill, rng
        self.field, self.board = self.view.field, self.view.board
        self.side = decision.seat % 2
        self.figures = {figure.id: figure for figure in self.board.figures}
        self.ours = [figure for figure in self.board.figures if figure.side == self.side]
        self.theirs = [figure for figure in self.board.figures if figure.side != self.side]
        self.cover = cover_on(self.field, self.board)
        self._offers = decision.offers
        self._worths: dict[str, float] = {}

    def offered(self, kind: type[A]) -> Iterator[tuple[A, Offer]]:
        return ((offer.action, offer) for offer in self._offers if isinstance(offer.action, kind))

    def whim(self) -> float:
        return self.rng.gauss(0, self.skill.whim)

    def plants_of(self, side: int) -> list[PowerPlant]:
        """Those that still keep the enemy from the side's tower."""
        return [
            p for p in self.board.power_plants if p.side == side and not p.out and self.rules.power_plants
        ]

    def place(self, square: Square) -> int:
        """In a `Grid`."""
        return square[1] * self.field.width + square[0]

    def moves_to(self, figure: Figure, goal: Square | None) -> tuple[Grid, Grid]:
        """Whole moves by the best route, and fractions as the crow flies. None is the enemy tower's top."""
        pace, camp = figure.allowance, self.field.camps[1 - self.side]
        area, goals = (Area(*goal, 1, 1), (goal,)) if goal else (camp.tower, camp.foot)
        whole = routes.moves_to(self.field, self.barred, pace, goals, not goal)
        return whole, routes.bricks_to(self.field, area) / pace

    @cached_property
    def barred(self) -> frozenset[Square]:
        return reach.barriers(self.field, self.board, self.side)

    @cached_property
    def enemy_guns(self) -> tuple[Gun, ...]:
        return tuple(at_rest(gun) for gun in self.view.guns if gun.side != self.side)

    @cached_property
    def danger(self) -> Danger:
        return danger_from(self.field, self.enemy_guns, self.cover)

    def exposure(self, figure: Figure) -> float:
        """The chance that one of ours would fall if every enemy gun chose it."""
        return 1 - float(np.prod(1 - self.danger.chance[figure.rank][:, self.place(figure.at)]))

    @cached_property
    def armies(self) -> tuple[race.Army, race.Army]:
        """Ours, and theirs. Their runners are in the order of `ours` and `theirs`."""
        return race.army_of(self.rules, self.view, self.side), race.army_of(
            self.rules, self.view, 1 - self.side
        )

    @cached_property
    def rates(self) -> race.HitRates:
        return race.hit_rates(self.view)

    def standing(self, ours: race.Army, theirs: race.Army) -> float:
        """How far ahead we would be with these armies, by the estimate."""
        return estimate.log_odds(ours, theirs, self.rates) / ODDS_A_FIGURE

    def worth(self, piece: Figure | PowerPlant) -> float:
        """What its side loses if it is hit."""
        if piece.id not in self._worths:
            if self.skill.estimates:
                worth = self._estimated_worth(piece)
                if piece.side != self.side:
                    worth = self._as_a_target(piece, worth)
            else:
                worth = (
                    self._plant_worth(piece) if isinstance(piece, PowerPlant) else self._figure_worth(piece)
                )
            self._worths[piece.id] = worth
        return self._worths[piece.id]

    def stake(self, piece: Figure | PowerPlant) -> float:
        """What a shot takes if its aim is true."""
        is_propped = isinstance(piece, PowerPlant) and race.is_propped(self.board, piece)
        return self.worth(piece) * (race.PROPPED if is_propped else 1)

    def _figure_worth(self, figure: Figure) -> float:
        comrades = len(self.ours if figure.side == self.side else self.theirs)
        moves = math.ceil(race.moves_to_climb(self.field, figure))
        threat = 7 * 0.4 ** (moves - 1) * 0.5 ** len(self.plants_of(1 - figure.side))
        role = 0.8 if figure.manning_since is not None else 0.2 * (figure.rank == "soldier")
        worth = 0.5 + 2 / comrades + role + threat
        return 0.8 * worth if figure.holds == "shield" else worth + 0.55 * ITEM_WORTH[figure.holds]

    def _plant_worth(self, plant: PowerPlant) -> float:
        standing = len(self.plants_of(plant.side))
        if not standing:
            return 0
        runners = self.theirs if plant.side == self.side else self.ours
        moves = [math.ceil(race.moves_to_climb(self.field, figure)) for figure in runners]
        promise = sum(0.87 ** (needed - 1) for needed in moves)
        return (0.6 * promise + 3 * (min(moves) <= 1)) / math.sqrt(standing)

    def _estimated_worth(self, piece: Figure | PowerPlant) -> float:
        army, enemy = self.armies if piece.side == self.side else self.armies[::-1]
        least = _LEAST_WORTH
        if isinstance(piece, PowerPlant):
            # A runner who waits at a locked tower is shot at for nothing.
            soonest = min(runner.rounds for runner in enemy.runners)
            least = _LEAST_WORTH / 2 + 2 * 0.3 ** max(soonest - 1, 0) if army.plants else 0
        return max(self.standing(army, enemy) - self.standing(self._without(piece), enemy), least)

    def _as_a_target(self, piece: Figure | PowerPlant, estimated: float) -> float:
        """The estimate knows what a piece holds, and the lookahead knows which shots can wait."""
        is_runner = isinstance(piece, Figure) and piece.manning_since is None
        estimated *= 1 if is_runner else _CAN_WAIT
        if self.view.phase != "attacking":
            return estimated
        searched = self._searched_worths.get(piece.id, 0)
        if isinstance(piece, Figure) and piece.holds in ("bomb", "cannon", "boots"):
            searched += 0.3 * ITEM_WORTH[piece.holds]
        is_crew = isinstance(piece, Figure) and not is_runner
        return (estimated + searched) / 2 * (_CREW_BONUS if is_crew else 1)

    def _without(self, piece: Figure | PowerPlant) -> race.Army:
        """Its side's army after it is hit."""
        army = self.armies[piece.side != self.side]
        if isinstance(piece, PowerPlant):
            propped = army.propped - race.is_propped(self.board, piece)
            return army._replace(plants=max(army.plants - 1, 0), propped=max(propped, 0))
        place = (self.ours if piece.side == self.side else self.theirs).index(piece)
        left = (army.runners[place]._replace(holds=None),) if piece.holds == "shield" else ()
        return army._replace(runners=army.runners[:place] + left + army.runners[place + 1 :])

    @cached_property
    def _searched_worths(self) -> dict[str, float]:
        """Of each enemy piece, by the lookahead."""
        ours, theirs = self.armies
        pieces: list[Figure | PowerPlant] = [*self.theirs, *self.plants_of(1 - self.side)]
        shots = ours.launchers + sum(runner.fires for runner in ours.runners)
        armies = (theirs, *map(self._without, pieces))
        now, *after = lookahead.chances(ours, armies, self.rates, max(shots - 1, 0))
        scale = ODDS_A_FIGURE * (now * (1 - now) + 0.02)
        return {piece.id: max(chance - now, 0) / scale for piece, chance in zip(pieces, after, strict=True)}
