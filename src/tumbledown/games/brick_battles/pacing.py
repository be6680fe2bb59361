"""How long the page takes to show each event, in seconds. The clock allows the same time."""

import math
from typing import Final

from tumbledown.core.actions import Event
from tumbledown.games.brick_battles import events as e
from tumbledown.physics import Trajectory

_DIE_ROLL: Final = 1.5
# For the camera to come back from wherever the last shot landed.
_CAMERA: Final = 0.4
_FLIGHT: Final = 1.0
_SQUARES_IN_A_HOP: Final = 2.1875
_LONGEST_FILM: Final = 2.0

_FIXED: Final[dict[type[Event], float]] = {
    e.TurretPlaced: 0.16,
    e.WallBuilt: 0.28,
    e.PowerUpPlaced: 0.12,
    e.TurnBegan: 0.5,
    e.TimeRanOut: 0.8,
    e.SetUpTimeRanOut: 0.8,
    e.MoveUndone: 0.3,
    e.Climbed: 2.3,
    e.Dropped: 0.35,
    e.BombLit: _DIE_ROLL,
    e.Exploded: 1.4,
    e.FigureLost: 0.55,
    e.PlantOut: 0.8,
    e.Cleared: 0.35,
    e.WallSetDown: 0.3,
    e.Delivered: 1.3,
    e.Arrived: 0.4,
}


def show_seconds(event: Event) -> float:
    match event:
        case e.Moved(start=start, to=to):
            hops = max(1, round(math.dist(start, to) / _SQUARES_IN_A_HOP))
            return 0.14 + 0.09 * min(hops, 6)
        case e.Fired(film=film) if film:
            more_than_the_ball_moves = len(film.tracks) > 1
            return _CAMERA + _FLIGHT + (1.5 if more_than_the_ball_moves else 0.6)
        case e.RolledOff(rolls=rolls):
            # Of several ties, only the last is shown.
            return _DIE_ROLL * min(len(rolls), 2)
        case e.Equipped(source=source):
            return 0.25 if source else 0
        case e.BricksFell(film=film):
            return _film_seconds(film)
        case e.AtomicBombFell(film=film):
            # The camera draws back, and then the bricks fall at half speed.
            return 0.55 + max(0.8, 2 * _film_seconds(film))
        case e.StoodUp(why=why):
            return 0.25 if why == "shoved" else 0.5
        case e.Destroyed(cause=cause):
            return 0.5 if cause == "pickaxe" else 0.2
        case e.Repaired(swept=swept):
            return 0.85 if swept else 0.6
    return _FIXED.get(type(event), 0)


def _film_seconds(film: Trajectory | None) -> float:
    return min(film.seconds, _LONGEST_FILM) if film else 0
