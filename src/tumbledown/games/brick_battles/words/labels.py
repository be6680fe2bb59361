"""Each action in a few words, for a menu."""

from tumbledown.core.actions import Action
from tumbledown.core.messages import Message, message
from tumbledown.games.brick_battles import actions as a
from tumbledown.games.brick_battles.battlefield.pieces import info_of
from tumbledown.games.brick_battles.view import BrickBattlesView
from tumbledown.games.brick_battles.words.names import piece_name, power_up_name, square


def action_text(action: Action, view: BrickBattlesView) -> Message | None:
    """None for an action that all games share."""
    match action:
        case a.QuickSetUp():
            return message("brick-battles-label-quick-set-up")
        case a.PlaceTurret(at):
            return message("brick-battles-label-place-turret", at=square(at))
        case a.PlaceWall(at, along):
            return message("brick-battles-label-place-wall", along=along, at=square(at))
        case a.PlacePowerUp(item, at):
            return message("brick-battles-label-place-power-up", item=power_up_name(item), at=square(at))
        case a.Move(figure, to):
            return message("brick-battles-label-move", figure=figure, at=square(to))
        case a.UndoMove(figure):
            return message("brick-battles-label-undo-move", figure=figure)
        case a.Climb(figure):
            return message("brick-battles-label-climb", figure=figure)
        case a.Swap(figure):
            return message("brick-battles-label-swap", figure=figure)
        case a.Give(item, figure):
            return message("brick-battles-label-give", item=power_up_name(item), figure=figure)
        case a.Fire():
            return _shot(action, view)
        case a.LightBomb(figure):
            return message("brick-battles-label-light-bomb", figure=figure)
        case a.ThrowBomb(at):
            return message("brick-battles-label-throw-bomb", at=square(at))
        case a.SwingPickaxe(figure, target):
            return message("brick-battles-label-swing-pickaxe", figure=figure, target=_target(view, target))
        case a.Repair(figure, target):
            return message("brick-battles-label-repair", figure=figure, target=_target(view, target))
        case a.Clear(figure, at):
            return message("brick-battles-label-clear", figure=figure, at=square(at))
        case a.SetDownWall(figure, at):
            return message("brick-battles-label-set-down-wall", figure=figure, at=square(at))
        case a.TakeUpWall(figure):
            return message("brick-battles-label-take-up-wall", figure=figure)
        case a.EndTurn():
            return message("brick-battles-label-end-turn")
    return None


def _shot(action: a.Fire, view: BrickBattlesView) -> Message:
    return message(
        "brick-battles-label-fire",
        gun=action.gun,
        kind=next((gun.kind for gun in view.guns if gun.id == action.gun), "unknown"),
        heading=f"{action.heading:.0f}",
        elevation=f"{action.elevation:.0f}",
        power=f"{100 * action.power:.0f}",
    )


def _target(view: BrickBattlesView, piece_id: str) -> Message:
    piece = view.board.find(piece_id)
    if piece and (info := info_of(piece)).side is not None:
        return piece_name(info)
    return message("brick-battles-label-unknown-piece", id=piece_id)
