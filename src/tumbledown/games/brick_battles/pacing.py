"""About how long the page takes to show each event."""

from typing import Final

from tumbledown.core.actions import Event
from tumbledown.games.brick_battles import events as e

_SECONDS: Final[dict[type[Event], float]] = {
    e.RolledOff: 2.0,
    e.TurnBegan: 0.8,
    e.Moved: 0.7,
    e.Climbed: 2.5,
    e.Equipped: 0.4,
    e.Fired: 1.0,
    e.BombLit: 1.2,
    e.Exploded: 1.8,
    e.AtomicBombFell: 1.5,
    e.FigureLost: 0.6,
    e.StoodUp: 0.4,
    e.Destroyed: 0.4,
    e.PlantOut: 0.8,
    e.Repaired: 0.8,
    e.Cleared: 0.6,
    e.WallBuilt: 0.3,
    e.WallSetDown: 0.4,
    e.Delivered: 1.2,
    e.Arrived: 0.5,
}


def show_seconds(event: Event) -> float:
    film = event.film if isinstance(event, e.Fired | e.BricksFell | e.AtomicBombFell) else None
    return _SECONDS.get(type(event), 0) + (film.seconds if film else 0)
