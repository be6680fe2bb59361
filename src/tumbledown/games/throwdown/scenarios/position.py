"""A duel just before an exchange, as a scenario or a record writes it."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from tumbledown.core.errors import Invalid
from tumbledown.games.throwdown.dice import SIDES, owned
from tumbledown.games.throwdown.house_rules import ThrowdownRules
from tumbledown.games.throwdown.state import Carryover, State

_Hand: TypeAlias = Annotated[tuple[int, ...], Meta(min_length=len(SIDES), max_length=len(SIDES))]


class Position(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Each hand has the values of the d4 to the d12, with 0 for a die not owned. Everybody has seen them."""

    hands: tuple[_Hand, _Hand]
    wins: tuple[int, int] = (0, 0)
    schools: tuple[str, str] = ("none", "none")


def set_up(rules: ThrowdownRules, position: Position) -> State:
    for hand in position.hands:
        if not all(0 <= value <= die for die, value in zip(SIDES, hand, strict=True)):
            raise Invalid("A die in the position shows a number that it doesn't have.")
        if not any(hand) or not set(owned(hand)) <= set(rules.dice):
            raise Invalid("Each player in the position needs one or more of the match's dice, and no others.")
    if not all(0 <= won < rules.rounds_to_win for won in position.wins):
        raise Invalid("The rounds won in the position must leave the match undecided.")
    if not set(position.schools) <= {"none", *rules.schools_offered}:
        raise Invalid("The position has a school that the house rules don't offer.")
    return State(rules, Carryover(position.wins, schools=position.schools), position.hands, position.hands)
