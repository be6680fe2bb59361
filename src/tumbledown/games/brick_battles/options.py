"""What the lab can deny to a team, besides what the shop sells."""

from tumbledown.core.actions import Action
from tumbledown.core.messages import english
from tumbledown.core.play_options import PlayOption
from tumbledown.games.brick_battles.actions import Move
from tumbledown.games.brick_battles.house_rules import BrickBattlesRules
from tumbledown.games.brick_battles.power_ups import STARTING, PowerUp
from tumbledown.games.brick_battles.view import BrickBattlesView
from tumbledown.games.brick_battles.words.names import power_up_name


def options(rules: BrickBattlesRules) -> list[PlayOption]:
    return [_picking_up(item) for item in STARTING if item in rules.on_field]


def _picking_up(item: PowerUp) -> PlayOption:
    """A figure takes a power-up by ending its move on it."""

    def is_used(action: Action, view: BrickBattlesView) -> bool:
        return isinstance(action, Move) and any(
            pickup.item == item and pickup.at == action.to for pickup in view.board.pickups
        )

    return PlayOption(item, english(power_up_name(item)), is_used, "to")
