"""Brick Battles in a review's words, which name no square and no angle."""

from tumbledown.core.actions import Action, Event, kind_of
from tumbledown.core.messages import Text, message
from tumbledown.core.parts import HasReviewWords
from tumbledown.games.brick_battles import actions as a
from tumbledown.games.brick_battles import events as e
from tumbledown.games.brick_battles.battlefield.pieces import info_of
from tumbledown.games.brick_battles.view import BrickBattlesView
from tumbledown.games.brick_battles.words.labels import action_text
from tumbledown.games.brick_battles.words.names import piece_name, power_up_name


class ReviewWords(HasReviewWords):
    def moment_text(self, view: BrickBattlesView) -> Text:
        return message("brick-battles-review-moment", round=view.round, phase=view.phase)

    def brief_action_text(self, action: Action, view: BrickBattlesView) -> Text:
        key = f"brick-battles-review-{kind_of(action)}"
        match action:
            case a.Move(figure):
                return message(key, figure=_named(view, figure), way=_way(action, view))
            case a.Fire(gun_id):
                gun = next(gun for gun in view.guns if gun.id == gun_id)
                holder = _named(view, gun_id) if gun.kind == "cannon" else ""
                return message(key, kind=gun.kind, number=gun.number, figure=holder)
            case a.PlacePowerUp(item):
                return message(key, item=power_up_name(item))
            case a.Give(item, figure):
                return message(key, item=power_up_name(item), figure=_named(view, figure))
            case a.SwingPickaxe(_, target) | a.Repair(_, target):
                return message(key, target=_named(view, target))
            case a.Climb() | a.Swap() | a.LightBomb() | a.Clear() | a.SetDownWall() | a.TakeUpWall():
                return message(key, figure=_named(view, action.figure))
            case a.PlaceTurret() | a.PlaceWall() | a.ThrowBomb():
                return message(key)
        return action_text(action, view) or ""

    def ending_text(self, ending: str, winner: Text, loser: Text) -> Text:
        return message(f"brick-battles-review-ending-{ending}", winner=winner, loser=loser)

    def fault_text(self, played: Action, better: Action, view: BrickBattlesView) -> Text:
        match played, better:
            case a.EndTurn(), _:
                return message("brick-battles-review-ended-early")
            case a.Fire(), a.Fire():
                return message("brick-battles-review-weak-shot")
            case a.Move(figure), a.Move(other) if figure != other:
                return message("brick-battles-review-should-stay", figure=_named(view, figure))
        return ""

    def is_routine(self, event: Event) -> bool:
        placed = e.TurretPlaced | e.WallBuilt | e.PowerUpPlaced
        return isinstance(event, placed | e.BattleBegan | e.BattleEnded | e.TurnBegan | e.Drank)


def _named(view: BrickBattlesView, piece_id: str) -> Text:
    piece = view.board.find(piece_id)
    if piece and (info := info_of(piece)).side is not None:
        return piece_name(info)
    return message("brick-battles-review-bricks")


def _way(move: a.Move, view: BrickBattlesView) -> str:
    figure = next(figure for figure in view.board.figures if figure.id == move.figure)
    across, ahead = move.to[0] - figure.at[0], (move.to[1] - figure.at[1]) * (-1 if figure.side else 1)
    return "sideways" if abs(across) > abs(ahead) else "forward" if ahead > 0 else "back"
