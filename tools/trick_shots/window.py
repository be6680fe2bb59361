"""Finds the flicks that solve a trick shot, and how well a finger can keep to them."""

from collections.abc import Sequence
from itertools import combinations, product
from random import Random
from typing import Any, NamedTuple

import msgspec

from tumbledown.core.chance import LiveChance
from tumbledown.games.topple_towers.actions import Flick
from tumbledown.games.topple_towers.game import ToppleTowers
from tumbledown.games.topple_towers.house_rules import Rules
from tumbledown.games.topple_towers.scenarios.position import Nudge, Position, state_at
from tumbledown.match.scenarios.patterns import matches

from .designs import Design

GAME = ToppleTowers()
# One press of an arrow.
DEGREES = 0.5
STRENGTH_STEPS = 10
# Another platform rounds otherwise. Moving each tower this many centimetres upsets a flick far more.
SHAKE = 0.01


class Window(NamedTuple):
    directions: tuple[float, float]
    strengths: tuple[float, float]

    def middle(self) -> tuple[float, float]:
        return round(sum(self.directions) / 2, 2), round(sum(self.strengths) / 2, 2)

    def sample(self, rng: Random) -> tuple[float, float]:
        return rng.uniform(*self.directions), rng.uniform(*self.strengths)


def solves(puzzle: dict[str, Any], flick: Flick | None, shake: Random | None = None) -> bool:
    """With no `flick`, the obvious one is tried. With `shake`, the towers are first moved a little."""
    [step] = puzzle["steps"]
    position = msgspec.convert(step["position"], Position)
    state = state_at(Rules(**puzzle["rules"]), _shaken(position, shake) if shake else position)
    state, [event] = GAME.apply(state, 0, flick or GAME.offers(state, 0)[1].action, LiveChance(Random(0)))
    return matches(step["goal"][0], msgspec.to_builtins({"event": event, "view": GAME.view(state, 0)}))


def _shaken(position: Position, rng: Random) -> Position:
    nudged = {(nudge.seat, nudge.site): nudge.by for nudge in position.nudges}
    nudges = []
    for seat, site in product((0, 1), range(len(position.rows[0]))):
        x, y = nudged.get((seat, site), (0, 0))
        nudges.append(Nudge(seat, site, (x + rng.uniform(-SHAKE, SHAKE), y + rng.uniform(-SHAKE, SHAKE))))
    return Position(position.rows, tuple(nudges))


def widest_window(design: Design, puzzle: dict[str, Any]) -> Window | None:
    """The largest rectangle of directions and strengths in which every flick on a grid solves it."""
    directions = _steps(*design.directions, round((design.directions[1] - design.directions[0]) / DEGREES))
    strengths = _steps(*design.strengths, STRENGTH_STEPS)
    lost = [aim for aim in product(directions, strengths) if not solves(puzzle, Flick(design.side, *aim))]
    windows = (
        Window(across, up)
        for across, up in product(combinations(directions, 2), combinations(strengths, 2))
        if not any(across[0] <= x <= across[1] and up[0] <= y <= up[1] for x, y in lost)
    )
    return max(
        windows, key=lambda window: round(_size(window.directions) * _size(window.strengths), 6), default=None
    )


def _steps(low: float, high: float, count: int) -> list[float]:
    return [round(low + (high - low) * step / count, 2) for step in range(count + 1)]


def _size(span: Sequence[float]) -> float:
    return span[1] - span[0]
