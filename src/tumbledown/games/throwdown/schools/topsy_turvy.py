"""Topsy-Turvy, a school of our own: a player may turn a held-back 1 or 2 upside down."""

from typing import Final

from tumbledown.games.throwdown.extras import Duellist, School

# With any face, it would beat Hard Knocks too often.
HIGHEST_FLIPPED: Final = 2


class TopsyTurvy(School):
    id = "topsy-turvy"
    may_recover = False

    def choices(self, me: Duellist) -> list[int]:
        return [die for die in me.held_back if me.faces[die] <= HIGHEST_FLIPPED]

    def use(self, me: Duellist, die: int) -> None:
        me.turn({die: die + 1 - me.faces[die]})
