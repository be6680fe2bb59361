"""Throwdown's house rules. The catalogue has their titles and descriptions."""

from typing import TYPE_CHECKING, Annotated, ClassVar, Literal, TypeAlias

from msgspec import Meta, structs

from tumbledown.core.errors import Invalid
from tumbledown.core.house_rules import HouseRules
from tumbledown.core.messages import message
from tumbledown.games.throwdown.arenas import ARENAS
from tumbledown.games.throwdown.dice import dice_text
from tumbledown.games.throwdown.memory_aid import MemoryAid

# The loser gives up their smallest die on the card, the smallest that they own, or none.
Cost: TypeAlias = Literal["card", "owned", "none"]

if TYPE_CHECKING:
    ArenaId: TypeAlias = str
else:
    ArenaId = Literal[("none", *ARENAS)]


class ThrowdownRules(HouseRules, frozen=True):
    PRESETS: ClassVar = {
        "standard": {},
        "quick": {"rounds_to_win": 1, "memory_aid": "on"},
        "everything": {"criticals": True, "arena": "rocky-outcrop", "schools": True},
    }
    RULEBOOK_OPTIONS: ClassVar = ("criticals", "arena", "schools")

    dice: Annotated[tuple[Literal[4, 6, 8, 10, 12], ...], Meta(min_length=1, max_length=5)] = (
        4,
        6,
        8,
        10,
        12,
    )
    rounds_to_win: Annotated[int, Meta(ge=1, le=10)] = 2
    hit: Cost = "card"
    clash: Literal["owned", "card"] = "owned"
    riposte_counters: bool = False
    rerolls: Literal["open", "secret"] = "open"
    memory_aid: MemoryAid = "auto"
    turn_seconds: Annotated[float, Meta(ge=0, le=3600)] = 0
    criticals: bool = False
    arena: ArenaId = "none"
    schools: bool = False
    school_use: Literal["exchange", "match", "always"] = "exchange"
    exchange_limit: Annotated[int, Meta(ge=1, le=10_000)] = 200

    def __post_init__(self) -> None:
        if not self.dice:
            raise Invalid(message("throwdown-no-dice", rule="dice"))
        if twice := [die for die in self.dice if self.dice.count(die) > 1]:
            raise Invalid(message("throwdown-die-twice", die=dice_text(twice[0])))
        structs.force_setattr(self, "dice", tuple(sorted(self.dice)))
