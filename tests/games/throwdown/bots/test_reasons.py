from random import Random

import pytest
from msgspec import structs

from tests.games.throwdown.duel import GAME, Duel, hand, play, words
from tumbledown.core.messages import english
from tumbledown.games.throwdown.bots.reasons import PlayReasons
from tumbledown.games.throwdown.dice import SIDES, hand_of, owned
from tumbledown.games.throwdown.house_rules import ThrowdownRules
from tumbledown.games.throwdown.rules.legality import plays_with
from tumbledown.games.throwdown.solver.hands import hands_of
from tumbledown.games.throwdown.solver.sources import expert_evaluator
from tumbledown.games.throwdown.solver.variant import Variant
from tumbledown.games.throwdown.state import Carryover


def some_hands(rng, dice=SIDES):
    return [
        hand_of({die: rng.randint(1, die) for die in rng.sample(dice, rng.randint(1, len(dice)))})
        for _ in "ab"
    ]


@pytest.mark.parametrize(
    "rules", [{}, {"hit": "owned", "clash": "card", "riposte_counters": True}, {"hit": "none"}]
)
def test_a_reason_names_the_die_that_the_rules_take(rules):
    rng = Random(1)
    for _ in range(300):
        hands = some_hands(rng)
        plays = [rng.choice(plays_with(owned(one))) for one in hands]
        met = PlayReasons(ThrowdownRules(**rules), *hands).meet(*plays)
        duel = Duel(" vs ".join(map(words, hands)), **rules).act(0, plays[0]).act(1, plays[1])
        lost = [(one.seat, one.die) for one in duel.match.events if getattr(one, "cause", "spare") != "spare"]
        assert lost == {"wins": [(1, met.die)], "even": [], "loses": [(0, met.die)]}[met.result]


@pytest.mark.parametrize(
    ("position", "poor", "best", "reply", "said"),
    [
        ("d4=3 d8=3 vs d4=1 d8=5", "attack 4 8", "block 4 8", "block 4 8", "a Block of 6, it loses the d4"),
        ("d4=3 d8=3 vs d4=1 d8=5", "riposte 8", "block 4 8", "block 4 8", "always beats a Riposte"),
        ("d6=6 d8=5 vs d10=10", "attack 6 8", "block 6 8", "riposte 10", "a Riposte of 10, it takes no die"),
        ("d4=4 d6=5 d8=6 vs d4=4 d6=5", "block 4 6 8", "block 4 6", "attack 4 6", "a die more than it needs"),
        ("d4=4 d8=8 vs d4=1 d6=2", "attack 4 8", "attack 4", "attack 4 6", "uses up the 8 on the d8"),
        ("d6=6 d8=1 vs d4=1 d6=2", "attack 6", "attack 6 8", "attack 4 6", "leaves the d8 stuck on 1"),
        (
            "d6=6 d8=1 vs d10=9",
            "block 6 8",
            "riposte 8",
            "attack 10",
            "the d6 to an Attack of 9, and that die",
        ),
    ],
)
def test_why_a_play_is_poor(position, poor, best, reply, said):
    reasons = PlayReasons(ThrowdownRules(), *map(hand, position.split(" vs ")))
    assert said in english(reasons.why_poor(play(poor), play(best), play(reply)))


@pytest.mark.parametrize("dice", [(4, 6, 8), SIDES])
@pytest.mark.parametrize("readings", [{}, {"hit": "owned", "clash": "none", "riposte_counters": True}])
def test_numpy_gives_the_kernels_own_answers(dice, readings):
    rng, hands = Random(2), hands_of(Variant(dice, **readings))
    compiled = structs.replace(expert_evaluator(Variant(dice)), hands=hands)
    uncompiled = compiled.for_one_position()
    for criticals in (False, True) * 60:
        hands = some_hands(rng, dice)
        first, second = (one.analyse(*hands, criticals=criticals) for one in (compiled, uncompiled))
        assert (first.value, first.values) == (second.value, second.values)
        assert (first.payoffs.tolist(), first.shares) == (second.payoffs.tolist(), second.shares)
        assert compiled.worth(*hands) == uncompiled.worth(*hands)


def test_a_review_names_a_moment_as_the_board_does():
    duel = Duel("d6=6 d8=5 vs d4=1 d6=1", carryover=Carryover(wins=(0, 1), earlier_exchanges=7))
    assert english(GAME.moment_text(duel.match.view(None))) == "Round 2 · exchange 1"
    duel.exchange("block 6 8", "riposte 4")
    assert duel.state.phase == "retrieve"
    assert english(GAME.moment_text(duel.match.view(None))) == "Round 2 · exchange 1"
    duel.act(0, duel.match.offers(0)[0].action)
    assert english(GAME.moment_text(duel.match.view(None))) == "Round 2 · exchange 2"
