"""The compiled engine and the best response, each held to the real rules."""

import zlib
from collections import Counter
from functools import cache
from itertools import product
from random import Random
from statistics import fmean

import numpy as np
import pytest
from msgspec.structs import replace

from benchmarks.throwdown_batch_check import compare, sample_rules
from tests.games.throwdown.duel import Unrolled
from tumbledown import Invalid, Match
from tumbledown.envs import PolicyBot
from tumbledown.envs.layout import load_layout
from tumbledown.games.throwdown.batch.duels import ENDINGS
from tumbledown.games.throwdown.dice import SIDES, UNKNOWN
from tumbledown.games.throwdown.encoding import PHASES


def test_every_observation_mask_and_reward_is_that_of_the_rules():
    rng = Random(0)
    met = sum((compare(sample_rules(rng), seed, matches=4, steps=80) for seed in range(24)), Counter())
    assert set(met) == {*PHASES, *ENDINGS} - {"over", None}


def arbitrary(observation, mask):
    """It mixes about half of its numbers, and any change in what it sees gives another mix."""
    digest = zlib.crc32(observation.tobytes())
    weights = np.array([max(0, (digest >> number % 29 & 7) - 3) for number in range(len(mask))]) * mask
    return weights if weights.any() else mask


def by_the_rules(rules, policy):
    """The best response's reward, from the real rules alone. It plays seat 1."""
    layout, unrolled = load_layout("throwdown", rules), Unrolled()
    opening = Match.start(layout.game, layout.rules, 2, unrolled)

    @cache
    def after_rolling(hands, exchanges):
        rolls = [
            list(
                product(
                    *(
                        range(1, sides + 1) if face == UNKNOWN else [face]
                        for sides, face in zip(SIDES, hand, strict=True)
                    )
                )
            )
            for hand in hands
        ]
        return fmean(before_play(both, exchanges) for both in product(*rolls))

    @cache
    def before_play(hands, exchanges):
        return deciding(
            replace(opening, state=replace(opening.state, hands=hands, seen=hands, exchanges=exchanges))
        )

    def deciding(match):
        moved = [(1, match)]
        if 0 in match.to_act:
            options = layout.encoding.options(match.decision(0), ())
            weights = policy(layout.observation(match.view(0), 0, ()), layout.mask(options)).tolist()
            moved = [
                (weights[n] / sum(weights), match.after(0, action, unrolled))
                for n, action in options.items()
                if weights[n]
            ]
        if 1 not in match.to_act:
            return sum(chance * value(then) for chance, then in moved)
        return max(
            sum(chance * value(then.after(1, reply.action, unrolled)) for chance, then in moved)
            for reply in match.offers(1)
        )

    def value(match):
        if match.result:
            return {0: -1, 1: 1, None: 0}[match.result.winner]
        state = match.state
        return after_rolling(state.hands, state.exchanges) if state.phase == "play" else deciding(match)

    return value(opening)


@pytest.mark.parametrize(
    "rules", [{"handicap": 1}, {"extra_arena": "beanstalk"}, {"extra_schools": "steady-hand"}]
)
def test_rules_that_the_kernels_lack_are_left_to_the_general_engine(rules):
    layout = load_layout("throwdown", rules)
    assert layout.game.batch(layout.rules, 2, None) is None


def test_extra_schools_come_after_the_released_numbers():
    layout = load_layout("throwdown", {"schools": True, "extra_schools": "steady-hand,topsy-turvy"})
    match = Match.start(layout.game, layout.rules, 2, Unrolled())
    options = layout.encoding.options(match.decision(0), ())
    schools = {number: action.school for number, action in options.items()}
    assert schools == {78: "none", 79: "hard-knocks", 80: "steady-hand", 81: "topsy-turvy"}
    match = match.after(0, options[81], Unrolled()).after(1, options[80], Unrolled())
    seen = layout.observation(match.view(0), 0, ())
    assert (seen[[64, 130]].tolist(), seen[147:].tolist()) == ([0, 0], [0, 1, 1, 0])


@pytest.mark.parametrize(
    "rules",
    [
        {"dice": "4,6", "exchange_limit": 3},
        {"dice": "8", "exchange_limit": 5},
        {
            "dice": "4,6",
            "exchange_limit": 2,
            "stances": "attack,block",
            "retrieve_spare": False,
            "handicap": 1,
        },
    ],
)
def test_exploitability_is_what_the_real_rules_give(rules):
    rules = rules | {"rounds_to_win": 1}
    found = PolicyBot("throwdown", arbitrary).exploitability(rules, count_turns=True)
    sides = ("first", "second") if "handicap" in rules else ("first",)
    expected = fmean(by_the_rules(rules | {"handicap_side": side}, arbitrary) for side in sides)
    assert found == pytest.approx(expected, abs=1e-6)
    assert found > 0.1


def test_a_policy_that_ignores_the_count_of_exchanges_need_be_asked_only_once():
    uniform, rules = (
        PolicyBot("throwdown", lambda _, masks: masks, batched=True),
        {"dice": "4,6", "exchange_limit": 6},
    )
    assert uniform.exploitability(rules) == pytest.approx(uniform.exploitability(rules, count_turns=True))
    assert uniform.exploitability(rules) < uniform.exploitability({"dice": "4,6"}) < 1


def test_a_policy_that_never_loses_a_die_gives_nothing_away():
    def block(_, masks):
        """It blocks, and takes back any spare die."""
        return (masks * np.r_[np.ones(15), np.full(26, 2), np.linspace(1, 1.5, 40)]).argmax(axis=1)

    rules = {"dice": "4,6", "hit": "none", "exchange_limit": 20}
    assert PolicyBot("throwdown", block, batched=True).exploitability(rules) == pytest.approx(0, abs=1e-6)


def test_what_has_no_exact_answer_is_refused():
    rng = Random(0)
    drawing = PolicyBot("throwdown", lambda _, mask: rng.choice(np.flatnonzero(mask)))
    for rules, fault in [
        ({}, "five dice"),
        ({"dice": "4", "schools": True}, "schools"),
        ({"dice": "4"}, "draws at random"),
    ]:
        with pytest.raises(Invalid, match=fault):
            drawing.exploitability(rules)
    with pytest.raises(Invalid, match="no exact best response"):
        PolicyBot("topple-towers", arbitrary).exploitability()
