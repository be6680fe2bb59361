"""Both players' dice while an exchange is resolved. It is all that an arena or a school may change."""

from msgspec import Struct

from tumbledown.core.actions import Event
from tumbledown.core.chance import Chance
from tumbledown.games.throwdown.dice import ABSENT, SLOT, UNKNOWN, Dice, joined, owned, without


class DiceInPlay(Struct, gc=False):
    """With open re-rolls `seen` is the very same lists as `hands`, so everybody sees each change.

    `dice` are those that the match uses, and `winner` is the exchange's.
    """

    hands: tuple[list[int], list[int]]
    seen: tuple[list[int], list[int]]
    lost: list[Dice]
    rolling: list[Dice]
    chance: Chance
    events: list[Event]
    dice: Dice
    winner: int | None

    def held_back(self, seat: int) -> Dice:
        """The seat's dice that aren't going to be re-rolled."""
        return without(owned(self.hands[seat]), self.rolling[seat])

    def show(self, seat: int, die: int) -> None:
        self.seen[seat][SLOT[die]] = self.hands[seat][SLOT[die]]

    def lose(self, seat: int, die: int) -> None:
        slot, dice = SLOT[die], (die,)
        self.hands[seat][slot] = self.seen[seat][slot] = ABSENT
        lost = self.lost[seat]
        self.lost[seat] = joined(lost, dice) if lost else dice
        self.rolling[seat] = without(self.rolling[seat], dice)

    def regain(self, seat: int, dice: Dice) -> None:
        """Take back discards. They have no value until the re-roll, which they join."""
        for die in dice:
            self.hands[seat][SLOT[die]] = self.seen[seat][SLOT[die]] = UNKNOWN
        self.add_to_reroll(seat, dice)

    def add_to_reroll(self, seat: int, dice: Dice) -> None:
        self.rolling[seat] = joined(self.rolling[seat], dice)
