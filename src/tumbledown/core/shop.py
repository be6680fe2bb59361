"""What a game sells to its audience."""

from typing import Final, Literal

from msgspec import Struct

from tumbledown.core.messages import Text

AudienceMode = Literal["simulated", "live", "off"]
# In coins, what an ordinary item costs an audience of one: a round and a half of income.
BASE_PRICE: Final = 15


class Item(Struct, frozen=True):
    """`price` is relative: 1 is an ordinary item. `aliases` are the short names that viewers may type.

    `typed` is a message with the word for it in each language's chat, and any more in its attribute `.also`.
    """

    id: str
    name: Text
    blurb: Text
    price: float = 1.0
    aliases: tuple[str, ...] = ()
    once_a_game: bool = False
    typed: Text = ""


class ShopSide(Struct, frozen=True):
    """A side that viewers can back. They join it by typing `command` or one of `aliases`, or `typed`."""

    name: Text
    command: str
    aliases: tuple[str, ...] = ()
    typed: Text = ""


class Shop(Struct, frozen=True):
    """When purchases may arrive, the game lists `AUDIENCE` as the one to act.

    It offers each `Purchase` that its rules allow just then, and always `CloseShop`.
    """

    items: tuple[Item, ...]
    sides: tuple[ShopSide, ...]
    mode: AudienceMode
