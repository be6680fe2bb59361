"""A changeable copy of a state, in which an exchange is resolved."""

from tumbledown.core.actions import Event
from tumbledown.core.chance import Chance
from tumbledown.games.throwdown.dice import SLOT, UNKNOWN
from tumbledown.games.throwdown.dice_in_play import DiceInPlay
from tumbledown.games.throwdown.events import Cause, Declined, Discarded, Rerolled, Values
from tumbledown.games.throwdown.house_rules import ThrowdownRules
from tumbledown.games.throwdown.state import Carryover, Exchange, State


class Resolution(DiceInPlay):
    """It lasts for one action. The rules change it, and then make the next state from it."""

    rules: ThrowdownRules
    carryover: Carryover
    exchange: Exchange
    declined: tuple[Declined, ...]

    def discard(self, seat: int, die: int, cause: Cause, anywhere: bool = False) -> None:
        self.lose(seat, die)
        self.events.append(Discarded(seat, die, cause, self.exchange.values, anywhere))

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
        self.events.append(Rerolled((first, second), (first_values, second_values), secret, self.declined))


def start_resolving(state: State, exchange: Exchange, chance: Chance, events: list[Event]) -> Resolution:
    rules = state.rules
    first, second = state.hands
    hands = ([*first], [*second])
    seen = hands if rules.rerolls == "open" else ([*state.seen[0]], [*state.seen[1]])
    return Resolution(
        hands,
        seen,
        [*exchange.lost],
        [*exchange.rolling],
        chance,
        events,
        rules.dice,
        exchange.winner,
        rules,
        state.carryover,
        exchange,
        exchange.declined,
    )
