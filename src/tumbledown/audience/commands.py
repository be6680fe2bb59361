"""Chat commands as people really type them."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import Final, Generic, TypeAlias, TypeVar

from msgspec import Struct

from tumbledown.core.catalogues import ENGLISH
from tumbledown.core.languages import worded
from tumbledown.core.messages import Text, english, message
from tumbledown.core.shop import Item, Shop

T = TypeVar("T")

_MOST_CHARACTERS: Final = 120
_MOST_WORDS: Final = 8
# Chat clients add these to a repeated message, to slip past the filter for duplicates.
_INVISIBLE: Final = dict.fromkeys(map(ord, "\U000e0000\u034f\u200b\u200c\u200d\u2060\ufeff"))


class Join(Struct, frozen=True):
    side: int


class Buy(Struct, frozen=True):
    """With a `side`, the viewer joins it first. With `another`, they want one even if one is paid for."""

    item: str
    coins: int | None = None
    side: int | None = None
    another: bool = False


class ShowShop(Struct, frozen=True):
    pass


class ShowCoins(Struct, frozen=True):
    pass


class Unclear(Struct, frozen=True):
    """A wish to buy that names no item, or could mean more than one."""


ChatCommand: TypeAlias = Join | Buy | ShowShop | ShowCoins | Unclear


def _words(text: str) -> list[str]:
    bare = "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))
    return re.findall(r"-?[0-9]+|[^\W\d_]+", bare)


def _typed(text: Text, language: str) -> list[str]:
    """A command's word and its others."""
    names = (worded(text, language), *worded(text, language, "also").split(","))
    return [word for name in names if (word := "".join(_words(name)))]


class _Names(Generic[T]):
    """Things by the names that people give them, with spaces left out. The last to be given a name has it."""

    def __init__(self, names: Iterable[tuple[T, Iterable[str]]]) -> None:
        spelled = [(thing, _words(name)) for thing, given in names for name in given]
        self._given = {"".join(words): thing for thing, words in spelled}
        # One word of a longer name will do, unless another thing has it too.
        parts = _unshared((word, thing) for thing, words in spelled for word in words if len(word) > 2)
        known = parts | self._given
        plurals = _unshared((name[:-1] if name.endswith("s") else name + "s", known[name]) for name in known)
        self.whole = plurals | known
        self._starts = _unshared((name[:size], known[name]) for name in known for size in range(3, len(name)))

    def guess(self, typed: str) -> T | None:
        """By its first letters, or with a slip or two, as long as only one thing fits."""
        return self._starts[typed] if typed in self._starts else self.mend(typed)

    def mend(self, typed: str) -> T | None:
        from rapidfuzz.distance import OSA  # 3 MB that a server with no Twitch chat never needs

        slips = 0 if len(typed) < 3 else 1 if len(typed) < 8 else 2
        near: dict[tuple[int, bool], set[T]] = {}
        for name, thing in self.whole.items():
            if (distance := OSA.distance(typed, name, score_cutoff=slips)) <= slips:
                near.setdefault((distance, name not in self._given), set()).add(thing)
        best = near[min(near)] if near else set()
        return best.pop() if len(best) == 1 else None


def _unshared(pairs: Iterable[tuple[str, T]]) -> dict[str, T]:
    owners: dict[str, set[T]] = {}
    for name, thing in pairs:
        owners.setdefault(name, set()).add(thing)
    return {name: things.pop() for name, things in owners.items() if len(things) == 1}


