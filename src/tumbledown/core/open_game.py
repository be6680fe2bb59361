"""A shorter contract for a game with no secrets."""

from random import Random
from typing import Generic, TypeVar

from tumbledown.core.actions import Event
from tumbledown.core.bots import Decision
from tumbledown.core.game import Game
from tumbledown.core.house_rules import HouseRules
from tumbledown.core.parts import HasLookAhead

R = TypeVar("R", bound=HouseRules)
S = TypeVar("S")


class OpenGame(HasLookAhead, Game[R, S, S], Generic[R, S]):
    """Everyone sees the whole state and every event. `view_type` is the state's type."""

    def view(self, state: S, viewer: int | None) -> S:
        return state

    def reveal(self, event: Event, viewer: int | None) -> Event:
        return event

    def imagine(self, decision: Decision[R, S], rng: Random) -> S:
        return decision.view
