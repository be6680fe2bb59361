from collections import Counter
from random import Random

import numpy as np
import pytest

import tumbledown
from tumbledown import Invalid, LiveChance, Match, load_game
from tumbledown.envs import PolicyBot, env


def opening(game_id):
    game = load_game(game_id)
    return Match.start(game, game.rules_type(), 2, LiveChance(Random(3))).decision(0)


def test_it_is_shown_what_the_environment_shows():
    shown, duel = [], env("throwdown")
    duel.reset(seed=3)
    action = PolicyBot("throwdown", lambda *seen: shown.extend(seen) or 45).choose(
        opening("throwdown"), Random()
    )
    assert all(map(np.array_equal, shown, duel.last()[0].values()))
    assert (action.stance, action.dice) == ("riposte", (12,))


def test_it_draws_by_the_weights_of_the_allowed_numbers():
    weights = np.zeros(81)
    weights[[0, 45, 50]] = 3, 1, 100
    bot, rng, decision = PolicyBot("throwdown", lambda *_: weights), Random(0), opening("throwdown")
    stances = Counter(bot.choose(decision, rng).stance for _ in range(400))
    assert set(stances) == {"attack", "riposte"}
    assert 260 < stances["attack"] < 340


def test_it_spells_whole_actions_from_planes():
    def policy(observation, mask):
        assert observation.ndim == 3
        return mask

    bot = PolicyBot("brick-battles", policy, planes=True)
    match = tumbledown.play("brick-battles", [bot, bot], {"map": "skirmish", "round_limit": 1}, seed=0)
    assert match.result.ending == "round-limit"


@pytest.mark.parametrize(
    ("answer", "fault"),
    [
        (50, "chose 50, which its mask forbids"),
        (-1, "chose -1"),
        (None, "number or 81 weights, not None"),
        ((np.array(3), None), "number or 81 weights"),
        (np.ones(80), "number or 81 weights"),
        (np.linspace(-1, 1, 81), "logits"),
        (np.zeros(81), "not all 0"),
        (np.full(81, np.nan), "finite"),
    ],
)
def test_a_bad_answer_names_its_fault(answer, fault):
    with pytest.raises(Invalid, match=fault):
        PolicyBot("throwdown", lambda *_: answer).choose(opening("throwdown"), Random())
