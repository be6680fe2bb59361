"""What a Block is said to cost is what it then costs."""

from random import Random

import pytest

from tests.games.throwdown.duel import GAME, Duel, play, words
from tumbledown.games.throwdown.dice import SIDES, VALUES_OF, hand_of, owned
from tumbledown.games.throwdown.rules.legality import plays_with
from tumbledown.games.throwdown.spares import HeldAttack

FULL = "d4=2 d6=3 d8=5 d10=7 d12=9"


def held(duel, text):
    return {each.total: each for each in GAME.preview(duel.match.decision(0), play(text))}


def test_five_dice_against_a_small_attack_cost_three_for_one():
    attacks = held(Duel(f"{FULL} vs d4=2 d10=6 d12=11"), "block 4 6 8 10 12")
    assert attacks[2] == HeldAttack(2, True, they_lose=1, you_lose=3, spare=(4, 6, 8, 10))
    assert attacks[17] == HeldAttack(17, True, they_lose=1, you_lose=0, spare=(12,))
    assert [total for total, each in attacks.items() if each.possible] == [2, 6, 8, 11, 13, 17]
    assert max(attacks) == 22


def test_a_secret_number_might_be_any_face():
    duel = Duel(f"{FULL} vs d4=3 d6=6", seen=f"{FULL} vs d4=-1 d6=6", rerolls="secret")
    possible = [total for total, each in held(duel, "block 8 12").items() if each.possible]
    assert possible == [1, 2, 3, 4, 6, 7, 8, 9, 10]


@pytest.mark.parametrize(
    "text", ["attack 4 6", "riposte 4", "block 4", "block 4 12", "block 6 4", "block 5 7"]
)
def test_only_a_block_on_offer_has_a_preview(text):
    assert held(Duel("d4=2 d6=3 vs d4=1 d6=2"), text) == {}


@pytest.mark.parametrize("criticals", [False, True])
def test_each_side_then_loses_what_was_foretold(criticals):
    rng, costs = Random(1), set()

    def some_dice(least):
        dice = rng.sample(SIDES, rng.randint(least, 5))
        return hand_of({die: rng.choice((die, rng.randint(1, die))) for die in dice})

    for _ in range(600):
        hands = some_dice(2), some_dice(1)
        block, attack = (
            rng.choice([each for each in plays_with(owned(hand)) if each.stance == stance])
            for hand, stance in zip(hands, ("block", "attack"), strict=True)
        )
        duel = Duel(" vs ".join(map(words, hands)), criticals=criticals, rounds_to_win=1)
        attacks = {each.total: each for each in GAME.preview(duel.match.decision(0), block)}
        foretold = attacks.get(sum(VALUES_OF[attack.dice](hands[1])))
        events = [*duel.act(0, block).act(1, attack).match.events]
        assert (events[0].outcome == "block-holds") == bool(foretold)
        if not foretold:
            continue
        while duel.state.exchange:
            events += duel.act(0, duel.match.offers(0)[0].action).match.events
        spare = tuple(event.die for event in events if getattr(event, "cause", "") == "spare")
        lost = [len(owned(was)) - len(owned(now)) for was, now in zip(hands, duel.state.hands, strict=True)]
        assert (True, foretold.spare, [foretold.you_lose, foretold.they_lose]) == (
            foretold.possible,
            spare,
            lost,
        )
        costs.add(tuple(lost))
    assert {(-1, 1), (0, 1), (2, 1)} <= costs
    assert criticals == any(theirs == 2 for _, theirs in costs)
