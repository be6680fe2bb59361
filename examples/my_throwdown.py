"""A school and an arena of your own for Throwdown. See docs/design/throwdown-extras.md."""

from tumbledown.games.throwdown.extras import Arena, Duellist, School


class Bargain(School):
    id = "bargain"
    title = "The Bargain"
    blurb = "When you lose a die, you may give up a smaller one instead."
    question = "Give up a smaller die, and get your lost one back?"
    verb = "Give up"

    def choices(self, me: Duellist) -> list[int]:
        return [die for die in me.dice if me.just_lost and die < me.just_lost[-1]]

    def use(self, me: Duellist, die: int) -> None:
        me.take_back(me.just_lost[-1])
        me.discard(die)


class ThinIce(Arena):
    id = "ice"
    title = "Thin Ice"
    blurb = "A die that you hold back on its best number slips, and is re-rolled."

    def happen(self, me: Duellist) -> None:
        me.reroll(*(die for die, face in me.faces.items() if face == die))
