"""The order of play: who acts, what they may do, and when a turn, a round and the game end."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Final

from tumbledown.core.actions import AUDIENCE, Action, CloseShop, Event, Purchase, Timeout
from tumbledown.core.chance import Chance, roll_off
from tumbledown.core.errors import Illegal
from tumbledown.core.game import Result
from tumbledown.core.offers import Offer
from tumbledown.games.brick_battles import actions
from tumbledown.games.brick_battles.events import Expired, Phase, RolledOff, TimeRanOut, TurnBegan
from tumbledown.games.brick_battles.house_rules import BrickBattlesRules
from tumbledown.games.brick_battles.maps import load_map
from tumbledown.games.brick_battles.pieces import info_of
from tumbledown.games.brick_battles.rules import (
    bomb,
    building,
    defensive_wall,
    equipping,
    firing,
    movement,
    pickaxe,
    set_up,
    shopping,
    wrench,
)
from tumbledown.games.brick_battles.rules.step import Step
from tumbledown.games.brick_battles.state import State, Turn

Verb = Callable[[Step, int, Any], None]


def start(rules: BrickBattlesRules, seats: int, chance: Chance) -> tuple[State, Sequence[Event]]:
    field = load_map(chance.ask(set_up.MapInPlay(rules.map)))
    step = Step(State(rules, field, seats, drinks=(0,) * seats), chance)
    set_up.deal(step)
    carry_on(step)
    return step.state, step.events


def offers(state: State, actor: int) -> Sequence[Offer]:
    if actor == AUDIENCE:
        return shopping.offers(state)
    if state.phase == "set-up":
        return set_up.offers(state, actor)
    if state.turn.lit_bomb:
        return [bomb.throw_offer(state)]
    return [
        *movement.offers(state, actor),
        *firing.offers(state, actor),
        *_power_up_offers(state, actor),
        Offer(actions.EndTurn()),
    ]


def apply(state: State, actor: int, action: Action, chance: Chance) -> tuple[State, Sequence[Event]]:
    step = Step(state, chance)
    if isinstance(action, Timeout):
        step.tell(TimeRanOut(state.side))
        _next_turn(step)
    elif isinstance(action, Purchase):
        shopping.buy(step, action)
    elif isinstance(action, CloseShop):
        _next_turn(step)
    else:
        _verb(state, action)(step, actor, action)
    carry_on(step)
    return step.state, step.events


def carry_on(step: Step) -> None:
    """See whether the game is won, then pass on the turn until somebody has something to do."""
    sides = {figure.side for figure in step.board.figures}
    if len(sides) < 2:
        step.change(result=Result(sides.pop(), "elimination") if sides else Result(None, "draw"))
    equipping.lapse_swaps(step)
    acting: tuple[int, ...] = ()
    while not step.state.result and not (acting := _acting(step.state)):
        _next_turn(step)
    step.change(acting=acting, phase="over" if step.state.result else step.state.phase)


def _end_turn(step: Step, seat: int, action: actions.EndTurn) -> None:
    step.note(ended=step.state.turn.ended | {seat})


_SET_UP: Final[dict[type[Action], Verb]] = {
    actions.QuickSetUp: set_up.quick,
    actions.PlaceTurret: set_up.place,
    actions.PlaceWall: set_up.place,
    actions.PlacePowerUp: set_up.place,
}
_BATTLE: Final[dict[type[Action], Verb]] = {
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


def _verb(state: State, action: Action) -> Verb:
    if state.turn.lit_bomb and not isinstance(action, actions.ThrowBomb):
        raise Illegal("bomb", "The Bomb is lit: throw it.")
    setting_up = state.phase == "set-up"
    if verb := (_SET_UP if setting_up else _BATTLE).get(type(action)):
        return verb
    raise Illegal("phase", "Finish setting up first." if setting_up else "Set-up is over.")


def _power_up_offers(state: State, seat: int) -> Iterator[Offer]:
    yield from equipping.offers(state, seat)
    yield from bomb.light_offers(state, seat)
    yield from defensive_wall.offers(state, seat)
    yield from pickaxe.offers(state, seat)
    yield from wrench.offers(state, seat)
    yield from building.anywhere_offers(state, seat)


def _acting(state: State) -> tuple[int, ...]:
    if state.phase == "set-up":
        return tuple(sorted({placing.seat for placing in state.to_place}))
    if state.phase == "shop":
        return () if state.rules.audience == "off" else (AUDIENCE,)
    if thrower := bomb.thrower_of(state):
        return (thrower.seat,)
    return tuple(
        seat
        for seat in state.seats_of(state.side)
        if seat not in state.turn.ended
        and (state.yet_to_move(seat) or firing.ready_guns(state, seat) or any(_power_up_offers(state, seat)))
    )


def _next_turn(step: Step) -> None:
    state = step.state
    if state.phase == "movement":
        _close_movement(step)
    if state.phase == "set-up":
        first, rolls = roll_off(step.chance)
        step.change(first=first)
        step.tell(RolledOff(rolls, first))
        _begin(step, 1, "movement", first)
    elif state.phase == "shop":
        _begin(step, state.round + 1, "movement", state.first)
    elif state.side == state.first:
        _begin(step, state.round, state.phase, 1 - state.first)
    elif state.phase == "movement" and state.round > 1:
        _begin(step, state.round, "attacking", state.first)
    elif state.round >= state.rules.round_limit:
        step.change(result=Result(None, "round-limit", finished=False), turn=Turn())
    else:
        step.change(phase="shop", turn=Turn())


def _begin(step: Step, round_number: int, phase: Phase, side: int) -> None:
    step.change(round=round_number, phase=phase, side=side, turn=Turn())
    step.tell(TurnBegan(round_number, phase, side))


def _close_movement(step: Step) -> None:
    """A Wrench that was started, a Bomb that was lit and a movement power-up that was due don't keep."""
    thrower = bomb.thrower_of(step.state)
    for figure in step.board.figures:
        if figure.holds and (figure.jobs_done or figure == thrower):
            step.tell(Expired(figure.id, figure.holds, info_of(figure)))
            step.empty_hands(figure)
        elif figure.side == step.state.side:
            equipping.expire(step, figure)
