"""A game of one move, whose figures meet `GOALS` at just one setting of its house rules."""

from typing import Annotated

from msgspec import Meta

from tests.lab.tiny import BareRace
from tumbledown.core.errors import Invalid
from tumbledown.core.game import Result
from tumbledown.core.house_rules import HouseRules

OPTIMUM = {"width": 14, "depth": 6}
GOALS = ["turns=44", "crowding=18"]


class FieldRules(HouseRules, frozen=True):
    width: Annotated[int, Meta(ge=0, le=20)] = 1
    depth: Annotated[int, Meta(ge=0, le=20)] = 1
    slope: Annotated[float, Meta(ge=0, le=99)] = 0
    colour: str = "green"

    def __post_init__(self):
        if self.width + self.depth > 36:
            raise Invalid("That field is too big.")


class Field(BareRace):
    id, title = "field", "Field"
    rules_type = FieldRules

    def start(self, rules, seats, chance):
        return (rules, None), ()

    def to_act(self, state):
        return (0,)

    def apply(self, state, actor, action, chance):
        return (state[0], (chance.roll(2) - 1, chance.roll(7) - 4, chance.roll(7) - 4)), ()

    def result(self, state):
        return state[1] and Result(state[1][0], "rolled")

    def turns(self, state):
        rules, rolls = state
        return 10 + 2 * rules.width + rules.depth + rolls[1] if rolls else 0

    def first_side(self, state):
        return 0

    def measures(self, state):
        rules, rolls = state
        return {"crowding": 20 + rules.depth**2 / 3 - rules.width + rolls[2]}
