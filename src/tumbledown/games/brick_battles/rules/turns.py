"""The order of play: who acts, what they may do, and when a turn, a round and the game end."""

from collections.abc import Iterator, Sequence
from typing import Final

from tumbledown.core.actions import AUDIENCE, Action, CloseShop, Event, Purchase, Timeout
from tumbledown.core.chance import Chance, roll_off
from tumbledown.core.errors import Illegal
from tumbledown.core.game import Result
from tumbledown.core.messages import message
from tumbledown.core.offers import Offer
from tumbledown.games.brick_battles import actions
from tumbledown.games.brick_battles.battlefield.pieces import info_of
from tumbledown.games.brick_battles.events import (
    BattleBegan,
    BattleEnded,
    Expired,
    Phase,
    RolledOff,
    TimeRanOut,
    TurnBegan,
)
from tumbledown.games.brick_battles.house_rules import BrickBattlesRules
from tumbledown.games.brick_battles.maps import load_map
from tumbledown.games.brick_battles.rules import (
    bomb,
    building,
    defensive_wall,
    equipping,
    firing,
    handlers,
    movement,
    pickaxe,
    set_up,
    shopping,
    undoing,
    wrench,
)
from tumbledown.games.brick_battles.rules.transition import Transition
from tumbledown.games.brick_battles.state import State, Turn

_BATTLE: Final = handlers.BATTLE | {actions.UndoMove: undoing.undo}


def start(
    rules: BrickBattlesRules, seats: int, chance: Chance, version: int
) -> tuple[State, Sequence[Event]]:
    field = load_map(chance.ask(set_up.MapInPlay(rules.map)))
    transition = Transition(State(rules, field, seats, drinks=(0,) * seats, version=version), chance)
    if transition.state.differences.tells_story:
        transition.emit(BattleBegan())
    set_up.begin(transition)
    carry_on(transition)
    return transition.state, transition.events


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
        *undoing.offers(state, actor),
        Offer(actions.EndTurn()),
    ]


def apply(state: State, actor: int, action: Action, chance: Chance) -> tuple[State, Sequence[Event]]:
    transition = Transition(state, chance)
    if isinstance(action, Timeout) and state.phase == "set-up":
        set_up.time_out(transition)
    elif isinstance(action, Timeout):
        transition.emit(TimeRanOut(state.side))
        _next_turn(transition)
    elif isinstance(action, Purchase):
        shopping.buy(transition, action)
    elif isinstance(action, CloseShop):
        _next_turn(transition)
    else:
        _handler(state, action)(transition, actor, action)
        undoing.note(transition, state, actor, action)
    carry_on(transition)
    return transition.state, transition.events


def seconds_allowed(state: State) -> int:
    if state.phase == "set-up":
        return set_up.TURNS_OF_TIME * state.rules.turn_seconds
    return state.rules.turn_seconds if state.phase in ("movement", "attacking") else 0


def carry_on(transition: Transition) -> None:
    """See whether the game is won, then pass on the turn until somebody has something to do."""
    sides = {figure.side for figure in transition.board.figures}
    if len(sides) < 2:
        transition.change(result=Result(sides.pop(), "elimination") if sides else Result(None, "draw"))
    equipping.lapse_swaps(transition)
    acting: tuple[int, ...] = ()
    while not transition.state.result and not (acting := _acting(transition.state)):
        _next_turn(transition)
    transition.change(acting=acting, phase="over" if transition.state.result else transition.state.phase)
    if (result := transition.state.result) and transition.state.differences.tells_story:
        transition.emit(BattleEnded(result.winner, result.ending))


def _handler(state: State, action: Action) -> handlers.Handler:
    if state.turn.lit_bomb and not isinstance(action, actions.ThrowBomb):
        raise Illegal("bomb", message("brick-battles-illegal-bomb-is-lit"))
    setting_up = state.phase == "set-up"
    if handler := (handlers.SET_UP if setting_up else _BATTLE).get(type(action)):
        return handler
    if setting_up:
        raise Illegal("phase", message("brick-battles-illegal-finish-set-up"))
    raise Illegal("phase", message("brick-battles-illegal-set-up-over"))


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
        return (AUDIENCE,) if state.rules.has_shop else ()
    if thrower := bomb.thrower_of(state):
        return (thrower.seat,)
    return tuple(
        seat
        for seat in state.seats_of(state.side)
        if seat not in state.turn.ended
        and (
            seat in state.turn.kept
            or state.yet_to_move(seat)
            or firing.ready_guns(state, seat)
            or any(_power_up_offers(state, seat))
        )
    )


def _next_turn(transition: Transition) -> None:
    state = transition.state
    if state.phase == "movement":
        _close_movement(transition)
    if state.phase == "set-up":
        first, rolls = roll_off(transition.chance)
        transition.change(first=first)
        transition.emit(RolledOff(rolls, first, state.differences.steadier_on(state.field)))
        _begin(transition, 1, "movement", first)
    elif state.phase == "shop":
        _begin(transition, state.round + 1, "movement", state.first)
    elif state.side == state.first:
        _begin(transition, state.round, state.phase, 1 - state.first)
    elif state.phase == "movement" and state.round > 1:
        _begin(transition, state.round, "attacking", state.first)
    elif state.round >= state.rules.round_limit:
        transition.change(result=Result(None, "round-limit", finished=False), turn=Turn())
    else:
        transition.change(phase="shop", turn=Turn())


def _begin(transition: Transition, round_number: int, phase: Phase, side: int) -> None:
    transition.change(round=round_number, phase=phase, side=side, turn=Turn())
    transition.emit(TurnBegan(round_number, phase, side))


def _close_movement(transition: Transition) -> None:
    """A Wrench that was started, a Bomb that was lit and a movement power-up that was due are all lost."""
    thrower = bomb.thrower_of(transition.state)
    for figure in transition.board.figures:
        if figure.holds and (figure.jobs_done or figure == thrower):
            transition.emit(Expired(figure.id, figure.holds, info_of(figure)))
            transition.empty_hands(figure)
        elif figure.side == transition.state.side:
            equipping.expire(transition, figure)
