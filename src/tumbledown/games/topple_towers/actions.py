"""What a player can do."""

from typing import Final

from tumbledown.core.actions import Action
from tumbledown.core.offers import Range
from tumbledown.games.topple_towers.layout import Side

# A practised player's timing: the expert's, and that of anyone who opts not to time the release.
PRACTISED: Final = 0.65

FLICK_RANGES: Final = {"direction": Range(-90, 90), "strength": Range(0, 1), "steadiness": Range(0, 1)}


class Build(Action, frozen=True):
    """`site` is the empty site to start on next, if the roll starts a tower. None takes the default."""

    site: int | None = None


class Flick(Action, frozen=True):
    """The bomb starts at one `side` of the player's row. `direction` is degrees right of straight ahead."""

    side: Side
    direction: float
    strength: float
    steadiness: float = PRACTISED
