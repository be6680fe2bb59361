"""No run of legal actions with no chance in it can go on for ever, in any installed game."""

from collections import Counter
from itertools import product
from random import Random

import pytest
from msgspec import Struct

from tests.playthroughs.transcript import path_of, records_in
from tests.support.walks import walks
from tumbledown import Action, HouseRules, Invalid, Match, Offer, OpenGame, RecordedChance
from tumbledown.core.actions import kind_of
from tumbledown.core.registry import game_ids, load_game
from tumbledown.match.replay import replay_data

# Equal states aren't looked for, since a count or a new id in the state would hide a loop. Instead, a run of
# this many actions within one of `Game.turns` is taken for one.
LONGEST_RUN = 200


def step_without_chance(match, rng, avoided):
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


def loop_from(match, rng, avoided):
    """The kinds of action in a loop, if a random run falls into one."""
    kinds = []
    while step := step_without_chance(match, rng, avoided):
        action, match = step
        kinds.append(kind_of(action))
        if len(kinds) == LONGEST_RUN:
            return set(kinds[LONGEST_RUN // 2 :])
    return None


def find_loop(moments):
    """It sets out twice from each moment at which two kinds of action are first on offer together.

    The second run puts off the kinds that are most often on offer, since they could spoil a rare loop.
    """
    starts, pairs, times_offered = [], set(), Counter()
    for match in moments:
        kinds = {kind_of(offer.action) for actor in match.to_act for offer in match.offers(actor)}
        times_offered.update(kinds)
        if not pairs.issuperset(product(kinds, kinds)):
            pairs.update(product(kinds, kinds))
            starts.append(match)
    common = {kind for kind, times in times_offered.items() if 4 * times > len(moments)}
    rng = Random(9)
    for match, avoided in product(starts, [(), common]):
        if loop := loop_from(match, rng, avoided):
            return loop
    return None


def played_through(game_id, version):
    """A built-in game's playthrough has every kind of action, which random play may not reach."""
    path = path_of(game_id, version)
    records = records_in(path.read_text(encoding="utf-8")) if path.exists() else []
    return [match for lines in records for match in replay_data("\n".join(lines).encode(), path.name)[1]]


@pytest.mark.parametrize("game_id", game_ids())
def test_no_run_of_actions_without_chance_goes_on_for_ever(game_id):
    moments = [match for walk in walks(game_id) for match in walk.moments[::5]]
    assert find_loop(moments + played_through(game_id, load_game(game_id).version)) is None


def test_it_finds_the_defensive_wall_in_version_1_of_brick_battles():
    assert find_loop(played_through("brick-battles", 1)) == {"set-down-wall", "take-up-wall"}


class Pass(Action, frozen=True):
    pass


class Whose(Struct, frozen=True):
    seat: int


class Passing(OpenGame):
    """The seats may hand the move to each other for ever."""

    action_types = (Pass,)

    def start(self, rules, seats, chance):
        return Whose(0), []

    def to_act(self, state):
        return (state.seat,)

    def offers(self, state, actor):
        return [Offer(Pass())]

    def apply(self, state, actor, action, chance):
        return Whose(1 - actor), []

    def result(self, state):
        return None

    def turns(self, state):
        return 0

    def turn_key(self, state):
        return state.seat


def test_it_finds_a_loop_that_takes_both_sides():
    assert find_loop([Match.start(Passing(), HouseRules(), 2, RecordedChance([]))]) == {"pass"}
