"""Finds each design's winning window, prints its size, and writes the puzzles. It takes about a minute."""

import json
import math
import sys
from random import Random
from typing import Any

from msgspec import to_builtins

from tumbledown.games.topple_towers.actions import Flick

from .designs import DESIGNS, Design
from .puzzle import puzzle
from .window import GAME, solves, widest_window

FILE = GAME.scenario_folder / "trick-shots.json"
LEAST_DEGREES = 2
LEAST_SLIDER = 0.08
LEAST_SHARE = 0.9
TRIES = 100
SHAKES = 20


def make(design: Design, order: int) -> dict[str, Any]:
    """Exits unless a finger can solve it on any platform, and the obvious flick never does."""
    unsolved, rng = puzzle(design, order, {}), Random(order)
    if not (window := widest_window(design, unsolved)):
        sys.exit(f"No flick solves {design.name}.")
    (left, right), (softest, hardest) = window
    slider = math.sqrt(hardest) - math.sqrt(softest)  # as the page's Power slider is scaled
    share = sum(solves(unsolved, Flick(design.side, *window.sample(rng)), rng) for _ in range(TRIES)) / TRIES
    print(
        f"{design.name:14} {right - left:4.1f}° wide; power {softest:.0%} to {hardest:.0%}, "
        f"or {slider:.0%} of the slider; {share:.0%} of flicks inside win"
    )
    if right - left < LEAST_DEGREES or slider < LEAST_SLIDER or share < LEAST_SHARE:
        sys.exit(f"The window of {design.name} is too small.")
    solution = Flick(design.side, *window.middle())
    if not all(solves(unsolved, solution, rng) and not solves(unsolved, None, rng) for _ in range(SHAKES)):
        sys.exit(f"The solution or the obvious flick of {design.name} depends on exact physics.")
    return puzzle(design, order, to_builtins(solution))


if __name__ == "__main__":
    puzzles = [json.dumps(make(design, order)) for order, design in enumerate(DESIGNS, 1)]
    FILE.write_text("[\n" + ",\n".join(puzzles) + "\n]\n", encoding="utf-8")
