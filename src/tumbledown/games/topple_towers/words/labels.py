"""Each action in a few words."""

from tumbledown.core.messages import Message, message
from tumbledown.games.topple_towers.actions import Build, Flick
from tumbledown.games.topple_towers.view import View


def action_text(action: Build | Flick, view: View) -> Message:
    if isinstance(action, Flick):
        return message(
            "topple-towers-label-flick",
            side=action.side,
            degrees=round(abs(action.direction), 1),
            way="left" if action.direction < 0 else "right",
            percent=round(100 * action.strength, 0),
        )
    count = view.camps[view.seat].roll
    if action.site is None:
        return message("topple-towers-label-build", count=count)
    return message("topple-towers-label-build-on-site", count=count, site=action.site + 1)
