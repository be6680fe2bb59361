"""Taking a move back.

The turn's actions are played again without that move, so nothing that it made possible can be kept.
"""

from collections.abc import Iterator

from tumbledown.core.actions import Action
from tumbledown.core.chance import RecordedChance
from tumbledown.core.errors import Illegal, Invalid
from tumbledown.core.messages import message
from tumbledown.core.offers import Offer
from tumbledown.games.brick_battles.actions import Move, UndoMove
from tumbledown.games.brick_battles.battlefield.pieces import info_of
from tumbledown.games.brick_battles.events import MoveUndone
from tumbledown.games.brick_battles.rules.handlers import BATTLE
from tumbledown.games.brick_battles.rules.requirements import own_figure, require_movement
from tumbledown.games.brick_battles.rules.transition import Transition
from tumbledown.games.brick_battles.state import History, State


def note(transition: Transition, before: State, seat: int, action: Action) -> None:
    """Keep what an undo would need to know of an action that has just been carried out."""
    history, last_moved = before.turn.history, before.turn.last_moved
    if not before.differences.has_undo or isinstance(action, UndoMove):
        return
    if isinstance(action, Move):
        history = history or History(before)
        last_moved = last_moved.difference(figure.id for figure in before.figures_of(seat)) | {action.figure}
    if history and transition.involved_chance:
        transition.change_turn(history=None, last_moved=frozenset())
    elif history:
        history = History(history.start, (*history.actions, (seat, action)))
        transition.change_turn(history=history, last_moved=last_moved)


def offers(state: State, seat: int) -> Iterator[Offer]:
    if history := state.turn.history:
        for figure in state.figures_of(seat):
            if figure.id in state.turn.last_moved and state.has_undo_left(figure.id):
                action = UndoMove(figure.id)
                if action.withdraws(history.actions[-1][1]) or _without_move(history, action):
                    yield Offer(action)


def undo(transition: Transition, seat: int, action: UndoMove) -> None:
    state, turn = transition.state, transition.state.turn
    if not state.differences.has_undo:
        raise Illegal("undo", message("brick-battles-illegal-no-undo"))
    require_movement(state)
    figure = own_figure(state, seat, action.figure)
    if figure.id in turn.undone:
        raise Illegal("undo", message("brick-battles-illegal-undone", figure=figure.id))
    if not turn.history or figure.id not in turn.last_moved:
        raise Illegal("undo", message("brick-battles-illegal-not-last-move"))
    if not (earlier := _without_move(turn.history, action)):
        raise Illegal("undo", message("brick-battles-illegal-move-relied-on", figure=figure.id))
    transition.state = earlier
    transition.change_turn(last_moved=turn.last_moved - {figure.id}, undone=turn.undone | {figure.id})
    back = own_figure(earlier, seat, figure.id)
    transition.emit(MoveUndone(figure.id, figure.at, back.at, back.stance, info_of(figure)))


def _without_move(history: History, undo: UndoMove) -> State | None:
    """The state with neither the move nor its figure's later actions, if the rest can do without them."""
    place = next(place for place, (_, action) in enumerate(history.actions) if undo.withdraws(action))
    rest = history.actions[:place] + tuple(
        (seat, action)
        for seat, action in history.actions[place:]
        if getattr(action, "figure", None) != undo.figure
    )
    again = Transition(history.start, RecordedChance([]))
    try:
        for seat, action in rest:
            BATTLE[type(action)](again, seat, action)
    except (Illegal, Invalid):  # the second if bricks would now fall, which takes physics
        return None
    again.change_turn(history=History(history.start, rest) if rest else None)
    return again.state
