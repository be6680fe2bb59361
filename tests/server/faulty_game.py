"""A race that fails where its house rules say, and whose `fitted` bot needs a file in the cache."""

import os
import time
from pathlib import Path

from tests.lab.tiny import BareRace, Dash, Keen, RaceRules
from tumbledown.core.actions import Timeout
from tumbledown.core.cache import CacheFile
from tumbledown.core.folders import cache_folder
from tumbledown.core.parts import HasBots


class FaultyRules(RaceRules):
    fault: str = ""
    turn_seconds: int = 0


class Broken(Keen):
    def choose(self, decision, rng):
        raise ZeroDivisionError


class Fitted(Keen):
    """Its fit depends on the goal alone. Each is noted in `$FITS`, and waits while `hold-GOAL` is there."""

    fits_are_cached = True

    def prepare(self, rules):
        def fit():
            notes = Path(os.environ["FITS"])
            (notes / f"fit-{rules.goal}-{os.getpid()}-{time.monotonic_ns()}").touch()
            while (notes / f"hold-{rules.goal}").exists():
                time.sleep(0.05)
            return b"fit"

        path = cache_folder() / f"goal-{rules.goal}.fit"
        CacheFile(path, lambda file: file.read(), lambda file, value: file.write(value)).get(fit)

    def choose(self, decision, rng):
        self.prepare(decision.rules)
        return Dash()


class FaultyRace(HasBots, BareRace):
    """Seat 0 starts."""

    id = "faulty"
    rules_type = FaultyRules

    def bots(self):
        return {"keen": Keen, "broken": Broken, "fitted": Fitted}

    def start(self, rules, seats, chance):
        state, events = super().start(rules, seats, chance)
        return type(state)(rules, 0, state.steps), events

    def apply(self, state, actor, action, chance):
        if state.rules.fault == ("timeout" if isinstance(action, Timeout) else "move"):
            raise ZeroDivisionError
        return super().apply(state, actor, action, chance)

    def view(self, state, viewer):
        if state.rules.fault == "view" and state.turns:
            raise ZeroDivisionError
        return super().view(state, viewer)

    def turn_seconds(self, state):
        return state.rules.turn_seconds
