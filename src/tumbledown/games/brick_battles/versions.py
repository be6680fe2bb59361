"""Every difference between the versions of the rules. A match keeps the version that it began under.

A record carries its house rules, its map, its Quick set-ups and the outcome of each shot, so those need no
entry here. Any other number that a view shows or a rule reads does, once it changes.
"""

from typing import Final

from msgspec import Struct

from tumbledown.games.brick_battles.battlefield.field import Field
from tumbledown.games.brick_battles.view import BallKind

_SHORT_FIELD: Final = 40  # rows
_MOST_STEADIER: Final = 0.1


class Version(Struct, frozen=True, kw_only=True):
    """The defaults are the newest rules."""

    # No Wrench brings back what a Pickaxe or a bomb has removed, and a bombed power plant leaves no ruin.
    removal_is_final: bool = True
    # Otherwise a radioactive brick blocks only the squares whose centres it covers, as debris does.
    radioactive_blocks_all_it_overlaps: bool = True
    # No launcher takes an Extra artillery strike once a turret has fired.
    tower_strikes_first: bool = True
    # A figure that falls to its own team's Bomb or shot costs a drink.
    drinks_for_own_losses: bool = False
    # In a turn, a figure sets down a Defensive Wall once, and takes one up once.
    defensive_wall_once_a_turn: bool = True
    has_undo: bool = True
    tells_story: bool = True
    # An event tells of the moves, shots and swaps that a player passes up.
    tells_what_is_declined: bool = True
    # A light ball can hardly topple a henchman with a wall behind him, nor a heavy one between two walls.
    ball: BallKind = "wrecking"
    # Of a launcher or turret, as a share of its greatest. They can neither point down nor fire gently, so a
    # figure close under them must be lobbed at. A longer field gives them more shots at a runner, so each
    # of its rows adds a little. Otherwise running is so deadly that it pays to hide.
    least_speed: float = 0.577
    least_speed_a_row: float = 0.0026
    # The first team wins a tied race, and on a long field more races are tied. So the second team's scatter
    # is less by this share for each row past `_SHORT_FIELD`.
    steadier_a_row: float = 0.002

    def steadier_on(self, field: Field) -> float:
        """The share of its scatter that the second team is spared."""
        return round(min(self.steadier_a_row * max(field.length - _SHORT_FIELD, 0), _MOST_STEADIER), 3)


VERSIONS: Final = {
    1: Version(
        removal_is_final=False,
        radioactive_blocks_all_it_overlaps=False,
        tower_strikes_first=False,
        drinks_for_own_losses=True,
        defensive_wall_once_a_turn=False,
        has_undo=False,
        tells_story=False,
        tells_what_is_declined=False,
        ball="light",
        least_speed=0.62,
        least_speed_a_row=0,
        steadier_a_row=0,
    ),
    2: Version(ball="heavy", steadier_a_row=0),
    3: Version(),
}
NEWEST: Final = max(VERSIONS)
