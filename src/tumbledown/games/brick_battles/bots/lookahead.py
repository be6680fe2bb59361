"""Searches the rest of a battle, shot by shot, in a model that keeps only lives and power plants.

Runners go straight for the tower. Every shot of both sides is aimed at the next life or at a power plant,
whichever is better for its side. The search runs backwards, over all positions at once.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from tumbledown.games.brick_battles.bots.race import PROPPED, Army, HitRates, Runner

# Our chance of winning, by enemy army, our lives lost, theirs, our power plants lost, and theirs.
Table: TypeAlias = NDArray[np.float64]

_LAUNCHERS: Final = 2
# Rounds: how far the search goes past the first that a run could end in, and at most.
_PAST_THE_RUN: Final = 4
_MOST_ROUNDS: Final = 14
# The chance of a climb a round early, as with Boots, and in each round from when it is due.
_EARLY: Final = 0.12
_ON_TIME: Final = 0.75
# A crew has walls, so it is hit this often for each hit on a power plant.
_AT_A_CREW: Final = 0.25
# A life that is lost, and one that never runs.
_GONE, _CREW = -1, 99


class _Side(NamedTuple):
    """By army and lives lost: the round in which the next life could climb, and the guns that are left.
    `plants` is a shot's chance, by army and power plants lost.
    """

    due: NDArray[np.intp]
    guns: NDArray[np.intp]
    plants: NDArray[np.float64]


def chances(ours: Army, enemies: tuple[Army, ...], rates: HitRates, shots: int) -> list[float]:
    """Ours against each army, if we have that many shots left in this turn of Attacking."""
    rested = ours._replace(
        runners=tuple(runner._replace(fires=False) for runner in ours.runners), launchers=0
    )
    table, theirs = _after_our_turn(rested, enemies, rates)
    table = _volley(table, theirs, np.array([[shots]]), 0, rates)
    found: list[float] = table[:, 0, 0, 0, 0].tolist()
    return found


@lru_cache(maxsize=4)
def _after_our_turn(army: Army, enemies: tuple[Army, ...], rates: HitRates) -> tuple[Table, _Side]:
    ours, theirs = _side((army,), rates), _side(enemies, rates)
    lives, others = ((side.due != _GONE)[:, ::-1].cumsum(axis=1)[:, ::-1] + 1e-3 for side in (ours, theirs))
    table = 1 / (1 + (others[:, None, :] / lives[:, :, None]) ** 1.5)
    table = table[..., None, None] * np.ones((ours.plants.shape[1], theirs.plants.shape[1]))
    soonest = [int(side.due[0, 0]) for side in (ours, theirs) if side.due[0, 0] < _CREW]
    last = min(max(soonest, default=0) + _PAST_THE_RUN, _MOST_ROUNDS)
    # Each side's turn is worked out from its own point of view.
    sides = [(ours, theirs), (theirs, ours)]
    if army.moves_first:
        sides.reverse()
        table = _turned(table)
    for number in range(last, 0, -1):
        for side, enemy in sides:
            table = _turned(_volley(table, enemy, side.guns, number, rates))
        for side, enemy in sides:
            table = _turned(_climb(table, side, enemy, number))
    if army.moves_first:
        table = _turned(_volley(table, ours, theirs.guns, 0, rates))
    return table, theirs


def _turned(table: Table) -> Table:
    """From the other side's point of view."""
    return 1 - table.transpose(0, 2, 1, 4, 3)


def _volley(table: Table, enemy: _Side, guns: NDArray[np.intp], number: int, rates: HitRates) -> Table:
    """The table from before a side's shots in the round of that number, given the one from after them."""
    steps = _steps(rates)
    moves_left = np.clip(enemy.due - number, 1, len(steps))
    at_life = np.where(enemy.due == _CREW, _AT_A_CREW * rates.plant, steps[moves_left - 1])
    at_life = (at_life * (enemy.due != _GONE))[:, None, :-1, None, None]
    at_plant = enemy.plants[:, None, None, None, :-1]
    for shot in range(guns.max()):
        gain = np.zeros_like(table)
        gain[:, :, :-1] = at_life * (table[:, :, 1:] - table[:, :, :-1])
        np.maximum(gain[..., :-1], at_plant * (table[..., 1:] - table[..., :-1]), out=gain[..., :-1])
        table = table + gain * (guns > shot)[:, :, None, None, None]
    return table


def _climb(table: Table, side: _Side, enemy: _Side, number: int) -> Table:
    climbs = (side.due != _GONE) * (_ON_TIME * (side.due <= number) + _EARLY * (side.due == number + 1))
    is_open = enemy.plants == 0
    after: Table = table + (1 - table) * (climbs[:, :, None, None, None] * is_open[:, None, None, None, :])
    return after


@lru_cache(maxsize=16)
def _steps(rates: HitRates) -> NDArray[np.float64]:
    """A shot's chance against a runner with one move to go, two, and so on."""
    totals = np.array(rates.runs) * np.arange(1, len(rates.runs) + 1)
    steps: NDArray[np.float64] = np.diff(totals, prepend=0)
    return steps


def _side(armies: tuple[Army, ...], rates: HitRates) -> _Side:
    lives = [
        [life for runner in sorted(army.runners, key=_due) for life in _lives(runner)] for army in armies
    ]
    due = _rows(lives, _GONE).astype(np.intp)
    crews = [sum(runner.is_crew for runner in army.runners) for army in armies]
    guns = np.minimum((due != _GONE)[:, ::-1].cumsum(axis=1)[:, ::-1], np.array(crews)[:, None])
    return _Side(
        due, (guns + _LAUNCHERS) * (due != _GONE), rates.plant * _rows(list(map(_plants, armies)), 0)
    )


def _due(runner: Runner) -> int:
    return _CREW if runner.is_crew else runner.rounds


def _lives(runner: Runner) -> list[int]:
    return [_due(runner)] * (1 + (runner.holds == "shield"))


def _plants(army: Army) -> list[float]:
    """The share of hits that topple each. A Wrench counts as only one more, since its holder may fall."""
    wrench = army.mendable and any(runner.holds == "wrench" for runner in army.runners)
    return [1.0] * (army.plants - army.propped) + [PROPPED] * army.propped + [0.7] * wrench


def _rows(lists: Sequence[Sequence[float]], filler: int) -> NDArray[np.float64]:
    """Each ends in at least one filler."""
    longest = max(map(len, lists))
    return np.array([[*each, *[filler] * (longest + 1 - len(each))] for each in lists], dtype=np.float64)
