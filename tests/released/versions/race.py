"""One game as three releases ship it. No move is legal under two versions of its rules."""

from msgspec import Struct

from tumbledown import Action, Estimate, Event, HouseRules, Illegal, Offer, OpenGame, Result
from tumbledown.core.advice import Advice, Option
from tumbledown.core.parts import HasEstimate, HasHints

FINISH = 20


class Rules(HouseRules, frozen=True):
    pass


class State(Struct, frozen=True):
    place: int = 0
    turns: int = 0


class Hop(Action, frozen=True):
    length: int


class Hopped(Event, frozen=True):
    length: int


class FirstRace(HasEstimate, HasHints, OpenGame[Rules, State]):
    """Both players move one counter, and whoever takes it past the finish wins."""

    id, title = "race", "Race"
    rules_type, view_type, action_types, event_types = Rules, State, (Hop,), (Hopped,)
    # So that a server applies its moves in a worker.
    uses_physics = True

    @property
    def lengths(self):
        return 2 * self.version - 1, 2 * self.version

    def start(self, rules, seats, chance):
        return State(), []

    def to_act(self, state):
        return (state.turns % 2,)

    def offers(self, state, actor):
        return [Offer(Hop(length)) for length in self.lengths]

    def apply(self, state, actor, action, chance):
        if action.length not in self.lengths:
            raise Illegal("length", f"Version {self.version} has no such hop.")
        return State(state.place + action.length, state.turns + 1), [Hopped(action.length)]

    def result(self, state):
        return Result(1 - state.turns % 2, "finish") if state.place >= FINISH else None

    def turns(self, state):
        return state.turns

    def tell(self, event, names):
        return f"A hop of {event.length} under version {self.version}."

    def estimate(self, rules, state):
        return Estimate(self.version / 10)

    def advise(self, decision):
        return Advice(0.5, tuple(Option(Hop(length), "Hop", 0.5, 0.5) for length in self.lengths))


class SecondRace(FirstRace):
    version = 2
    oldest_version = 1


class ThirdRace(FirstRace):
    version = 3
    oldest_version = 2
