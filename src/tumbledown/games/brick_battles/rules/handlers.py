"""Which rule carries out each of a player's actions, but for taking a move back."""

from collections.abc import Callable
from typing import Any, Final

from tumbledown.core.actions import Action
from tumbledown.games.brick_battles import actions
from tumbledown.games.brick_battles.events import EndedEarly
from tumbledown.games.brick_battles.rules import (
    bomb,
    building,
    defensive_wall,
    equipping,
    firing,
    movement,
    pickaxe,
    set_up,
    wrench,
)
from tumbledown.games.brick_battles.rules.transition import Transition

Handler = Callable[[Transition, int, Any], None]


def _end_turn(transition: Transition, seat: int, action: actions.EndTurn) -> None:
    state = transition.state
    if state.differences.tells_what_is_declined:
        moves = sum(figure.manning_since is None for figure in state.yet_to_move(seat))
        shots = sum(gun.status == "ready" and gun.kind != "cannon" for gun in firing.ready_guns(state, seat))
        if moves or shots:
            transition.emit(EndedEarly(seat, moves, shots))
        equipping.decline_swaps(transition, seat)
    transition.change_turn(ended=state.turn.ended | {seat})


SET_UP: Final[dict[type[Action], Handler]] = {
    actions.QuickSetUp: set_up.quick,
    actions.PlaceTurret: set_up.place,
    actions.PlaceWall: set_up.place,
    actions.PlacePowerUp: set_up.place,
}
BATTLE: Final[dict[type[Action], Handler]] = {
    actions.Move: movement.move,
    actions.Climb: movement.climb,
    actions.Swap: equipping.swap,
    actions.Give: equipping.give,
    actions.Fire: firing.fire,
    actions.LightBomb: bomb.light,
    actions.ThrowBomb: bomb.throw,
    actions.SwingPickaxe: pickaxe.swing,
    actions.Repair: wrench.repair,
    actions.Clear: wrench.clear,
    actions.PlaceWall: building.place_anywhere,
    actions.SetDownWall: defensive_wall.set_down,
    actions.TakeUpWall: defensive_wall.take_up,
    actions.EndTurn: _end_turn,
}
