"""The public way to write a school or an arena. See docs/design/throwdown-extras.md."""

from abc import abstractmethod
from collections.abc import Collection
from typing import ClassVar, final

from tumbledown.core.messages import Text
from tumbledown.games.throwdown.dice import SIDES, Dice
from tumbledown.games.throwdown.dice_in_play import DiceInPlay
from tumbledown.games.throwdown.duellist import Duellist
from tumbledown.games.throwdown.effects import Effect, Part

__all__ = ["Arena", "Duellist", "School"]


class _Extra(Effect):
    """Its words are plain text. Those that ship have none, and so are worded from the catalogue."""

    title: ClassVar[str] = ""
    blurb: ClassVar[str] = ""
    question: ClassVar[str] = ""
    verb: ClassVar[str] = ""

    def choices(self, me: Duellist) -> Collection[int]:
        """The dice of which the player may pick one. They may always pass."""
        return ()

    def use(self, me: Duellist, die: int) -> None:
        """Carry out a pick. Bots call this too, on a copy, to see what a pick would do."""

    @final
    def text(self, part: Part) -> Text:
        return getattr(self, part) if self.title else super().text(part)

    def picks(self, in_play: DiceInPlay, seat: int, unlimited: bool) -> tuple[Dice, ...]:
        choices = set(self.choices(me := Duellist(in_play, seat, self.id)))
        dice = [(die,) for die in SIDES if die in choices and die in in_play.dice]
        # A skipped question would give away any secret faces that it depended on.
        return ((), *dice) if dice or me._has_read_secrets else ()

    @final
    def perform(self, in_play: DiceInPlay, seat: int, dice: Dice) -> None:
        self.use(Duellist(in_play, seat, self.id), *dice)


class School(_Extra):
    """It has its turn in each exchange that somebody wins, the loser's first."""

    @abstractmethod
    def choices(self, me: Duellist) -> Collection[int]: ...

    @abstractmethod
    def use(self, me: Duellist, die: int) -> None: ...


class Arena(_Extra):
    """It has its turn after every exchange, just before the re-roll. Both players choose at once."""

    def happen(self, me: Duellist) -> None:
        """What happens to each player unasked, before their choices."""

    @final
    def picks(self, in_play: DiceInPlay, seat: int, unlimited: bool) -> tuple[Dice, ...]:
        self.happen(Duellist(in_play, seat, self.id))
        return super().picks(in_play, seat, unlimited)
