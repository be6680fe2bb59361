"""The Rope Bridge, an arena of our own: a player may risk one die to catch another that they just lost."""

from tumbledown.games.throwdown.extras import Arena, Duellist


class RopeBridge(Arena):
    id = "rope-bridge"

    def choices(self, me: Duellist) -> tuple[int, ...]:
        return me.dice if me.just_lost and len(me.dice) > 1 else ()

    def use(self, me: Duellist, die: int) -> None:
        if me.roll(die) % 2:
            me.discard(die)
        else:
            me.take_back(me.just_lost[-1])
