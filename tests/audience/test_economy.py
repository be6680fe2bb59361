from contextlib import suppress
from random import Random

import pytest

from tests.audience.shops import OFFERS, SHOP, audience, deliver, pooled, refusal
from tumbledown.audience.economy import Economy
from tumbledown.audience.state import Terms
from tumbledown.audience.viewers import FIRST_PURSE, FULL_PURSE, Viewers
from tumbledown.core.actions import CloseShop, Purchase
from tumbledown.core.errors import Invalid, Refusal
from tumbledown.core.offers import Offer


def test_a_lone_viewer_buys_an_ordinary_item_at_once_and_keeps_the_change():
    economy = audience(1)
    assert economy.pledge("v0", "A", "cannon") == 15
    assert economy.coins("v0") == 5
    assert deliver(economy) == [Purchase(1, "cannon")]
    assert (economy.coins("v0"), pooled(economy)) == (15, 0)


def test_pledges_carry_over_until_they_are_enough():
    economy = audience(0)
    for paid in (20, 10, 10):
        assert economy.pledge("v0", "A", "atomic-bomb") == paid
        assert deliver(economy) == []
    assert economy.pledge("v0", "A", "atomic-bomb") == 5
    assert deliver(economy) == [Purchase(0, "atomic-bomb")]


def test_a_purse_fills_up_and_stops():
    economy = audience(0)
    economy.begin_round(40)
    assert economy.coins("v0") == FULL_PURSE


def test_spam_and_switching_sides_earn_nothing():
    economy = audience(0)
    economy.pledge("v0", "A", "extra-soldier")
    for turn in range(50):
        economy.join("v0", f"New name {turn}", turn % 2)
        assert refusal(economy.pledge, "v0", "A", "boots") == "no-coins"
    assert economy.pool(0, "extra-soldier").coins == pooled(economy) == FIRST_PURSE
    assert economy.active == 1


def test_lurkers_do_not_raise_prices_but_pledgers_do():
    economy = audience(*[0, 1] * 50)
    assert economy.price("cannon") == 15
    for number in range(100):
        economy.pledge(f"v{number}", "A", "boots", 1)
    assert economy.price("cannon") == 750


def test_a_side_gets_two_deliveries_a_round_and_the_rest_waits():
    economy = audience(0, 1)
    economy.state.terms = Terms(prices={"boots": 4})
    economy.pledge("v0", "A", "boots", 20)
    economy.pledge("v1", "B", "boat")
    first = deliver(economy)
    assert sorted(first, key=lambda bought: bought.side) == [*[Purchase(0, "boots")] * 2, Purchase(1, "boat")]
    assert [len(deliver(economy)) for _ in range(3)] == [2, 1, 0]


def test_there_is_one_bomb_a_game_and_the_other_side_keeps_its_coins():
    economy = audience(0, 1)
    economy.state.terms = Terms(prices={"atomic-bomb": 18})
    economy.pledge("v1", "B", "extra-soldier", 2)
    economy.pledge("v1", "B", "atomic-bomb", 17)
    economy.pledge("v0", "A", "atomic-bomb")
    for key in ("v0", "v1"):
        assert refusal(economy.pledge, key, "A", "atomic-bomb") == "paid-for"
    assert deliver(economy) == [Purchase(0, "atomic-bomb")]
    assert economy.pool(1, "extra-soldier").coins == pooled(economy) == 19
    assert refusal(economy.pledge, "v1", "B", "atomic-bomb") == "sold-out"


def test_only_what_the_game_offers_is_bought():
    economy = audience(0)
    economy.pledge("v0", "A", "boots")
    assert deliver(economy, [Offer(CloseShop()), Offer(Purchase(1, "boots"))]) == []
    assert deliver(economy, [Offer(Purchase(1, "boots"), choices={"side": [0, 1]})]) == [Purchase(0, "boots")]


def test_pricing_a_purchase_changes_nothing():
    economy = audience(0)
    economy.pledge("v0", "A", "boots")
    before = economy.state.copy()
    assert economy.after(economy.due(OFFERS)) != before
    assert economy.state == before


