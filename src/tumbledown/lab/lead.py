"""The course of the lead through one game."""

from collections.abc import Sequence
from itertools import pairwise
from math import sqrt
from random import Random
from typing import Final, TypeVar

from msgspec import Struct

from tumbledown.core.bots import RandomBot
from tumbledown.core.parts import estimate_of
from tumbledown.lab.rollouts import roll_out, score
from tumbledown.match.match import Match

T = TypeVar("T")

# A side leads once its chance is this far above even, and comes back if it wins from this chance or less.
LEAD: Final = 0.05
BEHIND: Final = 0.25
COURSE_POINTS: Final = 11

GAMES_BY_ESTIMATE: Final = range(300)
MOST_ESTIMATES: Final = 200
GAMES_BY_ROLLOUT: Final = range(0, 200, 5)
MOST_POSITIONS: Final = 10
MOST_ROLLOUTS: Final = 64
FEWEST_ROLLOUTS: Final = 8
# The actions that one game's rollouts may take. An action with physics costs far more.
ROLLOUT_STEPS: Final = 12_000
ROLLOUT_STEPS_WITH_PHYSICS: Final = 600


class Lead(Struct, frozen=True):
    """`course` is the winner's chance at even steps from start to end. Without a winner it is empty."""

    changes: int
    comeback: bool | None
    course: tuple[float, ...]
    by_rollouts: bool


def follow_lead(turns: Sequence[Match], last: Match, number: int, seed: int) -> Lead | None:
    """The lead in game `number`, from the start of each turn. None if that game isn't in the sample."""
    if not turns:
        return None
    game, rules = last.game, last.rules
    estimates = (estimate_of(game, rules, match.state) for match in spread(turns, MOST_ESTIMATES))
    if chances := [estimate.win_chance for estimate in estimates if estimate]:
        return judge_lead(chances, last, noise=0)
    if number not in GAMES_BY_ROLLOUT:
        return None

    positions, bot, rng = spread(turns, MOST_POSITIONS), RandomBot(), Random(f"{seed}/rollouts")
    steps_left = ROLLOUT_STEPS_WITH_PHYSICS if game.uses_physics else ROLLOUT_STEPS
    totals, rollouts = [0.0] * len(positions), 0
    while rollouts < MOST_ROLLOUTS and steps_left > 0:
        rollouts += 1
        for place, match in enumerate(positions):
            end = roll_out(match, bot, rng)
            totals[place] += score(end.result)
            steps_left -= end.step - match.step
            if steps_left <= 0 and rollouts < FEWEST_ROLLOUTS:
                return None
    return judge_lead([total / rollouts for total in totals], last, noise=0.5 / sqrt(rollouts))


def judge_lead(chances: Sequence[float], last: Match, noise: float) -> Lead:
    """`noise` is each chance's standard error. A lead must clear it, or sampling alone would change leads."""
    margin = max(LEAD, 2 * noise)
    final = score(last.result)
    leaders = [chance > 0.5 for chance in (*chances, final) if abs(chance - 0.5) >= margin]
    changes = sum(before != after for before, after in pairwise(leaders))
    if final == 0.5:
        return Lead(changes, None, (), noise > 0)
    winners = [chance if final else 1 - chance for chance in (*chances, final)]
    course = tuple(_between(winners, point / (COURSE_POINTS - 1)) for point in range(COURSE_POINTS))
    return Lead(changes, min(winners) <= BEHIND, course, noise > 0)


def spread(items: Sequence[T], most: int) -> Sequence[T]:
    """Up to `most` of the items, evenly spaced from the first."""
    return items if len(items) <= most else [items[place * len(items) // most] for place in range(most)]


def _between(values: Sequence[float], fraction: float) -> float:
    place = fraction * (len(values) - 1)
    below = min(int(place), len(values) - 2)
    return values[below] + (values[below + 1] - values[below]) * (place - below)
