"""Checks that several actions share: whose figure it is, the phase, and what it holds."""

from tumbledown.core.errors import Illegal, quoted
from tumbledown.core.messages import message
from tumbledown.games.brick_battles.battlefield.pieces import Figure
from tumbledown.games.brick_battles.power_ups import PowerUp
from tumbledown.games.brick_battles.state import State
from tumbledown.games.brick_battles.words.names import power_up_name


def own_figure(state: State, seat: int, name: str) -> Figure:
    for figure in state.figures_of(seat):
        if figure.id == name:
            return figure
    raise Illegal("own-figures", message("brick-battles-illegal-no-figure", figure=quoted(name)))


def require_movement(state: State) -> None:
    if state.phase != "movement":
        raise Illegal("phase", message("brick-battles-illegal-not-movement"))


def holder(state: State, seat: int, name: str, item: PowerUp) -> Figure:
    """The seat's figure, if it may use this power-up now."""
    require_movement(state)
    if not state.may_use_power_ups:
        raise Illegal("first-round", message("brick-battles-illegal-first-round-power-up"))
    figure = own_figure(state, seat, name)
    if figure.holds != item:
        raise Illegal(
            "power-up", message("brick-battles-illegal-not-held", figure=figure.id, item=power_up_name(item))
        )
    return figure


def holders(state: State, seat: int, item: PowerUp) -> list[Figure]:
    return [f for f in state.figures_of(seat) if f.holds == item] if state.may_use_power_ups else []
