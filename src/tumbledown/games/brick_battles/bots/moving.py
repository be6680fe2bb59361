"""Chooses a turn's moves: what the figures gain, less what the enemy's best reply would take.

Each gun fires once, at whatever is worth most. So a figure is in danger only as far as it is the best
target, or stands in line with it, and what one figure should do depends on where the others go.
"""

import math
from typing import Final

import numpy as np
from numpy.typing import NDArray

from tumbledown.games.brick_battles.actions import Move, TakeUpWall
from tumbledown.games.brick_battles.artillery.aiming import aim_at, target_of
from tumbledown.games.brick_battles.battlefield.field import Square, forward, square_at
from tumbledown.games.brick_battles.battlefield.pieces import Figure
from tumbledown.games.brick_battles.bots import blocking
from tumbledown.games.brick_battles.bots.assessment import Assessment, Plan
from tumbledown.games.brick_battles.bots.bombing import ROLLS
from tumbledown.games.brick_battles.bots.goals import Choices, Goals
from tumbledown.games.brick_battles.bots.race import Runner
from tumbledown.games.brick_battles.bots.routes import Grid
from tumbledown.games.brick_battles.power_ups import BLAST_RADIUS

# Staying costs nothing to do, so a move must be at least this much better.
_WORTH_MOVING: Final = 0.02


def move(assessment: Assessment) -> list[Plan]:
    """The first figure with somewhere better to be or, after a search, every move of the best turn."""
    offers = [(assessment.figures[action.figure], offer) for action, offer in assessment.offered(Move)]
    if not offers:
        return []
    if assessment.skill.patient:
        if block := blocking.step_in(assessment):
            return [block]
        offers = [(figure, offer) for figure, offer in offers if not blocking.is_blocking(assessment, figure)]
    goals = Goals(assessment)
    # A Bomb may open the tower for a figure that has yet to move.
    offers.sort(key=lambda pair: (pair[0].holds != "bomb", -pair[0].at[1] * forward(assessment.side)))
    movers = [(figure, offer) for figure, offer in offers if goals.posts.get(figure.id) != figure.at]
    if not movers:
        return []
    turn = _Turn(assessment)
    options = (goals.choices(figure, offer.choices["to"]) for figure, offer in movers)
    if assessment.skill.passes:
        chosen = turn.search(list(options))
        return [_plan(assessment, goals, choices, choice) for choices, choice in chosen if choice]
    for choices in options:
        if choice := turn.improve(choices):
            return [_plan(assessment, goals, choices, choice)]
    return []


