"""What is paid for arrives, and nobody pays for an item that they didn't ask for."""

from collections import Counter
from contextlib import suppress
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from tests.audience.shops import OFFERS, SHOP, audience, deliver, pooled, refusal
from tumbledown.audience.economy import Economy
from tumbledown.audience.state import EconomyState, Terms
from tumbledown.audience.viewers import Viewers
from tumbledown.core.actions import Purchase
from tumbledown.core.errors import Refusal


def test_new_viewers_and_the_host_raise_the_price_of_the_next_one_only():
    economy = audience(0, 1, 1)
    economy.pledge("v0", "A", "cannon")
    economy.pledge("v1", "B", "boat", 1)
    economy.pledge("v2", "C", "boat", 1)
    assert economy.price("cannon") == 22
    economy.state.terms = Terms(prices={"cannon": 999})
    assert deliver(economy) == [Purchase(0, "cannon")]


def test_a_third_item_waits_its_turn_at_the_price_that_was_paid():
    economy = audience(0, 0)
    for key, item in (("v0", "boots"), ("v0", "boat"), ("v1", "cannon")):
        economy.pledge(key, key, item)
    economy.state.terms = Terms(prices={"cannon": 99})
    assert [[bought.item for bought in deliver(economy)] for _ in range(2)] == [["boots", "boat"], ["cannon"]]


def test_the_later_of_two_viewers_pays_only_what_is_left():
    economy = audience(0, 0)
    assert economy.pledge("v0", "A", "cannon", 10, seen=0) == 10
    assert economy.pledge("v1", "B", "cannon", 15, seen=0) == 5
    assert refusal(economy.pledge, "v0", "A", "cannon", 5, 0) == "paid-for"
    assert economy.pledge("v0", "A", "cannon", 5, seen=1) == 5
    assert economy.pledge("v1", "B", "boots", 15, seen=0) == 9


def test_the_first_of_a_crowd_buy_no_more_than_a_few_items_cheaply():
    economy = audience(*[0] * 500)
    for number in range(500):
        with suppress(Refusal):
            economy.pledge(f"v{number}", "A", "boots")
    assert economy.active == 500
    assert len(economy.state.paid) <= 3
    assert economy.pool(0, "boots").coins > 0.95 * economy.price("boots")


def coins_held(economy):
    aside = economy.state.set_aside
    set_aside = sum(sum(side.values()) for side in aside.coins) if aside else 0
    return pooled(economy) + set_aside + sum(paid.coins for paid in economy.state.paid)


def restarted(economy):
    state = msgspec.json.decode(msgspec.json.encode(economy.state), type=EconomyState)
    return Economy(SHOP, state, Viewers(replace(viewer) for viewer in economy.viewers))


def pledge_at_random(economy, key, rng):
    """Gives the coins paid, which are those that the viewer was quoted."""
    economy.join(key, key, rng.randrange(2))
    number, most = rng.randrange(len(SHOP.items)), rng.choice([None, None, 1, 7, 99])
    before, quoted, paid = economy.coins(key), economy.gifts(key)[number], 0
    with suppress(Refusal):
        paid = economy.pledge(key, key, SHOP.items[number].id, most)
    assert economy.coins(key) == before - paid >= 0
    assert most or paid == quoted
    return paid


@pytest.mark.parametrize("seed", range(40))
def test_coins_are_conserved_and_paid_stays_paid_until_it_is_delivered(seed):
    rng, economy = Random(seed), audience()
    crowd, pledged, spent, promised, delivered = 2, 0, 0, Counter(), Counter()
    for _ in range(400):
        roll, item = rng.random(), rng.choice(SHOP.items).id
        if roll < 0.8:
            pledged += pledge_at_random(economy, f"v{rng.randrange(crowd)}", rng)
        elif roll < 0.84:
            prices, disabled = (
                {item: rng.choice([2, 10, 200])},
                frozenset(rng.sample([item], rng.randrange(2))),
            )
            economy.state.terms = Terms(rng.random() < 0.1, disabled, prices)
        elif roll < 0.87:
            crowd = rng.choice([1, 4, 60])
        elif roll < 0.89:
            active, economy = economy.active, restarted(economy)
            assert economy.active == active
        else:
            while isinstance(purchase := economy.due(OFFERS), Purchase):
                spent += economy.paid(purchase.side, purchase.item)[0].coins
                delivered[purchase] += 1
                economy.state = economy.after(purchase)
            economy.begin_round(economy.state.round + 1)
        economy.settle()
        assert coins_held(economy) == pledged - spent
        paid_for = delivered + Counter(Purchase(paid.side, paid.item) for paid in economy.state.paid)
        assert paid_for >= promised
        promised = paid_for

    economy.state.terms = Terms(prices=dict.fromkeys(economy.items, 999))
    while economy.state.paid:
        delivered.update(deliver(economy))
    assert delivered == promised
    assert spent
    assert sum(count for purchase, count in delivered.items() if purchase.item == "atomic-bomb") <= 1
