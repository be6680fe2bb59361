"""What the store's tests save: the release's tables, and a small match of their own."""

import asyncio
import json
from pathlib import Path

import pytest

from tumbledown.audience.state import EconomyState, Pool
from tumbledown.core.errors import Refusal
from tumbledown.core.record import End, Header, Move, Player
from tumbledown.server.seating import Seat, Seating
from tumbledown.server.store.shop import Sale, ShopState
from tumbledown.server.store.values import SavedChatLine

RELEASED = Path(__file__).parents[2] / "released" / "07c6239" / "server"
IDS = {name: table["id"] for name, table in json.loads((RELEASED / "tables.json").read_bytes()).items()}
FILE, COPY = "tumbledown.sqlite3", "tumbledown-version-1.sqlite3"
SEATING = Seating(
    "pig", {"goal": 9}, (Seat("Ada 大砲", token_hash="a"), Seat(bot="random")), "host", "invite"
)
HEADER = Header(
    game="pig", game_version=3, rules={"goal": 9}, players=(Player("A"), Player("B")), outcomes=[4]
)
END = End(1, "goal", 2)


def move(step):
    return Move(step, 0, {"type": "roll"}, [6])


def shop_state(coins):
    sale = Sale(2, 1, 0, "boots", ("ann",), 0.5)
    return ShopState(EconomyState([{"cannon": Pool(coins)}, {}], [0, 0]), None, sales=(sale,))


def line(number, text="hello", **more):
    return SavedChatLine(**{"number": number, "name": "Ada", "seat": 0, "team": False, "text": text} | more)


def refusal(call):
    with pytest.raises(Refusal) as caught:
        asyncio.run(call)
    return caught.value.reason, str(caught.value)
