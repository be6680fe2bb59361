"""What an actor may do: listed choices and bounded ranges."""

from collections.abc import Sequence
from random import Random
from typing import Any

from msgspec import Struct, structs

from tumbledown.core.actions import Action
from tumbledown.core.errors import Illegal
from tumbledown.core.messages import Text, message


class Range(Struct, frozen=True):
    """Every real number from `low` to `high`, both included."""

    low: float
    high: float

    def __contains__(self, value: float) -> bool:
        return self.low <= value <= self.high  # false for NaN

    def require(self, value: float, name: Text, rule: str) -> None:
        if value not in self:
            low, high = f"{self.low:g}", f"{self.high:g}"
            raise Illegal(rule, message("core-out-of-range", name=name, low=low, high=high, value=str(value)))


class IgnoredRange(Range, frozen=True):
    """For a field that changes nothing under these house rules. Nobody is asked for it."""

    ignored: bool = True


class Offer(Struct, frozen=True):
    """A legal action, and the ways in which its fields may be changed.

    `action` is legal as it stands, and is a sensible default. A field named in `choices` or `ranges`
    may take any value given there, whatever the other fields are.
    """

    action: Action
    choices: dict[str, Sequence[Any]] = {}
    ranges: dict[str, Range] = {}

    def allows(self, action: Action) -> bool:
        if type(action) is not type(self.action):
            return False
        for field in action.__struct_fields__:
            value = getattr(action, field)
            if field in self.choices:
                allowed = value in self.choices[field]
            elif field in self.ranges:
                allowed = value in self.ranges[field]
            else:
                allowed = value == getattr(self.action, field)
            if not allowed:
                return False
        return True

    def sample(self, rng: Random) -> Action:
        """One of the actions on offer, at random."""
        if not self.choices and not self.ranges:
            return self.action
        fields = {field: rng.choice(values) for field, values in self.choices.items()}
        fields |= {field: rng.uniform(span.low, span.high) for field, span in self.ranges.items()}
        return structs.replace(self.action, **fields)


def is_offered(action: Action, offers: Sequence[Offer]) -> bool:
    return any(offer.allows(action) for offer in offers)
