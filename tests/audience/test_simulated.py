from collections import Counter
from random import Random

import pytest
from msgspec import structs

from tests.audience.shops import OFFERS, SHOP
from tumbledown.audience.economy import Economy
from tumbledown.audience.simulated import SimulatedAudience, dismiss_simulated, simulate_round
from tumbledown.core.actions import Purchase


def purchases(seed, rounds=14, shop=SHOP):
    audience = SimulatedAudience(shop, Random(seed))
    bought = []
    for round_number in range(1, rounds + 1):
        while isinstance(action := audience.choose(round_number, OFFERS), Purchase):
            bought.append((round_number, action.side, action.item))
    return bought


def test_a_seed_repeats_its_purchases():
    assert purchases(1) == purchases(1) != purchases(2)


def test_each_side_gets_an_item_every_round_or_two_and_every_item_turns_up():
    games = [purchases(seed) for seed in range(60)]
    for side in (0, 1):
        assert 0.55 < sum(bought[1] == side for game in games for bought in game) / (60 * 14) < 0.75
    seen = Counter(item for game in games for item in {bought[2] for bought in game})
    assert all(seen[item.id] >= 15 for item in SHOP.items)
    for game in games:
        assert sum(bought[2] == "atomic-bomb" for bought in game) <= 1
        assert max(Counter(bought[:2] for bought in game).values()) <= 2


@pytest.mark.parametrize("mode", ["live", "off"])
def test_it_buys_nothing_unless_the_audience_is_simulated(mode):
    assert purchases(1, shop=structs.replace(SHOP, mode=mode)) == []


def test_it_leaves_no_trace():
    economy = Economy(SHOP)
    simulate_round(economy, Random(1))
    assert economy.active == 6
    dismiss_simulated(economy)
    assert (economy.active, len(economy.viewers), economy.state) == (0, 0, Economy(SHOP).state)
