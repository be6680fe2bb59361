"""The kernels' idea of an exchange, against the rules engine's."""

from itertools import product
from random import Random

import numpy as np
import pytest

from tests.games.throwdown.duel import GAME, Unrolled
from tumbledown.games.throwdown.dice import ABSENT, SIDES, UNKNOWN, hand_of, owned
from tumbledown.games.throwdown.events import RoundWon
from tumbledown.games.throwdown.house_rules import ThrowdownRules
from tumbledown.games.throwdown.rules.legality import plays_with
from tumbledown.games.throwdown.solver.evaluator import Evaluator
from tumbledown.games.throwdown.solver.exchange import VECTOR_UNIT, VECTOR_WIDTH
from tumbledown.games.throwdown.solver.hands import hands_of
from tumbledown.games.throwdown.solver.variant import effects_of, variant_of
from tumbledown.games.throwdown.state import Carryover, State


def engine_value(state, seat, action, worth):
    """To seat 0, once every decision that follows is made for the best."""
    state, events = GAME.apply(state, seat, action, Unrolled())
    if any(isinstance(event, RoundWon) for event in events):
        return 1 if state.carryover.wins[0] else -1
    if state.phase == "play":
        return worth(*state.hands)
    (seat,) = state.to_act
    values = [engine_value(state, seat, offer.action, worth) for offer in GAME.offers(state, seat)]
    return min(values) if seat else max(values)


@pytest.fixture(scope="module")
def noise():
    """Vectors that give every pair of hands a value of its own, so that a wrong hand shows."""
    size = hands_of(variant_of(ThrowdownRules())).size
    return np.random.default_rng(0).integers(-800, 800, (size, 2, VECTOR_WIDTH), np.int16)


@pytest.mark.parametrize(
    ("hit", "clash", "counters"), list(product(("card", "owned", "none"), ("card", "owned"), (False, True)))
)
def test_payoffs_are_what_the_engine_leads_to(noise, hit, clash, counters):
    rng = Random(f"{hit}{clash}{counters}")
    for dice, criticals in ((SIDES, False), (SIDES, True), ((4, 8, 10), False), ((6, 12), True)):
        stances = ("attack", *rng.sample(["block", "riposte"], rng.choice([1, 2, 2])))
        costs = {
            "hit": hit,
            "clash": clash,
            "riposte_counters": counters,
            "retrieve_spare": rng.random() < 0.5,
        }
        rules = ThrowdownRules(dice, criticals=criticals, stances=stances, **costs)
        evaluator = Evaluator(hands_of(variant_of(rules)), noise, 1.0, exact=False)
        for _ in range(6):
            hands = tuple(
                hand_of(
                    {
                        die: die if rng.random() < 0.2 else rng.randint(1, die)
                        for die in rng.sample(dice, rng.randint(1, len(dice)))
                    }
                )
                for _ in range(2)
            )
            (matrix,) = evaluator.matrices(hands[0], [hands[1]], criticals=criticals)
            uncompiled = evaluator.for_one_position().matrices(hands[0], [hands[1]], criticals=criticals)
            assert np.array_equal(uncompiled, [matrix])
            cells = list(product(*(enumerate(plays_with(owned(hand), rules.stances)) for hand in hands)))
            assert matrix.size == len(cells)
            for (row, mine), (column, theirs) in rng.sample(cells, min(len(cells), 60)):
                state, _ = GAME.apply(State(rules, Carryover(), hands, hands), 0, mine, Unrolled())
                expected = engine_value(state, 1, theirs, evaluator.worth)
                assert matrix[row, column] == expected, (rules, hands, mine, theirs)


@pytest.mark.parametrize(
    ("schools", "arena"),
    [
        (("none", "none"), "beanstalk"),
        (("steady-hand", "topsy-turvy"), "none"),
        (("topsy-turvy", "steady-hand"), "beanstalk"),
    ],
)
def test_the_expert_foresees_what_our_effects_do_for_a_player_who_wants_pips(schools, arena):
    rules = ThrowdownRules(
        (6, 8, 12), stances=("attack",), extra_schools=("steady-hand", "topsy-turvy"), extra_arena=arena
    )
    hands, rng = hands_of(variant_of(rules)), Random(0)
    digits = hands.digits(range(hands.size))
    pips = np.where(digits > hands.sides, (hands.sides + 1) / 2, digits).sum(axis=1)
    evaluator = Evaluator(hands, (pips[:, None] - pips) / 100, 1.0, exact=False)
    for _ in range(8):
        both = tuple(
            hand_of({die: rng.choice([1, 2, 3, die - 1, die]) for die in rules.dice}) for _ in range(2)
        )
        (matrix,) = evaluator.matrices(both[0], [both[1]], effects=effects_of(rules, schools))
        plays = list(enumerate(plays_with(rules.dice, rules.stances)))
        for (row, mine), (column, theirs) in product(plays, plays):
            state, _ = GAME.apply(State(rules, Carryover(schools=schools), both, both), 0, mine, Unrolled())
            expected = engine_value(state, 1, theirs, evaluator.worth)
            assert matrix[row, column] == pytest.approx(expected)


def test_vectors_are_read_as_an_antisymmetric_product(noise):
    hands = hands_of(variant_of(ThrowdownRules()))
    evaluator = Evaluator(hands, noise, 1.0, exact=False)
    mine, theirs = (3, UNKNOWN, ABSENT, 10, 1), (ABSENT, 2, 2, ABSENT, UNKNOWN)
    (p, q), (their_p, their_q) = (noise[hands.number(hand)] * VECTOR_UNIT for hand in (mine, theirs))
    assert evaluator.worth(mine, theirs) == p @ their_q - q @ their_p == -evaluator.worth(theirs, mine)
    assert hands.hand(hands.number(mine)) == mine
