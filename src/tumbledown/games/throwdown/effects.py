"""What the rules ask of an arena or a school."""

from abc import ABC, abstractmethod
from functools import cached_property
from typing import ClassVar, Literal, TypeAlias, get_args

from msgspec import Struct

from tumbledown.core.messages import Text, english, message
from tumbledown.games.throwdown.dice import Dice
from tumbledown.games.throwdown.dice_in_play import DiceInPlay

# `question` asks for the decision, and `verb` says what is done to the dice picked.
Part: TypeAlias = Literal["title", "blurb", "question", "verb"]


class About(Struct, frozen=True):
    """An arena or school in English, for a program that has no catalogue."""

    id: str
    title: str
    blurb: str
    question: str
    verb: str
    targets_opponent: bool = False


class Effect(ABC):
    """A school has its turn after the discards and any critical hit, and an arena just before the re-roll."""

    id: ClassVar[str]
    # The dice to pick from are the opponent's.
    targets_opponent: ClassVar[bool] = False
    # As a school, it may save a player who has just lost their last die.
    may_recover: ClassVar[bool] = True

    def text(self, part: Part) -> Text:
        return message(f"throwdown-effect-{self.id}-{part}")

    @cached_property
    def about(self) -> About:
        """For an effect that asks a question."""
        title, blurb, question, verb = (english(self.text(part)) for part in get_args(Part))
        return About(self.id, title, blurb, question, verb, self.targets_opponent)

    @abstractmethod
    def picks(self, in_play: DiceInPlay, seat: int, unlimited: bool) -> tuple[Dice, ...]:
        """The dice that the seat may pick, with `()` for declining. A timeout takes the first.

        It is called once an exchange, and may change the dice and add events. Unless `unlimited`, a pick may
        use the effect only once. A seat that has any pick is asked, even if that is only `()`.
        """

    @abstractmethod
    def perform(self, in_play: DiceInPlay, seat: int, dice: Dice) -> None:
        """Carry out a pick other than `()`. It must leave each player who has dice at least one."""
