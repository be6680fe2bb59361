"""The Beanstalk, an arena of our own: each die that is held back grows by one."""

from tumbledown.games.throwdown.extras import Arena, Duellist


class Beanstalk(Arena):
    id = "beanstalk"

    def happen(self, me: Duellist) -> None:
        me.turn({die: face + 1 for die, face in me.faces.items()})
