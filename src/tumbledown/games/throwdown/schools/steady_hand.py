"""Steady Hand, a school of our own: the winner of an exchange may save one played die from the re-roll."""

from tumbledown.games.throwdown.extras import Duellist, School


class SteadyHand(School):
    id = "steady-hand"
    may_recover = False

    def choices(self, me: Duellist) -> list[int]:
        return [die for die in me.dice if me.won and die not in me.held_back]

    def use(self, me: Duellist, die: int) -> None:
        me.keep(die)
