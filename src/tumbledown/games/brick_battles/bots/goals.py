"""What a figure gains by each square that it can reach: a turret, a power-up, a throw, or ground."""

import math
from collections.abc import Sequence
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tumbledown.games.brick_battles.battlefield import reach
from tumbledown.games.brick_battles.battlefield.field import Square, forward
from tumbledown.games.brick_battles.battlefield.pieces import Figure, Pickup
from tumbledown.games.brick_battles.bots import race, routes
from tumbledown.games.brick_battles.bots.assessment import ITEM_WORTH, Assessment
from tumbledown.games.brick_battles.bots.bombing import average_throw
from tumbledown.games.brick_battles.bots.routes import Grid

# What a move costs that is spent on an errand, or that a straggler doesn't make.
_DELAY: Final = 0.35
# A run with less of a chance than this has less drive.
_FAIR_CHANCE: Final = 0.08
_LEAST_DRIVE: Final = 0.3
_TO_A_TURRET: Final = 1.2
_TO_HOME: Final = 0.15
# A guard is within this many bricks of its own tower.
_AT_HOME: Final = 4
# What is left of a power-up's worth for each move that it takes to get there.
_EACH_MOVE: Final = 0.85


class Choices(NamedTuple):
    """The squares open to a figure, its own first. `moves` is what the climb would take from each."""

    figure: Figure
    squares: list[Square]
    places: NDArray[np.intp]
    gain: Grid
    moves: Grid


class Goals:
    """`posts` are the turrets to man, and `errands` the power-ups to fetch, both by figure. `guards` stay
    by their own tower.
    """

    def __init__(self, assessment: Assessment) -> None:
        self._assessment = assessment
        self.drive = _drive(assessment)
        self.posts = posts_of(assessment)
        self.guards = _guards(assessment) - self.posts.keys()
        self.errands = self._errands()

    def choices(self, figure: Figure, squares: Sequence[Square]) -> Choices:
        assessment, squares = self._assessment, [figure.at, *squares]
        width = assessment.field.width
        places = np.array([y * width + x for x, y in squares])
        whole, crow = assessment.moves_to(figure, None)
        if post := self.posts.get(figure.id):
            return Choices(
                figure, squares, places, -_TO_A_TURRET * self._way(figure, post, places), whole[places]
            )
        if figure.id in self.guards:
            home = routes.bricks_to(assessment.field, assessment.field.camps[figure.side].tower)
            left, urgency = np.maximum(home - _AT_HOME, 0) / figure.allowance, _TO_HOME
            whole = np.full_like(whole, whole[places[0]])  # it is out of the race
        else:
            left = 0.6 * whole + 0.4 * crow
            urgency = self._urgency(figure, places[whole[places] == whole[places].min()])
        gain = -urgency * left[places]
        if errand := self.errands.get(figure.id):
            way, onward = self._way(figure, errand.at, places), left[assessment.place(errand.at)]
            gain = np.maximum(
                gain, self._betters(figure, errand) * _EACH_MOVE**way - urgency * (way + onward)
            )
        may_throw = assessment.view.round > 1
        for pickup in assessment.board.pickups:
            if math.dist(pickup.at, figure.at) <= 2 * figure.allowance and pickup.at in squares[1:]:
                choice = squares.index(pickup.at)
                is_anothers = pickup != errand and pickup in self.errands.values()
                prize = 0 if is_anothers else self._betters(figure, pickup)
                if pickup.item == "bomb" and may_throw and not figure.holds:
                    prize = max(prize, average_throw(assessment, figure, places[choice : choice + 1])[0])
                gain[choice] = max(gain[choice], prize - urgency * left[places[choice]])
        if figure.holds == "bomb" and may_throw:
            gain += np.maximum(average_throw(assessment, figure, places) - 0.5 * ITEM_WORTH["bomb"], 0)
        return Choices(figure, squares, places, gain, whole[places])

    def _urgency(self, figure: Figure, ahead: NDArray[np.intp]) -> float:
        """The danger ahead has to be crossed some time, so a move into it is that much less to come.
        A straggler would be too late to help this run.
        """
        assessment = self._assessment
        runners = assessment.armies[0].runners
        soonest = min(runner.rounds for runner in runners)
        wave = sum(runner.rounds <= soonest + 1 for runner in runners)
        danger = float(assessment.danger.chance[figure.rank][:, ahead].sum()) / len(ahead)
        crossing: float = assessment.skill.caution * assessment.worth(figure) * danger / wave ** (2 / 3)
        if runners[assessment.ours.index(figure)].rounds > soonest + 3:
            return _DELAY * min(self.drive, 0.5)
        return self.drive * (assessment.skill.progress + self.drive * crossing)

    def _way(self, figure: Figure, goal: Square, places: NDArray[np.intp]) -> Grid:
        whole, crow = self._assessment.moves_to(figure, goal)
        way: Grid = 0.8 * whole[places] + 0.2 * crow[places]
        return way

    def _betters(self, figure: Figure, pickup: Pickup) -> float:
        """How much better a power-up is than what the figure will hold."""
        assessment, (x, y), ahead = self._assessment, pickup.at, forward(figure.side)
        # A Trident is gone after one move, so it helps only where water is next.
        if pickup.only_for not in (None, figure.side) or (
            pickup.item == "trident"
            and not any(assessment.field.is_water((x, y + rows * ahead)) for rows in range(1, 6))
        ):
            return 0
        spent = reach.movement_item_of(figure, assessment.view.round)
        lapses = spent and assessment.rules.movement_items == "next-turn"
        worth = ITEM_WORTH[pickup.item]
        if pickup.item == "shield" and figure.holds != "shield":  # it is a second life
            worth = max(worth, 0.8 * assessment.worth(figure))
        return worth - (0 if lapses else ITEM_WORTH[figure.holds])

    def _errands(self) -> dict[str, Pickup]:
        assessment, found = self._assessment, []
        for figure in (figure for figure in assessment.ours if figure.id not in {*self.posts, *self.guards}):
            pace, crow = figure.allowance, assessment.moves_to(figure, None)[1]
            for pickup in assessment.board.pickups:
                way = math.dist(figure.at, pickup.at) / pace
                if 0 < way <= 4 and (betters := self._betters(figure, pickup)) > 0.25:
                    moves = math.ceil(way) + (figure.id not in assessment.view.yet_to_move)
                    detour = way + crow[assessment.place(pickup.at)] - crow[assessment.place(figure.at)]
                    net = betters * _EACH_MOVE**moves - 1.5 * _DELAY * self.drive * detour
                    found.append((net, figure.id, pickup))
        errands: dict[str, Pickup] = {}
        for net, name, pickup in sorted(found, key=lambda errand: -errand[0]):
            if net > 0 and name not in errands and pickup not in errands.values():
                errands[name] = pickup
        return errands


