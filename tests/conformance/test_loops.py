"""No run of legal actions with no chance in it can go on for ever, even where random play doesn't reach."""

import pytest
from msgspec import Struct

from tests.playthroughs.transcript import path_of, records_in
from tumbledown import Action, HouseRules, Match, Offer, OpenGame, RecordedChance, load_game
from tumbledown.conformance.loops import find_loop
from tumbledown.match.replay import replay_data


def played_through(game_id, version):
    """A built-in game's playthrough has every kind of action."""
    path = path_of(game_id, version)
    records = records_in(path.read_text(encoding="utf-8"))
    return [match for lines in records for match in replay_data("\n".join(lines).encode(), path.name)[1]]


@pytest.mark.parametrize("game_id", ["topple-towers", "throwdown", "brick-battles"])
def test_no_moment_of_a_playthrough_leads_to_a_loop(game_id):
    assert find_loop(played_through(game_id, load_game(game_id).version)) is None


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