class _Turn:
    """Where each of our figures will end the turn. The power plants are targets too, after the figures."""

    def __init__(self, assessment: Assessment) -> None:
        self._assessment = assessment
        ours, plants = assessment.ours, assessment.plants_of(assessment.side)
        squares = [figure.at for figure in ours] + [square_at(*plant.area.centre) for plant in plants]
        self._places = np.array([assessment.place(square) for square in squares])
        self._runners = list(assessment.armies[0].runners)
        self._is_quiet = assessment.view.opening_round
        self._bombs = _enemy_bombs(assessment)
        if not self._is_quiet:
            guns, chance = assessment.enemy_guns, assessment.danger.chance
            columns = [assessment.worth(f) * chance[f.rank][:, assessment.place(f.at)] for f in ours]
            for plant in plants:
                aims = [aim_at(gun, target_of(plant), assessment.cover).chance for gun in guns]
                columns.append(assessment.stake(plant) * np.array(aims))
            self._stakes = np.array(columns).T

    def search(self, options: list[Choices]) -> list[tuple[Choices, int]]:
        """From the boldest turn, it improves one figure's move at a time, with the others' as planned."""
        chosen = [0] * len(options)
        if len(options) > 1:
            for choices in options:
                self._put(choices, int(np.argmax(choices.gain)))
        for _ in range(self._assessment.skill.passes if len(options) > 1 else 1):
            for number in reversed(range(len(options))):
                chosen[number] = self.improve(options[number])
        return list(zip(options, chosen, strict=True))

    def improve(self, choices: Choices) -> int:
        """Sends one figure to its best square, and gives that choice."""
        assessment, skill = self._assessment, self._assessment.skill
        number = assessment.ours.index(choices.figure)
        others = np.flatnonzero(np.arange(len(self._places)) != number)
        worth = choices.gain.copy()
        if not self._is_quiet:
            worth -= skill.caution * self._volley(choices, others) + skill.patient * self._blast(
                choices, others
            )
        if skill.estimates:
            worth += self._standings(choices, number)
        if skill.whim:
            worth += 0.3 * skill.whim * np.sin(assessment.rng.uniform(1, 1000) * (choices.places + 1))
        worth[0] += _WORTH_MOVING
        worth[1:][(choices.places[1:, None] == self._places[others]).any(axis=1)] = -np.inf
        self._put(choices, choice := int(np.argmax(worth)))
        return choice

    def _put(self, choices: Choices, choice: int) -> None:
        assessment, figure = self._assessment, choices.figure
        number = assessment.ours.index(figure)
        self._places[number] = place = choices.places[choice]
        self._runners[number] = self._runners[number]._replace(rounds=int(choices.moves[choice]))
        if not self._is_quiet:
            self._stakes[:, number] = (
                assessment.worth(figure) * assessment.danger.chance[figure.rank][:, place]
            )

    def _volley(self, choices: Choices, others: NDArray[np.intp]) -> Grid:
        """What the enemy's guns should take, with the figure on each of its squares.

        A gun's targets are summed as cubes: the best counts for most, but the enemy may choose another.
        """
        danger, figure = self._assessment.danger, choices.figure
        own = self._assessment.worth(figure) * danger.chance[figure.rank][:, choices.places]
        places, stakes = self._places[others], self._stakes[:, others]
        shared = danger.shared(places, np.concatenate([places, choices.places]))
        among, with_it = shared[:, :, : len(places)], shared[:, :, len(places) :]
        at_others = among @ stakes[:, :, None] + with_it * own[:, None, :]
        at_it = own + (stakes[:, None, :] @ with_it)[:, 0]
        taken: Grid = np.cbrt((at_others * at_others * at_others).sum(axis=1) + at_it * at_it * at_it).sum(
            axis=0
        )
        return taken

    def _blast(self, choices: Choices, others: NDArray[np.intp]) -> Grid:
        """A Bomb will find somebody in the end, so what counts most is that it doesn't find two."""
        assessment, taken = self._assessment, np.zeros(len(choices.places))
        for (left, row), pace in self._bombs:
            y, x = np.divmod(choices.places, assessment.field.width)
            rows, columns = np.divmod(self._places[others][:, None], assessment.field.width)
            company = np.clip(2.3 - np.hypot(x - columns, y - rows) / BLAST_RADIUS, 0, 1).max(
                axis=0, initial=0
            )
            reaches = np.clip(1 + (pace + BLAST_RADIUS + 1 - np.hypot(x - left, y - row)) / len(ROLLS), 0, 1)
            taken += reaches * (0.05 + 0.2 * company) * assessment.worth(choices.figure)
        return taken

    def _standings(self, choices: Choices, number: int) -> Grid:
        """The estimate of the whole turn, with the figure on each of its squares."""
        assessment, runners = self._assessment, self._runners
        ours, theirs = assessment.armies

        def standing(runner: Runner) -> float:
            return assessment.standing(
                ours._replace(runners=(*runners[:number], runner, *runners[number + 1 :])), theirs
            )

        least = int(choices.moves.min())
        table = np.array([standing(runners[number]._replace(rounds=least + extra)) for extra in range(3)])
        standings: Grid = table[np.minimum(choices.moves - least, 2).astype(np.intp)]
        return standings


def _enemy_bombs(assessment: Assessment) -> list[tuple[Square, int]]:
    """Where each is that they could throw in their next turn, and how far they could carry it first."""
    bombs = [(figure.at, figure.allowance) for figure in assessment.theirs if figure.holds == "bomb"]
    for pickup in assessment.board.pickups:
        if pickup.item == "bomb" and any(
            math.dist(f.at, pickup.at) <= f.allowance for f in assessment.theirs
        ):
            bombs.append((pickup.at, 0))
    return bombs


def _plan(assessment: Assessment, goals: Goals, choices: Choices, choice: int) -> Plan:
    figure = choices.figure
    for action, _ in assessment.offered(TakeUpWall):
        if action.figure == figure.id:
            return Plan(action, "take-up-wall")
    return Plan(Move(figure.id, choices.squares[choice]), _reason(assessment, goals, figure, choices, choice))


def _reason(assessment: Assessment, goals: Goals, figure: Figure, choices: Choices, choice: int) -> str:
    to = choices.squares[choice]
    if post := goals.posts.get(figure.id):
        return "man-turret" if to == post else "toward-turret"
    if any(pickup.at == to for pickup in assessment.board.pickups):
        return "pick-up"
    if figure.id in goals.guards:
        return "guard"
    if choices.moves[choice] == 1:
        return "wait-by-tower" if assessment.plants_of(1 - figure.side) else "ready-to-climb"
    if figure.holds == "bomb" and any(
        np.hypot(*np.subtract(to, other.at)) <= 7 for other in assessment.theirs
    ):
        return "close-in"
    errand = goals.errands.get(figure.id)
    if errand and np.hypot(*np.subtract(to, errand.at)) < np.hypot(*np.subtract(figure.at, errand.at)):
        return "toward-power-up"
    if choices.moves[choice] < choices.moves[0] or (to[1] - figure.at[1]) * forward(figure.side) > 2:
        return "run"
    return "take-cover"
