"""What the audience's shop sells, and to whom."""

from typing import Final

from tumbledown.core.messages import message
from tumbledown.core.shop import Item, ShopSide
from tumbledown.games.brick_battles.power_ups import PowerUp
from tumbledown.games.brick_battles.words.names import power_up_name, side_name


def _item(item: PowerUp, price: float, *aliases: str, once_a_game: bool = False) -> Item:
    about = message(f"brick-battles-power-up-{item}-about")
    return Item(item, power_up_name(item), about, price, aliases, once_a_game)


SHOP_ITEMS: Final = (
    _item("boots", 0.6, "shoes"),
    _item("boat", 0.6, "ship", "raft"),
    _item("extra-strike", 0.8, "shot"),
    _item("anywhere-wall", 1.2),
    _item("extra-henchman", 2.2),
    _item("extra-soldier", 1.8),
    _item("cannon", 1.0, "gun"),
    _item("atomic-bomb", 3.0, "nuke", once_a_game=True),
)
SHOP_SIDES: Final = (
    ShopSide(side_name(0), "knights", ("future",)),
    ShopSide(side_name(1), "vampires", ("ninjas", "vamps")),
)
