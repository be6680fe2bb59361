"""The dice on the table while an exchange is resolved."""

from msgspec import Struct

from tumbledown.core.actions import Event
from tumbledown.core.chance import Chance
from tumbledown.games.throwdown.dice import ABSENT, SLOT, UNKNOWN, Dice, joined, owned, without
from tumbledown.games.throwdown.events import Cause, Discarded, Rerolled, Values
from tumbledown.games.throwdown.rules import ThrowdownRules
from tumbledown.games.throwdown.state import Exchange, Standing, State


class Table(Struct):
    """A scratch copy of a state, which lasts for one action. The rules move its dice, then freeze it.

    With open re-rolls `seen` is the very same lists as `hands`, so everybody sees each change.
    """

    rules: ThrowdownRules
    standing: Standing
    exchange: Exchange
    hands: tuple[list[int], list[int]]
    seen: tuple[list[int], list[int]]
    lost: list[Dice]
    rolling: list[Dice]
    chance: Chance
    events: list[Event]

    def held_back(self, seat: int) -> Dice:
        """The seat's dice that aren't going to be re-rolled."""
        return without(owned(self.hands[seat]), self.rolling[seat])

    def show(self, seat: int, die: int) -> None:
        self.seen[seat][SLOT[die]] = self.hands[seat][SLOT[die]]

    def discard(self, seat: int, die: int, cause: Cause, anywhere: bool = False) -> None:
        slot, dice = SLOT[die], (die,)
        self.hands[seat][slot] = self.seen[seat][slot] = ABSENT
        self.lost[seat] = joined(self.lost[seat], dice)
        self.rolling[seat] = without(self.rolling[seat], dice)
        self.events.append(Discarded(seat, die, cause, self.exchange.values, anywhere))

    def regain(self, seat: int, dice: Dice) -> None:
        """Take back discards. They have no value until the re-roll, which they join."""
        for die in dice:
            self.hands[seat][SLOT[die]] = self.seen[seat][SLOT[die]] = UNKNOWN
        self.add_to_reroll(seat, dice)

    def add_to_reroll(self, seat: int, dice: Dice) -> None:
        self.rolling[seat] = joined(self.rolling[seat], dice)

    def reroll(self) -> None:
        hands, roll = self.hands, self.chance.roll
        secret = self.seen is not hands
        first, second = self.rolling
        # Written out for each seat: random play spends more time here than anywhere else.
        first_values: Values = ()
        for die in first:
            hands[0][SLOT[die]] = value = roll(die, 0 if secret else None)
            first_values += (value,)
        second_values: Values = ()
        for die in second:
            hands[1][SLOT[die]] = value = roll(die, 1 if secret else None)
            second_values += (value,)
        if secret:
            for seen, dice in zip(self.seen, self.rolling, strict=True):
                for die in dice:
                    seen[SLOT[die]] = UNKNOWN
        self.events.append(Rerolled((first, second), (first_values, second_values), secret))


def lay_table(state: State, exchange: Exchange, chance: Chance, events: list[Event]) -> Table:
    rules = state.rules
    hands = ([*state.hands[0]], [*state.hands[1]])
    seen = hands if rules.rerolls == "open" else ([*state.seen[0]], [*state.seen[1]])
    return Table(
        rules, state.standing, exchange, hands, seen, [*exchange.lost], [*exchange.rolling], chance, events
    )