@pytest.mark.parametrize(
    ("terms", "rule"), [(Terms(paused=True), "paused"), (Terms(disabled=frozenset({"boots"})), "disabled")]
)
def test_the_host_holds_back_pledges_and_deliveries_and_nothing_is_lost(terms, rule):
    economy = audience(0)
    economy.pledge("v0", "A", "boots")
    economy.state.terms = terms
    assert refusal(economy.pledge, "v0", "A", "boots") == rule
    assert deliver(economy) == []
    economy.state.terms = Terms()
    assert deliver(economy) == [Purchase(0, "boots")]


def test_refusals():
    economy = audience(0)
    assert refusal(economy.pledge, "stranger", "S", "boots") == "no-side"
    assert refusal(economy.pledge, "v0", "A", "boots", -5) == "coins"
    with pytest.raises(Invalid, match="Did you mean 'boots'"):
        economy.pledge("v0", "A", "bootz")
    with pytest.raises(Invalid, match="no side -1"):
        economy.join("v0", "A", -1)
    economy.viewers.mute(economy.viewers.get("v0"), True)
    assert refusal(economy.pledge, "v0", "A", "boots") == "muted"
    assert (pooled(economy), economy.active) == (0, 0)


def test_a_crowd_that_leaves_does_not_buy_for_the_rest_of_the_game():
    economy = audience(*[0] * 1000)
    for number in range(1000):
        economy.pledge(f"v{number}", "A", "extra-soldier", 6)
    assert economy.pool(0, "extra-soldier").coins / economy.price("extra-soldier") == 0.5
    assert [deliver(economy) for _ in range(6)] == [[]] * 6
    assert economy.pool(0, "extra-soldier").coins / economy.price("extra-soldier") == 0.5


def test_a_long_pause_costs_a_crowd_none_of_its_pledges():
    economy = audience(*[0] * 1000)
    for number in range(1000):
        economy.pledge(f"v{number}", "A", "extra-soldier", 7)
    assert [deliver(economy) for _ in range(6)] == [[]] * 6
    for number in range(1000):
        economy.pledge(f"v{number}", "A", "boots", 1)
    paid = sum(paid.coins for paid in economy.paid(0, "extra-soldier"))
    assert economy.pool(0, "extra-soldier").coins + paid == 7000
    assert pooled(economy) + sum(paid.coins for paid in economy.state.paid) == 8000


def test_a_full_audience_forgets_only_viewers_with_nothing_to_lose():
    economy = Economy(SHOP, viewers=Viewers(most=3))
    for key in ("muted", "idle", "keen"):
        economy.join(key, key, 0)
    economy.viewers.mute(economy.viewers.get("muted"), True)
    assert refusal(economy.join, "late", "L", 0) == "audience-full"
    economy.begin_round(4)
    economy.pledge("keen", "K", "boots")
    economy.join("late", "L", 0)
    assert {viewer.key for viewer in economy.viewers} == {"muted", "keen", "late"}
    assert economy.viewers.dropped == {"idle"}


def pace(viewers, herding, seed, rounds=14):
    """Purchases a round for each side that has backers, when all spend everything."""
    rng = Random(seed)
    economy = audience(*(number % 2 for number in range(viewers)))
    items = [item for item in economy.items if item != "atomic-bomb"]
    bought = 0
    for _ in range(rounds):
        favourite = rng.choice(items)
        for number in range(viewers):
            item = favourite if rng.random() < herding else rng.choice(items)
            with suppress(Refusal):
                while economy.coins(f"v{number}"):
                    economy.pledge(f"v{number}", "A", item)
        bought += len(deliver(economy))
    return bought / rounds / min(2, viewers)


@pytest.mark.parametrize("herding", [0, 0.8])
def test_1_10_and_5000_viewers_buy_at_a_similar_pace(herding):
    paces = [
        sum(pace(n, herding, seed) for seed in range(runs)) / runs
        for n, runs in ((1, 20), (10, 10), (5000, 1))
    ]
    assert min(paces) > 0.4
    assert max(paces) / min(paces) < 1.35
