"""Two tiny games whose true figures are known, and bots for them."""

import os
import time
from functools import cache
from typing import Annotated

from msgspec import Meta, Struct, structs

from tumbledown.core.actions import Action, Event
from tumbledown.core.advice import Advice, Estimate, Option
from tumbledown.core.bots import Bot
from tumbledown.core.game import Game, Result
from tumbledown.core.house_rules import HouseRules
from tumbledown.core.offers import Offer


class RaceRules(HouseRules):
    goal: Annotated[int, Meta(ge=1, le=99)] = 3
    limit: Annotated[int, Meta(ge=1, le=999)] = 200
    head_start: Annotated[int, Meta(ge=0, le=9)] = 0
    # These change no odds. `shuffles` throws away some rolls, so that the games differ.
    shuffles: Annotated[int, Meta(ge=0, le=9)] = 0
    colour: str = "green"
    flags: tuple[int, ...] = (1,)


class Dash(Action, frozen=True):
    """Go one step on a 4 or more."""


class Rest(Action, frozen=True):
    pass


class Moved(Event, frozen=True):
    seat: int
    gait: str


class Track(Struct, frozen=True):
    rules: RaceRules
    first: int
    steps: tuple[int, int]
    turns: int = 0

    @property
    def mover(self):
        return (self.first + self.turns) % 2


@cache
def movers_chance(own, other):
    """With these many steps to go, when both always dash."""
    if own == 0 or other == 0:
        return float(own == 0)
    gained = 1 - movers_chance(other, own - 1)
    answered = movers_chance(own, other - 1)
    return (gained / 2 + answered / 4) / (3 / 4)


class Lazy(Bot):
    def choose(self, decision, rng):
        return Rest() if rng.random() < 0.25 else Dash()


class Keen(Bot):
    def choose(self, decision, rng):
        return Dash()


class Idle(Bot):
    def choose(self, decision, rng):
        return Rest()


class Slow(Keen):
    def choose(self, decision, rng):
        time.sleep(0.002)
        return super().choose(decision, rng)


class Faulty(Keen):
    def choose(self, decision, rng):
        return super().choose(decision, rng) if rng.random() > 0.004 else 1 / 0


class Fatal(Keen):
    def choose(self, decision, rng):
        os._exit(1)


class BareRace(Game):
    """First to the goal wins. It offers no estimate and no advice."""

    id, title = "race", "Race"
    rules_type = RaceRules
    action_types = (Dash, Rest)
    seat_counts = (2, 4)

    def start(self, rules, seats, chance):
        for _ in range(rules.shuffles):
            chance.roll(6)
        return Track(rules, chance.roll(2) - 1, (rules.head_start, 0)), ()

    def to_act(self, state):
        return (state.mover,)

    def offers(self, state, actor):
        return [Offer(Dash()), Offer(Rest())]

    def apply(self, state, actor, action, chance):
        steps, roll = list(state.steps), chance.roll(6) if action == Dash() else 0
        steps[actor] += roll >= 4
        gait = "sprint" if roll >= 4 else "stumble"
        return structs.replace(state, steps=tuple(steps), turns=state.turns + 1), [Moved(actor, gait)] * bool(
            roll
        )

    def result(self, state):
        if state.rules.goal in state.steps:
            return Result(state.steps.index(state.rules.goal), "goal")
        return Result(None, "limit", finished=False) if state.turns >= state.rules.limit else None

    def turns(self, state):
        return state.turns

    def first_side(self, state):
        return state.first

    def view(self, state, viewer):
        return state

    def reveal(self, event, viewer):
        return event

    def tell(self, event, names):
        return f"{names[event.seat]} makes a {event.gait}."

    def draw(self, view, names):
        return str(view.steps)

    def bots(self):
        return {"lazy": Lazy, "keen": Keen}

    def usage_names(self, rules):
        return {"gaits": ["sprint", "stumble", "fly"]}

    def usage(self, event):
        return [(event.seat, "gaits", event.gait)]

    def measures(self, state):
        return {"margin": abs(state.steps[0] - state.steps[1])}


class GuessedRace(BareRace):
    """With an estimate, but no advice."""

    def estimate(self, rules, state):
        own, other = (rules.goal - state.steps[side] for side in (state.mover, 1 - state.mover))
        chance = movers_chance(own, other)
        return Estimate(1 - chance if state.mover else chance, exact=True)


class Race(GuessedRace):
    def advise(self, decision):
        own, other = (
            decision.rules.goal - decision.view.steps[side] for side in (decision.seat, 1 - decision.seat)
        )
        best, rested = movers_chance(own, other), 1 - movers_chance(other, own)
        return Advice(best, (Option(Dash(), "Dash", 1, best), Option(Rest(), "Rest", 0, rested)), exact=True)


class Show(Action, frozen=True):
    face: str


class Pennies(BareRace):
    """Both show a face in secret. Side 0 wins if they match, and whoever shows the edge loses."""

    id, title = "pennies", "Pennies"
    action_types = (Show,)
    has_secrets = True

    def start(self, rules, seats, chance):
        return (None, None), ()

    def to_act(self, state):
        return tuple(seat for seat in (0, 1) if state[seat] is None)

    def offers(self, state, actor):
        return [Offer(Show(face)) for face in ("heads", "tails", "edge")]

    def apply(self, state, actor, action, chance):
        return ((action.face, state[1]) if actor == 0 else (state[0], action.face)), ()

    def result(self, state):
        if None in state:
            return None
        return Result(int(state[0] == "edge") if "edge" in state else int(state[0] != state[1]), "shown")

    def turns(self, state):
        return int(None not in state)

    def view(self, state, viewer):
        return None

    def bots(self):
        return {"tosser": Tosser}

    def first_side(self, state):
        return 0

    def measures(self, state):
        return {}

    def estimate(self, rules, state):
        return Estimate(0.5, exact=True)


class Tosser(Bot):
    def choose(self, decision, rng):
        return Show(rng.choice(["heads", "tails"]))
