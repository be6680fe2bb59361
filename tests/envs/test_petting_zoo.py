from random import Random

import numpy as np
import pytest
from pettingzoo import test as zoo

from tumbledown import Invalid
from tumbledown.envs import env, parallel_env

GAMES = {"topple-towers": {}, "throwdown": {}, "brick-battles": {"map": "skirmish", "round_limit": 3}}
EVERYTHING_ON = {"criticals": True, "schools": True, "arena": "rocky-outcrop", "rerolls": "secret"}

# PettingZoo frowns on masked observations in any game but its own.
pytestmark = pytest.mark.filterwarnings("ignore:Observation .*(NumPy array|probably should be)")


@pytest.mark.parametrize(("game", "rules"), [*GAMES.items(), ("throwdown", EVERYTHING_ON)])
def test_it_passes_the_api_and_seed_tests(game, rules):
    zoo.api_test(env(game, rules), num_cycles=60)
    zoo.seed_test(lambda: env(game, rules), num_cycles=15)


def test_four_seats_pass_the_api_test():
    zoo.api_test(env("brick-battles", GAMES["brick-battles"], seats=4), num_cycles=80)


@pytest.mark.parametrize("rules", [{}, EVERYTHING_ON])
def test_throwdown_passes_the_parallel_tests(rules):
    zoo.parallel_api_test(parallel_env("throwdown", rules), num_cycles=300)
    zoo.parallel_seed_test(lambda: parallel_env("throwdown", rules), num_cycles=50)


@pytest.mark.parametrize("game", GAMES)
def test_it_renders_as_text(game, capsys):
    quiet, loud = env(game, render_mode="ansi"), env(game, render_mode="human")
    for environment in (quiet, loud):
        environment.reset(seed=1)
    assert loud.render() is None
    assert capsys.readouterr().out == quiet.render() + "\n"
    assert "player_0" in quiet.render()


def test_the_second_duellist_learns_nothing_from_the_first_ones_play():
    seen = []
    for action in (0, 45):
        duel = env("throwdown")
        duel.reset(seed=3)
        duel.step(action)
        assert duel.agent_selection == "player_1"
        seen.append(duel.last()[0]["observation"])
    assert np.array_equal(*seen)


def test_a_forbidden_action_loses_and_a_limit_truncates():
    duel = parallel_env("throwdown", {"exchange_limit": 1})
    duel.reset(seed=0)
    _, rewards, terminated, _, _ = duel.step({"player_0": 0, "player_1": 50})
    assert (rewards, terminated["player_0"]) == ({"player_0": 1, "player_1": -1}, True)
    duel.reset(seed=0)
    _, rewards, terminated, truncated, infos = duel.step({"player_0": 45, "player_1": 45})
    assert (rewards["player_0"], terminated["player_0"], truncated["player_0"]) == (0, False, True)
    assert infos["player_0"] == {"ending": "exchange-limit"}


@pytest.mark.parametrize("seed", range(5))
def test_seats_that_spell_actions_at_once_never_lose_by_keeping_to_their_masks(seed):
    battle, rng = parallel_env("brick-battles", {"map": "skirmish", "round_limit": 1}), Random(seed)
    seen, infos = battle.reset(seed=seed)
    while battle.agents:
        numbers = {
            agent: rng.choice(np.flatnonzero(own["action_mask"]).tolist()) for agent, own in seen.items()
        }
        seen, *_, infos = battle.step(numbers)
    assert infos["player_0"] == {"ending": "round-limit"}


def test_bad_arguments_name_their_fault():
    with pytest.raises(Invalid, match="Did you mean 'ansi'"):
        env("throwdown", render_mode="ansii")
    with pytest.raises(Invalid, match="takes 2 players"):
        env("throwdown", seats=4)
