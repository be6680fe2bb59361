"""Checks that no run of legal actions with no chance in it can go on for ever."""

from collections import Counter
from collections.abc import Container, Sequence
from itertools import product
from random import Random
from typing import Final

from tumbledown.conformance.faults import Broken
from tumbledown.conformance.walks import walks
from tumbledown.core.actions import Action, kind_of
from tumbledown.core.chance import RecordedChance
from tumbledown.core.errors import Invalid
from tumbledown.core.game import AnyGame
from tumbledown.match.match import Match

# Equal states aren't looked for, since a count or a new id in the state would hide a loop. Instead, a run of
# this many actions within one of `Game.turns` is taken for one.
LONGEST_RUN: Final = 200


def check_loops(game: AnyGame) -> bool:
    if loop := find_loop([match for walk in walks(game) for match in walk.moments[::5]]):
        raise Broken(f"{LONGEST_RUN} actions can follow each other in one turn: {', '.join(sorted(loop))}.")
    return True


def find_loop(moments: Sequence[Match]) -> set[str] | None:
    """It sets out twice from each moment at which two kinds of action are first on offer together.

    The second run puts off the kinds that are most often on offer, since they could spoil a rare loop.
    """
    starts = []
    pairs: set[tuple[str, str]] = set()
    times_offered: Counter[str] = Counter()
    for match in moments:
        kinds = {kind_of(offer.action) for actor in match.to_act for offer in match.offers(actor)}
        times_offered.update(kinds)
        if not pairs.issuperset(product(kinds, kinds)):
            pairs.update(product(kinds, kinds))
            starts.append(match)
    common = {kind for kind, times in times_offered.items() if 4 * times > len(moments)}
    rng = Random(9)
    for match, avoided in product(starts, [set(), common]):
        if loop := _loop_from(match, rng, avoided):
            return loop
    return None


def _loop_from(match: Match, rng: Random, avoided: Container[str]) -> set[str] | None:
    """The kinds of action in a loop, if a random run falls into one."""
    kinds = []
    while step := _step_without_chance(match, rng, avoided):
        action, match = step
        kinds.append(kind_of(action))
        if len(kinds) == LONGEST_RUN:
            return set(kinds[LONGEST_RUN // 2 :])
    return None


def _step_without_chance(match: Match, rng: Random, avoided: Container[str]) -> tuple[Action, Match] | None:
    """An action that needs no chance and adds no turn, and the match after it.

    It keeps `turn_key` too if it can, and then is of a kind that isn't `avoided`.
    """
    choices = [(actor, offer.sample(rng)) for actor in match.to_act for offer in match.offers(actor)]
    rng.shuffle(choices)
    fallback = None
    for actor, action in sorted(choices, key=lambda choice: kind_of(choice[1]) in avoided):
        try:
            after = match.after(actor, action, RecordedChance([]))
        except Invalid:  # it asked for an outcome
            continue
        if not after.result and after.turns == match.turns:
            if match.game.turn_key(after.state) == match.game.turn_key(match.state):
                return action, after
            fallback = action, after
    return fallback