def _drive(assessment: Assessment) -> float:
    """From 0 to 1: how hard to run. A run that the enemy's guns would stop waits in cover, for fewer guns or
    more runners. It waits less as the game goes on, or two careful teams would never finish.
    """
    if not assessment.skill.patient:
        return 1
    chance = race.climb_chances(*assessment.armies, assessment.rates)[-1][1]
    crossings = assessment.view.round / (assessment.field.length / assessment.rules.soldier_move)
    return min(max(chance / _FAIR_CHANCE, _LEAST_DRIVE * max(crossings / 0.7, 1) ** 2), 1)


def _guards(assessment: Assessment) -> set[str]:
    """A Wrench is safer at home, if its holder hasn't crossed the river and has lost the race."""
    (ours, theirs), field = assessment.armies, assessment.field
    soonest = min((runner.rounds for runner in theirs.runners if not runner.is_crew), default=math.inf)
    start = field.camps[assessment.side].starting_blocks[0]
    whole_run = reach.bricks_to_top(field, assessment.side, start) / assessment.rules.soldier_move
    if not assessment.skill.patient or soonest > whole_run - 1:
        return set()
    return {
        figure.id
        for figure, runner in zip(assessment.ours, ours.runners, strict=True)
        if figure.holds == "wrench"
        and abs(figure.at[1] - start[1]) < field.river.distance(start)
        and runner.rounds + theirs.moves_first > soonest
    }


def posts_of(assessment: Assessment, most: int = 4) -> dict[str, Square]:
    """The turret that each figure is to man. A soldier close to an open tower has better to do."""
    is_open = not assessment.plants_of(1 - assessment.side)
    pairs = sorted(
        (
            math.dist(figure.at, turret.at) / figure.allowance + 2.2 * (figure.rank == "soldier"),
            figure.id,
            turret.at,
        )
        for figure in assessment.ours
        if race.moves_to_climb(assessment.field, figure) > 2 + is_open
        for turret in assessment.board.turrets
        if not turret.out and turret.at not in assessment.barred
    )
    posts = {
        f.id: f.at
        for _, name, at in pairs
        if (f := assessment.figures[name]).at == at and f.rank == "henchman"
    }
    for moves, name, at in pairs:
        if moves <= 3.4 and len(posts) < most and name not in posts and at not in posts.values():
            posts[name] = at
    return posts
