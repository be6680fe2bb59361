"""The dice on the table while an exchange is resolved."""

from typing import Final

from tumbledown.core.actions import Event
from tumbledown.core.chance import Chance
from tumbledown.games.throwdown.dice import ABSENT, SLOT, UNKNOWN, Dice, Hand, owned
from tumbledown.games.throwdown.events import Cause, Discarded, Rerolled, Values
from tumbledown.games.throwdown.state import Exchange, State


class Table:
    """A scratch copy of a state, which lasts for one action. The rules move its dice, then freeze it."""

    __slots__ = (
        "chance",
        "events",
        "exchange",
        "hands",
        "lost",
        "rolling",
        "rules",
        "seen",
        "standing",
    )

    def __init__(self, state: State, exchange: Exchange, chance: Chance, events: list[Event]) -> None:
        self.rules: Final = state.rules
        self.exchange: Final = exchange
        self.chance: Final = chance
        self.events = events
        self.standing = state.standing
        self.hands: Final = (list(state.hands[0]), list(state.hands[1]))
        # With open re-rolls these are the same lists, so everybody sees each change.
        self.seen: Final = (
            self.hands if self.rules.rerolls == "open" else (list(state.seen[0]), list(state.seen[1]))
        )
        self.lost: Final = list(exchange.lost)
        self.rolling: Final = list(exchange.rolling)

    def held_back(self, seat: int) -> Dice:
        """The seat's dice that aren't going to be re-rolled."""
        rolling = self.rolling[seat]
        return tuple([die for die in owned(self.hands[seat]) if die not in rolling])

    def show(self, seat: int, die: int) -> None:
        self.seen[seat][SLOT[die]] = self.hands[seat][SLOT[die]]

    def discard(self, seat: int, die: int, cause: Cause, anywhere: bool = False) -> None:
        self.hands[seat][SLOT[die]] = self.seen[seat][SLOT[die]] = ABSENT
        self.lost[seat] = tuple(sorted((*self.lost[seat], die)))
        self.rolling[seat] = tuple([other for other in self.rolling[seat] if other != die])
        self.events.append(Discarded(seat, die, cause, self.exchange.values, anywhere))

    def regain(self, seat: int, dice: Dice) -> None:
        """Take back discards. They have no value until the re-roll, which they join."""
        for die in dice:
            self.hands[seat][SLOT[die]] = self.seen[seat][SLOT[die]] = UNKNOWN
        self.add_to_reroll(seat, dice)

    def add_to_reroll(self, seat: int, dice: Dice) -> None:
        self.rolling[seat] = tuple(sorted(self.rolling[seat] + dice))

    def reroll(self) -> None:
        secret = self.seen is not self.hands
        values = (self._roll(0, secret), self._roll(1, secret))
        self.events.append(Rerolled((self.rolling[0], self.rolling[1]), values, secret))

    def _roll(self, seat: int, secret: bool) -> Values:
        hand, seen, roll = self.hands[seat], self.seen[seat], self.chance.roll
        values = []
        for die in self.rolling[seat]:
            slot = SLOT[die]
            seen[slot] = UNKNOWN
            hand[slot] = value = roll(die, seat if secret else None)
            values.append(value)
        return tuple(values)

    def frozen_hands(self) -> tuple[tuple[Hand, Hand], tuple[Hand, Hand]]:
        """The hands as they are, and as everybody knows them."""
        hands = (tuple(self.hands[0]), tuple(self.hands[1]))
        return hands, hands if self.seen is self.hands else (tuple(self.seen[0]), tuple(self.seen[1]))
