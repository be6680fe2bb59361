"""Checks that several actions share: whose figure it is, the phase, and what it holds."""

from tumbledown.core.errors import Illegal, quoted
from tumbledown.games.brick_battles.battlefield.pieces import Figure
from tumbledown.games.brick_battles.power_ups import NAMES, PowerUp
from tumbledown.games.brick_battles.state import State


def own_figure(state: State, seat: int, name: str) -> Figure:
    for figure in state.figures_of(seat):
        if figure.id == name:
            return figure
    raise Illegal("own-figures", f"You have no figure {quoted(name)}.")


def require_movement(state: State) -> None:
    if state.phase != "movement":
        raise Illegal("phase", "That can only be done in Movement.")


def holder(state: State, seat: int, name: str, item: PowerUp) -> Figure:
    """The seat's figure, if it may use this power-up now."""
    require_movement(state)
    if not state.may_use_power_ups:
        raise Illegal("first-round", "No power-up can be used in the first round.")
    figure = own_figure(state, seat, name)
    if figure.holds != item:
        raise Illegal("power-up", f"{figure.id} holds no {NAMES[item]}.")
    return figure


def holders(state: State, seat: int, item: PowerUp) -> list[Figure]:
    return [f for f in state.figures_of(seat) if f.holds == item] if state.may_use_power_ups else []
