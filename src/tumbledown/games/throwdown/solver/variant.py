"""The house rules that a position's value depends on."""

from math import prod
from typing import Final, TypeAlias

from msgspec import Struct

from tumbledown.games.throwdown.actions import STANCES, Stances
from tumbledown.games.throwdown.dice import SIDES, Dice
from tumbledown.games.throwdown.house_rules import ThrowdownRules

# Tables assume no exchange limit. One that is further off than this changes nothing that they can show.
_EXCHANGES_THAT_MATTER: Final = 100

# For each of a position's two players, the ids of the effects that `foresight.py` allows for.
Effects: TypeAlias = tuple[frozenset[str], frozenset[str]]
NO_EFFECTS: Final[Effects] = (frozenset(), frozenset())
_FORESEEN: Final = frozenset({"steady-hand", "topsy-turvy", "beanstalk"})


class Variant(Struct, frozen=True):
    dice: Dice = SIDES
    hit: str = "card"
    clash: str = "owned"
    riposte_counters: bool = False
    stances: Stances = STANCES
    retrieve_spare: bool = True
    # A stance that the first of a position's two players may not use.
    denied: str = ""

    @property
    def name(self) -> str:
        """Fit for a file's name."""
        counters = "-counters" if self.riposte_counters else ""
        stances = "" if self.stances == STANCES else f"-only-{'-'.join(self.stances)}"
        spare = "" if self.retrieve_spare else "-spare-lost"
        denied = f"-no-{self.denied}" if self.denied else ""
        dice = "".join(f"d{sides}" for sides in self.dice)
        return f"{dice}-hit-{self.hit}-clash-{self.clash}{counters}{stances}{spare}{denied}"

    @property
    def hands(self) -> int:
        """How many different hands a player can hold."""
        return prod(sides + 1 for sides in self.dice) - 1

    @property
    def is_solvable(self) -> bool:
        return len(self.dice) <= 4

    @property
    def is_quick(self) -> bool:
        """An exact table takes seconds: less than a fit would."""
        return len(self.dice) <= 3


def variant_of(rules: ThrowdownRules) -> Variant:
    return Variant(
        rules.dice, rules.hit, rules.clash, rules.riposte_counters, rules.stances, rules.retrieve_spare
    )


def effects_of(rules: ThrowdownRules, schools: tuple[str, str] = ("none", "none")) -> Effects:
    return _FORESEEN & {schools[0], rules.extra_arena}, _FORESEEN & {schools[1], rules.extra_arena}


def beyond_tables(rules: ThrowdownRules, exchanges: int = 0) -> list[str]:
    """Whatever in these rules an exact table can't cover, once a round has had so many exchanges."""
    found = {
        "five dice": not variant_of(rules).is_solvable,
        "secret re-rolls": rules.rerolls != "open",
        "critical hits": rules.criticals,
        "schools": bool(rules.schools_offered),
        "an arena": rules.arena_in_use != "none",
        "a near exchange limit": rules.exchange_limit - exchanges < _EXCHANGES_THAT_MATTER,
    }
    return [name for name, applies in found.items() if applies]
