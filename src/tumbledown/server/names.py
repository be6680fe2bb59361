"""The names that people type: visible, and different enough to tell them apart."""

import unicodedata
from collections.abc import Iterable
from itertools import count
from typing import Final

from tumbledown.core.errors import Invalid
from tumbledown.core.messages import message
from tumbledown.core.text import plain

MOST_NAME_CHARACTERS: Final = 40

# Unicode calls these letters or symbols, but they are drawn as nothing.
_BLANKS: Final = str.maketrans(dict.fromkeys("\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159", " "))
# No characters yet, but Unicode has them drawn as nothing.
_RESERVED_BLANKS: Final = (range(0x2065, 0x2066), range(0xFFF0, 0xFFF9), range(0xE0000, 0xE1000))
# Cyrillic and Greek letters that are drawn as Latin ones.
_LOOK_ALIKES: Final = str.maketrans(
    "АВЕКМНОРСТХУІЈЅаеорсухіјѕԁһΑΒΕΖΗΙΚΜΝΟΡΤΥΧον", "ABEKMHOPCTXYIJSaeopcyxijsdhABEZHIKMNOPTYXov"
)


def tidy_name(typed: str) -> str:
    """Empty if nothing of it would show, so that the default is used."""
    name = plain(typed.translate(_BLANKS))
    if len(name) > MOST_NAME_CHARACTERS:
        raise Invalid(message("table-long-name", most=MOST_NAME_CHARACTERS))
    return visible_name(name)


def visible_name(name: str) -> str:
    return name if any(unicodedata.category(c)[0] != "M" for c in appearance(name)) else ""


def distinct_name(name: str, others: Iterable[str]) -> str:
    """The name, with a number after it if it looks like one of the others."""
    taken = set(map(appearance, others))
    suffixes = (f" ({number})" if number > 1 else "" for number in count(1))
    names = (name[: MOST_NAME_CHARACTERS - len(suffix)] + suffix for suffix in suffixes)
    return next(each for each in names if appearance(each) not in taken)


def appearance(name: str) -> str:
    """The same for names that differ only in case, spacing, invisible characters or look-alike letters."""
    letters = unicodedata.normalize("NFKD", name.translate(_BLANKS)).translate(_LOOK_ALIKES).casefold()
    return "".join(c for c in letters if not c.isspace() and not _is_invisible(c))


def _is_invisible(character: str) -> bool:
    category = unicodedata.category(character)
    if category == "Cn":
        return any(ord(character) in reserved for reserved in _RESERVED_BLANKS)
    return category == "Cf" or (
        category == "Mn"
        and any(word in unicodedata.name(character) for word in ("SELECTOR", "JOINER", "INHERENT"))
    )
