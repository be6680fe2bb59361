"""Purchases a round for each side with backers, by the size of the audience, in Brick Battles' shop.

For 14 rounds, each viewer spends everything: on any item, or four times in five on the round's favourite.
The baseline is one viewer.
"""

from contextlib import suppress
from random import Random
from statistics import mean

from tumbledown.audience.economy import Economy
from tumbledown.audience.simulated import SimulatedAudience
from tumbledown.core.actions import Purchase
from tumbledown.core.errors import Refusal
from tumbledown.core.offers import Offer
from tumbledown.games.brick_battles.house_rules import BrickBattlesRules
from tumbledown.games.brick_battles.shop import shop_under

ROUNDS = 14
SHOP = shop_under(BrickBattlesRules())
OFFERS = [Offer(Purchase(side, item.id)) for side in (0, 1) for item in SHOP.items]
ITEMS = [item.id for item in SHOP.items if not item.once_a_game]


def pace(viewers: int, herding: float, rng: Random) -> float:
    economy, bought = Economy(SHOP), 0
    for number in range(viewers):
        economy.join(str(number), "", number % 2)
    for round_number in range(1, ROUNDS + 1):
        economy.begin_round(round_number)
        economy.settle()
        favourite = rng.choice(ITEMS)
        for key in map(str, range(viewers)):
            item = favourite if rng.random() < herding else rng.choice(ITEMS)
            with suppress(Refusal):
                while economy.coins(key):
                    economy.pledge(key, "", item)
        while isinstance(purchase := economy.due(OFFERS), Purchase):
            economy.state = economy.after(purchase)
            bought += 1
    return bought / ROUNDS / min(2, viewers)


def simulated_pace(rng: Random) -> float:
    audience, bought = SimulatedAudience(SHOP, rng), 0
    for round_number in range(1, ROUNDS + 1):
        while isinstance(audience.choose(round_number, OFFERS), Purchase):
            bought += 1
    return bought / ROUNDS / 2


if __name__ == "__main__":
    print(f"{'viewers':>9}{'any item':>10}{'a favourite':>13}")
    for viewers, games in ((1, 200), (10, 200), (5000, 4)):
        alone, herd = (mean(pace(viewers, h, Random(seed)) for seed in range(games)) for h in (0, 0.8))
        print(f"{viewers:>9,}{alone:>10.2f}{herd:>13.2f}")
    print(f"The simulated audience: {mean(simulated_pace(Random(seed)) for seed in range(200)):.2f}")
