"""Throwdown's house rules."""

from typing import TYPE_CHECKING, Annotated, Literal, TypeAlias

from msgspec import Meta, structs

from tumbledown.core.errors import Invalid
from tumbledown.core.house_rules import HouseRules
from tumbledown.games.throwdown.arenas import ARENAS
from tumbledown.games.throwdown.schools import SCHOOLS

MemoryAid: TypeAlias = Literal["auto", "on", "off"]

if TYPE_CHECKING:
    ArenaId: TypeAlias = str
else:
    ArenaId = Literal[("none", *ARENAS)]

_ARENAS = " ".join(f"{arena.about.title}: {arena.about.blurb}" for arena in ARENAS.values())
_SCHOOLS = " ".join(f"{school.about.title}: {school.about.blurb}" for school in SCHOOLS.values())


class ThrowdownRules(HouseRules, frozen=True):
    dice: Annotated[
        tuple[Literal[4, 6, 8, 10, 12], ...],
        Meta(title="Dice", description="Each player's dice, by their sides.", min_length=1, max_length=5),
    ] = (4, 6, 8, 10, 12)
    rounds_to_win: Annotated[
        int, Meta(title="Rounds to win", description="2 is best of three.", ge=1, le=10)
    ] = 2
    hit: Annotated[
        Literal["card", "owned", "none"],
        Meta(
            title="Cost of a failed defence",
            description="A Block or Riposte that fails loses its smallest die on the card (card), "
            "the player's smallest die anywhere (owned), or nothing (none).",
        ),
    ] = "card"
    clash: Annotated[
        Literal["owned", "card"],
        Meta(
            title="Cost of the lower attack",
            description="When both attack, the lower total loses the player's smallest die anywhere (owned), "
            "or its smallest die on the card (card).",
        ),
    ] = "owned"
    riposte_counters: Annotated[
        bool,
        Meta(
            title="Ripostes counter",
            description="An Attack that a Riposte stops loses its smallest die.",
        ),
    ] = False
    rerolls: Annotated[
        Literal["open", "secret"],
        Meta(
            title="Re-rolls",
            description="Both players see a re-roll (open), or only its owner until the die is played "
            "(secret).",
        ),
    ] = "open"
    memory_aid: Annotated[
        MemoryAid,
        Meta(
            title="Memory aid",
            description="The numbers that the opponent rolled stay on show (on), or are covered after a "
            "glimpse (off). With auto it is on against a bot and off between people.",
        ),
    ] = "auto"
    turn_seconds: Annotated[
        float,
        Meta(
            title="Seconds for each decision",
            description="When time runs out, a play is made at random. 0 is no clock.",
            ge=0,
            le=3600,
        ),
    ] = 0
    criticals: Annotated[
        bool,
        Meta(
            title="Critical hits",
            description="Win an exchange with every placed die on its maximum, and your opponent loses an "
            "extra die of your choice.",
        ),
    ] = False
    arena: Annotated[ArenaId, Meta(title="Arena", description=f"Where the duel is fought. {_ARENAS}")] = (
        "none"
    )
    schools: Annotated[
        bool, Meta(title="Schools", description=f"Each player chooses a school before the match. {_SCHOOLS}")
    ] = False
    school_use: Annotated[
        Literal["exchange", "match", "always"],
        Meta(
            title="Use of a school",
            description="A school works once an exchange, once a match, or always.",
        ),
    ] = "exchange"
    exchange_limit: Annotated[
        int,
        Meta(
            title="Exchange limit",
            description="A round that lasts this many exchanges ends the match as unfinished.",
            ge=1,
            le=10_000,
        ),
    ] = 200

    def __post_init__(self) -> None:
        if not self.dice:
            raise Invalid("The house rule 'dice' needs at least one die.")
        if twice := [die for die in self.dice if self.dice.count(die) > 1]:
            raise Invalid(
                f"The house rule 'dice' names the d{twice[0]} twice. A player has one of each size."
            )
        structs.force_setattr(self, "dice", tuple(sorted(self.dice)))
