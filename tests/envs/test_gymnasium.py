import os
import subprocess
import sys
from contextlib import closing

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env
from gymnasium.wrappers.vector import RecordEpisodeStatistics

from tumbledown import Invalid
from tumbledown.envs import PolicyBot, gym_env, vector_env

SHORT = {"dice": "4,6", "rounds_to_win": 1}
WAIT = 80


def any_allowed(masks, rng):
    return (rng.random(masks.shape) * masks).argmax(axis=-1)


def first_allowed(observation, mask):
    return mask.argmax(axis=-1)


@pytest.mark.parametrize(
    ("game", "rules"), [("topple-towers", {}), ("throwdown", {}), ("brick-battles", {"map": "skirmish"})]
)
@pytest.mark.filterwarnings("error::UserWarning")
def test_it_passes_gymnasiums_checker(game, rules):
    check_env(gym_env(game, rules, "casual"))


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        ("topple-towers", {"turn_limit": 10}),
        ("throwdown", SHORT),
        ("brick-battles", {"map": "skirmish", "round_limit": 1}),
    ],
)
@pytest.mark.parametrize("seat", [0, 1])
def test_a_learner_that_keeps_to_its_mask_is_asked_only_when_it_must_act(game, rules, seat):
    env, rng = gym_env(game, rules, "casual", seat=seat), np.random.default_rng(0)
    _, info = env.reset(seed=0)
    while "ending" not in info:
        mask = env.action_masks()
        assert (mask.dtype, mask[-1]) == (bool, False)
        assert np.array_equal(mask, info["action_mask"])
        _, reward, terminated, truncated, info = env.step(any_allowed(mask, rng))
    assert info["ending"] != "resignation"
    assert terminated != truncated
    assert abs(reward) == terminated
    with pytest.raises(ResetNeeded):
        env.step(0)


@pytest.mark.parametrize("seat", [0, 1])
def test_a_forbidden_number_loses_unless_it_is_to_be_replaced(seat):
    strict, kind = (
        gym_env("throwdown", {}, "random", seat=seat, forbidden=way) for way in ("lose", "random")
    )
    for env in (strict, kind):
        env.reset(seed=0)
    assert strict.step(WAIT)[1:3] == (-1, True)
    assert [kind.step(number)[2] for number in (WAIT, -1, 999)] == [False] * 3


def test_each_match_draws_a_seat():
    env = gym_env("throwdown", SHORT, "random", render_mode="ansi")
    orders = set()
    for seed in range(8):
        env.reset(seed=seed)
        orders.add(env.render().index("Learner") < env.render().index("Bot"))
    assert orders == {False, True}


def play_on(envs, steps):
    rng, told = np.random.default_rng(0), [envs.reset(seed=1)[0]]
    over = np.zeros(envs.num_envs, bool)
    for _ in range(steps):
        masks = envs.action_masks()
        assert np.array_equal(masks[:, -1], over)
        observations, rewards, terminated, truncated, infos = envs.step(any_allowed(masks, rng))
        assert observations in envs.observation_space
        assert not (terminated & over).any()
        over = terminated | truncated
        assert np.array_equal(rewards != 0, terminated)
        assert set(infos["ending"][terminated]) <= {"disarmed"}
        assert np.array_equal(infos["_ending"], over)
        told += [observations, rewards]
    assert any(rewards.any() for rewards in told[2::2])
    return told


@pytest.mark.parametrize("opponent", ["random", PolicyBot("throwdown", lambda _, masks: masks, batched=True)])
def test_compiled_matches_restart_and_a_seed_repeats_them(opponent):
    envs = vector_env("throwdown", 50, SHORT, opponent)
    assert envs.compiled
    assert all(map(np.array_equal, play_on(envs, 20), play_on(envs, 20)))


def test_matches_in_processes_are_the_same_with_any_number_of_workers():
    told = []
    for workers in (1, 2):
        envs = vector_env("throwdown", 5, SHORT, "casual", workers=workers)
        assert not envs.compiled
        told.append(play_on(envs, 20))
        envs.close()
    assert all(map(np.array_equal, *told))


def test_a_worker_that_dies_is_reported():
    fatal = PolicyBot("topple-towers", lambda observation, mask: os._exit(1))
    envs = vector_env("topple-towers", 8, opponent=fatal, workers=1)
    with closing(envs), pytest.raises(Invalid, match="A worker died"):
        envs.reset(seed=0)  # the bot starts in some of the matches


def test_a_script_with_no_guard_may_give_workers_a_bot_of_its_own(tmp_path):
    (script := tmp_path / "script.py").write_text(
        "import numpy, tumbledown\n"
        "from tumbledown.envs import PolicyBot, vector_env\n"
        "builder = PolicyBot('topple-towers', lambda observation, mask: 0)\n"
        "envs = vector_env('topple-towers', 2, opponent=builder, workers=1)\n"
        "envs.reset(seed=0)\n"
        "while not (told := envs.step(numpy.zeros(2, int)))[2].any(): pass\n"
        "print(set(told[4]['ending']) - {None})\n"
    )
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, check=False)
    assert (done.stdout, done.stderr) == ("{'towers'}\n", "")


def test_gymnasiums_wrappers_count_its_matches_and_forbidden_numbers_may_be_replaced():
    envs = RecordEpisodeStatistics(vector_env("throwdown", 20, SHORT, forbidden="random"))
    envs.reset(seed=0)
    for _ in range(30):
        assert "resignation" not in envs.step(np.full(20, WAIT))[4]["ending"]
    assert set(envs.return_queue) == {-1, 1}


def test_bad_arguments_name_their_fault():
    envs = vector_env("throwdown", 2)
    with pytest.raises(ResetNeeded):
        envs.step([0, 0])
    envs.reset()
    for call, fault in [
        (lambda: envs.step([0]), "takes 2 whole numbers"),
        (lambda: envs.step([0.5, 1]), "takes 2 whole numbers"),
        (lambda: vector_env("throwdown", 0), "from 1 to 1,048,576"),
        (lambda: vector_env("throwdown", 2, opponent="casaul"), "Did you mean 'casual'"),
        (lambda: gym_env("throwdown", opponent=first_allowed), "PolicyBot"),
        (lambda: gym_env("throwdown", seat=2), "from 0 to 1"),
        (lambda: gym_env("throwdown", forbidden="skip"), "lose"),
        (lambda: gym_env("throwdown", planes=True), "no planes"),
        (lambda: gym_env("topple-towers", {}, PolicyBot("throwdown", first_allowed)), "is for Throwdown"),
    ]:
        with pytest.raises(Invalid, match=fault):
            call()
