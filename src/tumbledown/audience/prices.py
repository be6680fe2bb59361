"""What an item costs an audience of a given size."""

from functools import lru_cache

from tumbledown.core.shop import BASE_PRICE, Item


def usual_price(item: Item) -> int:
    """In coins, for an audience of one."""
    return max(1, round(item.price * BASE_PRICE))


def price_scale(active: int, sides: int) -> float:
    return max(1, active / sides)


# Each purse that is sent prices every item.
@lru_cache(maxsize=256)
def crowd_price(base_price: int, active: int, sides: int) -> int:
    price = round(base_price * price_scale(active, sides))
    # Two significant figures keep a crowd's prices from flickering with each arrival.
    return price if price < 100 else round(price, 2 - len(str(price)))
