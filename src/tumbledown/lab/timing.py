"""A model of how long a game takes people: the page's animations, and a fixed time for each decision."""

from math import isfinite
from typing import Final

from msgspec import Struct

from tumbledown.core.errors import Invalid

DECISION_SECONDS: Final = 10.0
MOST_DECISION_SECONDS: Final = 3600
# Timing a game adds a sixth to its cost, so only this many are timed.
GAMES_TIMED: Final = 2000


class Pace(Struct, frozen=True):
    """One game's animations, and the decisions that were waited for."""

    shown_seconds: float
    decisions: int

    def minutes(self, decision_seconds: float) -> float:
        return (self.shown_seconds + self.decisions * decision_seconds) / 60


class DecisionCount:
    """Seats that must act at once think at once, so their decisions overlap."""

    def __init__(self) -> None:
        self.total = 0
        # For each seat that is waited for: the decisions that it has had time to make meanwhile.
        self._ready: dict[int, int] = {}

    def add(self, seat: int, to_act: tuple[int, ...]) -> None:
        ready = self._ready
        if ready.get(seat):
            self._ready = {other: ready.get(other, 0) - (other == seat) for other in to_act}
        else:
            self.total += 1
            self._ready = {other: ready.get(other, 0) + 1 for other in to_act if other != seat}


def check_decision_seconds(seconds: float) -> None:
    if not (isfinite(seconds) and 0 <= seconds <= MOST_DECISION_SECONDS):
        raise Invalid(f"A decision takes from 0 to {MOST_DECISION_SECONDS:,} seconds, not {seconds:g}.")
