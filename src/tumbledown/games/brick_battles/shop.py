"""What the audience's shop sells, and to whom."""

from functools import lru_cache
from typing import Final

from tumbledown.core.messages import message
from tumbledown.core.shop import BASE_PRICE, Item, Shop, ShopSide
from tumbledown.games.brick_battles.house_rules import BrickBattlesRules
from tumbledown.games.brick_battles.power_ups import BOUGHT, BoughtPowerUp
from tumbledown.games.brick_battles.words.names import power_up_name, side_name

_SIDES: Final = (
    ShopSide(side_name(0), "knights", typed=message("brick-battles-command-side-0")),
    ShopSide(side_name(1), "vampires", typed=message("brick-battles-command-side-1")),
)


@lru_cache(maxsize=64)
def shop_under(rules: BrickBattlesRules) -> Shop:
    items = tuple(_item(item, rules.price_of(item)) for item in BOUGHT if item in rules.for_sale)
    return Shop(items, _SIDES, rules.audience if rules.has_shop else "off")


def _item(item: BoughtPowerUp, coins: int) -> Item:
    about = message(f"brick-battles-power-up-{item}-about")
    typed = message(f"brick-battles-command-{item}")
    return Item(
        item, power_up_name(item), about, coins / BASE_PRICE, once_a_game=item == "atomic-bomb", typed=typed
    )
