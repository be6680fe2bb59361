"""What the lab counts."""

from collections.abc import Mapping, Sequence
from typing import Final, get_args

from tumbledown.core.actions import Event
from tumbledown.core.game import side_of
from tumbledown.games.brick_battles.events import Fired, GunKind, Used
from tumbledown.games.brick_battles.power_ups import POWER_UPS
from tumbledown.games.brick_battles.state import State

TITLES: Final[Mapping[str, str]] = {
    "power_ups": "Uses of the {}",
    "guns": "Shots from a {}",
    "shots": "Shots fired",
    "hit_rate": "Hits for each shot",
    "power_plants_out": "Power plants knocked out",
    "loose_bricks": "Loose bricks at the end",
}


def usage_names() -> Mapping[str, Sequence[str]]:
    return {"power_ups": POWER_UPS, "guns": get_args(GunKind)}


def usage(event: Event) -> Sequence[tuple[int, str, str]]:
    if isinstance(event, Used):
        return [(event.side, "power_ups", event.item)]
    return [(side_of(event.seat), "guns", event.kind)] if isinstance(event, Fired) else ()


def measures(state: State) -> Mapping[str, float]:
    board = state.board
    figures = {
        "shots": state.shots,
        "hit_rate": state.hits / max(state.shots, 1),
        "figures_lost": sum(state.issued_count("figure", side) for side in (0, 1)) - len(board.figures),
        "power_plants_out": sum(plant.out for plant in board.power_plants),
        "loose_bricks": sum(brick.kind != "wall" for brick in board.bricks),
    }
    return figures | ({"drinks": sum(state.drinks)} if state.rules.drinking else {})
