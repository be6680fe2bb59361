"""Throwdown's house rules. The catalogue has their titles and descriptions."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Final, Literal, TypeAlias

from msgspec import Meta, structs

from tumbledown.core.errors import Invalid, quoted
from tumbledown.core.house_rules import HouseRules, in_group
from tumbledown.core.messages import message
from tumbledown.games.throwdown.actions import STANCES, Stance
from tumbledown.games.throwdown.dice import Dice, dice_text
from tumbledown.games.throwdown.extras import Arena, School
from tumbledown.games.throwdown.known_effects import EXTRA_ARENAS, EXTRA_SCHOOLS, VARIABLE
from tumbledown.games.throwdown.memory_aid import MemoryAid

# The loser gives up their smallest die on the card, the smallest that they own, or none.
Cost: TypeAlias = Literal["card", "owned", "none"]


def _one_of(effects: Mapping[str, School | Arena], *others: str) -> Meta:
    """Lists the choices for forms, with the words of any that no catalogue has.

    A `Literal` would refuse a missing one before `__post_init__` could say how to get it.
    """
    own = {name: {"title": one.title, "description": one.blurb} for name, one in effects.items() if one.title}
    return Meta(extra_json_schema={"enum": [*others, *effects], "choices": own})


_ExtraSchool: TypeAlias = Annotated[str, _one_of(EXTRA_SCHOOLS)]
_HANDICAP: Final = in_group("handicap")
_EXTRAS: Final = in_group("extras")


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
    arena: Literal["none", "rocky-outcrop"] = "none"
    schools: bool = False
    school_use: Literal["exchange", "match", "always"] = "exchange"
    exchange_limit: Annotated[int, Meta(ge=1, le=10_000)] = 200
    stances: Annotated[tuple[Stance, ...], Meta(max_length=len(STANCES))] = STANCES
    retrieve_spare: bool = True
    handicap: Annotated[int, Meta(ge=0, le=4), _HANDICAP] = 0
    handicap_side: Annotated[Literal["first", "second"], _HANDICAP] = "first"
    extra_schools: Annotated[tuple[_ExtraSchool, ...], _EXTRAS] = ()
    extra_arena: Annotated[str, _one_of(EXTRA_ARENAS, "none"), _EXTRAS] = "none"

    def __post_init__(self) -> None:
        if not self.dice:
            raise Invalid(message("throwdown-no-dice", rule="dice"))
        if twice := [die for die in self.dice if self.dice.count(die) > 1]:
            raise Invalid(message("throwdown-die-twice", die=dice_text(twice[0])))
        structs.force_setattr(self, "dice", tuple(sorted(self.dice)))
        # A last die can't Block, and two players who only defend would never finish.
        if "attack" not in self.stances:
            raise Invalid(message("throwdown-no-attack", rule="stances"))
        structs.force_setattr(self, "stances", tuple(one for one in STANCES if one in self.stances))
        if self.handicap >= len(self.dice):
            raise Invalid(message("throwdown-handicap-too-big", handicap=self.handicap, dice=len(self.dice)))
        self._check_extras()

    def _check_extras(self) -> None:
        for school in self.extra_schools:
            if school not in EXTRA_SCHOOLS:
                raise _missing("school", school, EXTRA_SCHOOLS)
        structs.force_setattr(
            self, "extra_schools", tuple(one for one in EXTRA_SCHOOLS if one in self.extra_schools)
        )
        if self.extra_arena != "none":
            if self.extra_arena not in EXTRA_ARENAS:
                raise _missing("arena", self.extra_arena, EXTRA_ARENAS)
            if self.arena != "none":
                raise Invalid(message("throwdown-two-arenas", arena=self.arena, extra_arena=self.extra_arena))

    @property
    def schools_offered(self) -> tuple[str, ...]:
        return ("hard-knocks", *self.extra_schools) if self.schools else self.extra_schools

    @property
    def arena_in_use(self) -> str:
        return self.extra_arena if self.arena == "none" else self.arena

    def starting_dice(self, seat: int) -> Dice:
        """A handicap makes discards of the other player's smallest dice."""
        is_helped = seat == (self.handicap_side == "second")
        return self.dice if is_helped else self.dice[self.handicap :]


def _missing(kind: str, name: str, known: Mapping[str, object]) -> Invalid:
    return Invalid(
        message(
            "throwdown-missing-extra", kind=kind, name=quoted(name), choices=tuple(known), variable=VARIABLE
        )
    )
