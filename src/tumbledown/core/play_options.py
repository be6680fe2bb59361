"""Options of play that the lab can deny to a side, to learn what they are worth."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec import Struct, structs

from tumbledown.core.actions import Action, Undo
from tumbledown.core.bots import Bot, Decision
from tumbledown.core.offers import Offer


class PlayOption(Struct, frozen=True):
    """`is_used` says whether an action, taken in a view, uses the option.

    If that depends on a field for which an offer may list `choices`, name it as `field`.
    """

    name: str
    title: str
    is_used: Callable[[Action, Any], bool]
    field: str = ""

    def narrow(self, decision: Decision[Any, Any], *, using: bool) -> Sequence[Offer]:
        """The offers that use the option, or those that don't. There may be none."""
        kept = []
        for offer in decision.offers:
            action = offer.action
            if self.field in offer.choices:
                values = [
                    value
                    for value in offer.choices[self.field]
                    if self.is_used(structs.replace(action, **{self.field: value}), decision.view) == using
                ]
                if values:
                    if getattr(action, self.field) not in values:
                        action = structs.replace(action, **{self.field: values[0]})
                    kept.append(Offer(action, offer.choices | {self.field: values}, offer.ranges))
            elif self.is_used(action, decision.view) == using:
                kept.append(offer)
        return kept if any(not isinstance(offer.action, Undo) for offer in kept) else ()


class Adaptation(Struct, frozen=True):
    """Bots that know of a ban: one for the side that is `denied` the option, and one for the `other`.

    `note` says in a sentence how well they adapt. `win_chance` is the denied side's, if it is known exactly.
    """

    denied: Bot[Any, Any]
    other: Bot[Any, Any]
    note: str
    win_chance: float | None = None
