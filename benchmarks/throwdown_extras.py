"""Our schools and arenas: whether they are balanced, and how well the expert uses them.

python benchmarks/throwdown_extras.py [MATCHES [FIRST_SEED]]

Each pair of schools plays MATCHES, and the other pairings fewer.
"""

import sys
from itertools import combinations
from random import Random
from typing import Any

from msgspec.structs import replace
from throwdown_bots import contest

from tumbledown.core.actions import Action
from tumbledown.core.bots import Decision
from tumbledown.games.throwdown.actions import ChooseSchool, Play
from tumbledown.games.throwdown.bots.expert import Expert
from tumbledown.games.throwdown.dice import SLOT
from tumbledown.games.throwdown.house_rules import ThrowdownRules
from tumbledown.games.throwdown.view import View

SCHOOLS = ThrowdownRules(schools=True, extra_schools=("steady-hand", "topsy-turvy"))
Asked = Decision[ThrowdownRules, View]


class Pupil(Expert):
    """The expert, in a given school."""

    def __init__(self, school: str) -> None:
        self._school = school

    def choose(self, decision: Asked, rng: Random) -> Action:
        if decision.view.phase == "choose-school":
            return ChooseSchool(self._school)
        return super().choose(decision, rng)


class Ignorer(Pupil):
    """It plays as if there were no school or arena, and passes when asked."""

    def choose(self, decision: Asked, rng: Random) -> Action:
        if decision.view.phase in ("use-school", "use-arena"):
            return decision.offers[0].action
        view = replace(decision.view, schools=("none", "none"))
        return super().choose(replace(decision, rules=ThrowdownRules(), view=view), rng)


class Eager(Pupil):
    """A cheap try at beating it: never pass. Risk the smallest die, and otherwise pick the largest."""

    def choose(self, decision: Asked, rng: Random) -> Action:
        if decision.view.phase in ("use-school", "use-arena"):
            return decision.offers[1 if decision.view.phase == "use-arena" else -1].action
        return super().choose(decision, rng)


class Hoarder(Pupil):
    """Another: when the expert blocks, use as many of the smallest dice, so that the largest grow."""

    def choose(self, decision: Asked, rng: Random) -> Action:
        action, hand = super().choose(decision, rng), decision.view.hands[decision.seat]
        if not isinstance(action, Play) or action.stance != "block":
            return action
        smallest = [die for die in decision.view.dice if hand[SLOT[die]]][: len(action.dice)]
        return Play("block", tuple(smallest))


def main(matches: int = 3000, first_seed: int = 100_000) -> None:
    def show(what: str, bots: list[Any], rules: ThrowdownRules, count: int) -> None:
        print(f"{what}: {contest(bots, rules, count, first_seed)}", flush=True)

    for one, other in combinations(SCHOOLS.schools_offered, 2):
        show(f"{one} against {other}", [Pupil(one), Pupil(other)], SCHOOLS, matches)
    effects = dict.fromkeys(SCHOOLS.extra_schools, SCHOOLS)
    effects |= {arena: ThrowdownRules(extra_arena=arena) for arena in ("beanstalk", "rope-bridge")}
    for name, rules in effects.items():
        for rival in (Ignorer, Hoarder if name == "beanstalk" else Eager):
            # The Beanstalk helps a player who ignores it too, so the gain is small.
            count = matches if (name, rival) == ("beanstalk", Ignorer) else matches // 10
            show(f"{name}, expert against {rival.__name__}", [Pupil(name), rival(name)], rules, count)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
