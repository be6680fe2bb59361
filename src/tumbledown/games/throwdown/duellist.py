"""One player's dice, as a school or an arena from outside the rulebook sees and changes them."""

from collections.abc import Iterable, Mapping

from tumbledown.games.throwdown.dice import SLOT, UNKNOWN, Dice, discards, owned, without
from tumbledown.games.throwdown.dice_in_play import DiceInPlay
from tumbledown.games.throwdown.events import Change, EffectUsed, Values


class Duellist:
    """A die is named by its sides, and dice are listed from the smallest up.

    Each change is told to the table. One that the dice don't allow does nothing, so no effect can break a
    match, even if the opponent's pick has just changed them.
    """

    def __init__(self, in_play: DiceInPlay, seat: int, effect: str) -> None:
        self._in_play, self._seat, self._effect = in_play, seat, effect
        self._hand, self._seen = in_play.hands[seat], in_play.seen[seat]
        self._has_read_secrets = False

    @property
    def opponent(self) -> "Duellist":
        return Duellist(self._in_play, 1 - self._seat, self._effect)

    @property
    def won(self) -> bool:
        """Whether they won this exchange. After a tie or a standoff, neither player did."""
        return self._in_play.winner == self._seat

    @property
    def dice(self) -> Dice:
        return owned(self._hand)

    @property
    def faces(self) -> dict[int, int]:
        """A die that has just been taken back has none."""
        self._has_read_secrets |= self._hand != self._seen
        return {die: face for die in self.dice if (face := self._hand[SLOT[die]]) != UNKNOWN}

    @property
    def held_back(self) -> Dice:
        """Those that aren't going to be re-rolled."""
        return self._in_play.held_back(self._seat)

    @property
    def discards(self) -> Dice:
        return discards(self._hand, self._in_play.dice)

    @property
    def just_lost(self) -> Dice:
        """The discards of this exchange."""
        return without(self._in_play.lost[self._seat], self.dice)

    def roll(self, sides: int) -> int:
        """Roll in plain sight, for luck. No die's face changes."""
        face = self._in_play.chance.roll(sides)
        self._tell("rolled", (sides,), (face,))
        return face

    def turn(self, faces: Mapping[int, int]) -> None:
        """Give these held-back dice new faces, or the nearest that they have."""
        hidden = tuple(die for die in self.held_back if die in faces and self._seen[SLOT[die]] == UNKNOWN)
        new = {die: min(max(faces[die], 1), die) for die in self.held_back if die in faces}
        # To leave out a hidden die that stays as it was would give its face away.
        dice = tuple(die for die in new if die in hidden or new[die] != self._hand[SLOT[die]])
        for die in dice:
            self._hand[SLOT[die]] = new[die]
            if die not in hidden:
                self._in_play.show(self._seat, die)
        self._tell("turned", dice, tuple(new[die] for die in dice), hidden)

    def keep(self, *dice: int) -> None:
        """Save these dice from the re-roll."""
        kept = _among(dice, without(tuple(self.faces), self.held_back))
        self._in_play.rolling[self._seat] = without(self._in_play.rolling[self._seat], kept)
        for die in kept:
            self._in_play.show(self._seat, die)
        self._tell("kept", kept, tuple(self.faces[die] for die in kept))

    def reroll(self, *dice: int) -> None:
        """Add these held-back dice to the re-roll."""
        added = _among(dice, self.held_back)
        self._in_play.add_to_reroll(self._seat, added)
        self._tell("rerolling", added)

    def take_back(self, *dice: int) -> None:
        """These discards join the re-roll."""
        taken = _among(dice, self.discards)
        self._in_play.regain(self._seat, taken)
        self._tell("taken-back", taken)

    def discard(self, *dice: int) -> None:
        """Only an exchange can win a round, so the last die stays."""
        lost = _among(dice, self.dice)[: len(self.dice) - 1]
        for die in lost:
            self._in_play.lose(self._seat, die)
        self._tell("discarded", lost)

    def _tell(self, change: Change, dice: Dice, values: Values = (), hidden: Dice = ()) -> None:
        if dice:
            self._in_play.events.append(EffectUsed(self._effect, self._seat, change, dice, values, hidden))


def _among(dice: Iterable[int], allowed: Dice) -> Dice:
    return tuple(die for die in allowed if die in dice)
