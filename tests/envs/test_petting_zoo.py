from pathlib import Path
from random import Random

import numpy as np
import pytest
from pettingzoo import test as zoo

from tumbledown import Invalid
from tumbledown.envs import env, parallel_env
from tumbledown.games.brick_battles.maps import map_text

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


def test_the_state_has_every_seats_secrets():
    duel = parallel_env("throwdown", {"rerolls": "secret"})
    duel.reset(seed=0)
    seen, *_ = duel.step({"player_0": 45, "player_1": 45})
    assert duel.state() in duel.state_space
    for own, vector in zip(seen.values(), duel.state().reshape(2, -1), strict=True):
        assert np.array_equal(own["observation"], vector)


def test_pictures_keep_their_size_and_show_what_changes():
    duel = env("throwdown", render_mode="rgb_array")
    frames = []
    for seed in (1, 1, 2):
        duel.reset(seed=seed)
        frames.append(duel.render())
    assert {(frame.shape, frame.dtype.name) for frame in frames} == {((608, 800, 3), "uint8")}
    assert [np.array_equal(frames[0], frame) for frame in frames[1:]] == [True, False]


def test_planes_hold_the_same_entries_and_a_map_may_be_a_path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("standard").write_text(map_text("skirmish"))
    flat, stacked = (
        env("brick-battles", {"map": "skirmish"}),
        env("brick-battles", {"Map": Path("standard")}, planes=True),
    )
    for battle in (flat, stacked):
        battle.reset(seed=0)
    vector, planes = flat.last()[0]["observation"], stacked.last()[0]["observation"]
    assert stacked.last()[0] in stacked.observation_space("player_0")
    assert stacked.state() in stacked.state_space
    assert np.array_equal(planes[:24].ravel(), vector[:-67])
    assert planes[0].any(axis=1).sum() < planes[0].any(axis=0).sum()  # the river runs across
    assert np.array_equal(planes[24:].ravel(), np.pad(vector[-67:], (0, planes[0].size - 67)))
    with pytest.raises(Invalid, match="no map file"):
        env("brick-battles", {"map": Path("missing.map")})
