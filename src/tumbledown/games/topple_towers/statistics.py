"""What the lab counts."""

from collections.abc import Mapping, Sequence
from typing import Final

from tumbledown.core.actions import Event
from tumbledown.games.topple_towers.events import Flicked
from tumbledown.games.topple_towers.layout import SIDES
from tumbledown.games.topple_towers.state import State, standing

USAGE_NAMES: Final[Mapping[str, Sequence[str]]] = {"flicks": ("hit", "miss"), "bomb_sides": SIDES}
TITLES: Final[Mapping[str, str]] = {
    "flicks": "Flicks",
    "flicks.hit": "Flicks that hit",
    "flicks.miss": "Flicks that missed",
    "bomb_sides": "Flicks from the {}",
    "hits": "Flicks that hit",
    "final_margin": "The winner's lead in dice",
}


def usage(event: Event) -> Sequence[tuple[int, str, str]]:
    if not isinstance(event, Flicked):
        return ()
    result = "hit" if event.lost[1 - event.seat] else "miss"
    return (event.seat, "flicks", result), (event.seat, "bomb_sides", event.flick.side)


def measures(state: State) -> Mapping[str, float]:
    counts = state.counts
    margin = abs(standing(state.rows[0]) - standing(state.rows[1]))
    return {
        "flicks": counts.flicks,
        "hits": counts.hits,
        "dice_toppled": counts.toppled,
        "final_margin": margin,
    }