class ChatCommandParser:
    """Reads the commands of one shop. `words` has a short way to name each item.

    It reads English and `languages`. Where they share a word, as with German's "Boot", the last one has it.
    """

    def __init__(self, shop: Shop, languages: tuple[str, ...] = ()) -> None:
        languages = (ENGLISH, *languages)
        self._items = _Names(
            (item.id, (item.id, worded(item.name, each), *item.aliases, *_typed(item.typed, each)))
            for each in languages
            for item in shop.items
        )
        self._sides = _Names(
            (n, (side.command, worded(side.name, each), *side.aliases, *_typed(side.typed, each)))
            for each in languages
            for n, side in enumerate(shop.sides)
        )

        def words_for(key: str) -> list[str]:
            return [word for each in languages for word in _typed(message(f"shop-command-{key}"), each)]

        self._buy, self._pledge, self._join, self._another = map(
            words_for, ("buy", "pledge", "join", "another")
        )
        self._verbs = _Names(
            [("buy", self._buy + self._pledge), ("shop", words_for("shop")), ("coins", words_for("coins"))]
        )
        self.words = {item.id: item.typed or self._word_for(item) for item in shop.items}
        self._remembered = lru_cache(maxsize=512)(self._read)

    def parse(self, text: str) -> ChatCommand | None:
        """None for talk, and for the commands of a channel's other bots."""
        text = text[:_MOST_CHARACTERS].translate(_INVISIBLE).lstrip()
        return self._remembered(text) if text.startswith(("!", "！")) else None

    def _word_for(self, item: Item) -> str:
        words = (*_words(english(item.name))[-1:], *item.aliases)
        return next((word for word in words if self._items.whole.get(word) == item.id), item.id)

    def _read(self, text: str) -> ChatCommand | None:
        words = _words(text)[:_MOST_WORDS]
        if not words:
            return None
        first, rest = words[0], words[1:]
        for size in (2, 1):
            if (side := self._sides.whole.get("".join(words[:size]))) is not None:
                return self._joining(side, words[size:])
        # Other bots have commands too, so coins are spent without "buy" only on an item's exact name.
        if any("".join(words[:size]) in self._items.whole for size in (1, 2, 3)):
            return self._buying(words)
        if first in self._join:
            side = self._sides.guess("".join(rest))
            return None if side is None else Join(side)
        verb = "buy" if first == "by" else self._verbs.mend(first)
        if verb == "buy":
            if first in self._buy or first in self._pledge:
                return self._buying(rest, counted=first in self._buy) or (Unclear() if rest else ShowShop())
            return self._buying(rest, counted=True)
        if verb:
            return ShowShop() if verb == "shop" else ShowCoins()
        if verb := max(filter(first.startswith, self._buy), key=len, default=None):
            return self._buying([first.removeprefix(verb), *rest])
        side = self._sides.mend(first)
        return None if side is None else self._joining(side, rest)

    def _joining(self, side: int, rest: list[str]) -> ChatCommand:
        """`!knights boots` joins and buys; `!knights can win` only joins."""
        words = [word for word in rest if word not in self._buy and word not in self._pledge]
        name = "".join(word for word in words if word.isalpha() and word not in self._another)
        if (len(words) < len(rest) or name in self._items.whole) and (buy := self._buying(words)):
            return Buy(buy.item, buy.coins, side, buy.another)
        return Join(side)

    def _is_coins(self, word: str) -> bool:
        return self._verbs.whole.get(word) == "coins"

    def _buying(self, words: list[str], counted: bool = False) -> Buy | None:
        """With `counted`, a leading number is a count, as in `!buy 1 cannon`, and limits nothing."""
        if counted and len(words) > 1 and words[0].isdigit() and not self._is_coins(words[1]):
            words = words[1:]
        coins = next((int(word) for word in words if re.fullmatch(r"-?[0-9]+", word)), None)
        side = next((self._sides.whole[word] for word in words if word in self._sides.whole), None)
        another = any(word in self._another for word in words)
        words = [w for w in words if w.isalpha() and w not in self._sides.whole and w not in self._another]
        phrases = [
            "".join(words[at : at + size]) for size in (3, 2, 1) for at in range(len(words) - size + 1)
        ]
        for find in (self._items.whole.get, self._items.guess):
            if item := next(filter(None, map(find, phrases)), None):
                return Buy(item, coins, side, another)
        return None
