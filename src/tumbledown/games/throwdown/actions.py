"""What a duellist may do. Every list of dice runs from the smallest to the largest."""

from typing import Final, Literal, TypeAlias

from tumbledown.core.actions import Action
from tumbledown.games.throwdown.dice import Dice

Stance: TypeAlias = Literal["attack", "block", "riposte"]
Stances: TypeAlias = tuple[Stance, ...]
STANCES: Final[Stances] = ("attack", "block", "riposte")


class ChooseSchool(Action, frozen=True):
    """Before the match: a school's id, or `none`."""

    school: str


class Play(Action, frozen=True, cache_hash=True):
    """Place dice on one space of the card, in secret."""

    stance: Stance
    dice: Dice


class Pick(Action, frozen=True):
    """A decision after the reveal. Where a rule says "may", no dice means "no"."""

    dice: Dice


class MatchAttack(Pick, frozen=True):
    """The block dice that meet the attack. The other block dice are discarded."""


class Strike(Pick, frozen=True):
    """The opponent's die that a critical hit discards."""


class UseSchool(Pick, frozen=True):
    """The dice to use one's school on."""


class Retrieve(Pick, frozen=True):
    """The discards that a block wins back."""


class Reroll(Pick, frozen=True):
    """The die that a riposte adds to the re-roll."""


class UseArena(Pick, frozen=True):
    """The dice to use the arena on."""


ACTIONS: Final = (ChooseSchool, Play, MatchAttack, Strike, UseSchool, Retrieve, Reroll, UseArena)

# What both players may be asked at once, and so what one may have committed to in secret.
Commitment: TypeAlias = ChooseSchool | Play | UseArena
