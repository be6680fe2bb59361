"""Puts a message into English with Fluent. The page does the same in `web/src/shell/kit/say.ts`."""

from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Final, Literal

from babel import Locale
from babel.lists import format_list
from babel.numbers import format_decimal
from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import FluentType

from tumbledown.core.catalogues import catalogue_of

# The catalogues use British spelling, and lists with no comma before "and".
_LOCALE: Final = Locale("en", "GB")
# Fluent refuses a part of over 2,500 characters, and an uploaded record may hold a name of any length.
_MOST_CHARACTERS: Final = 500


class _Items(FluentType):
    def __init__(self, items: tuple[str | float, ...]) -> None:
        self.words = [item[:_MOST_CHARACTERS] if isinstance(item, str) else _number(item) for item in items]


@lru_cache(maxsize=1024)
def _number(value: float) -> str:
    return format_decimal(value, locale=_LOCALE)


def _list(items: _Items, join: Literal["and", "or"] = "and") -> str:
    return format_list(items.words, "or" if join == "or" else "standard", _LOCALE)


def _join(items: _Items, separator: str = " ") -> str:
    return separator.join(items.words)


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


@cache
def load_catalogue(file: Path) -> FluentBundle:
    functions: dict[str, Any] = {"LIST": _list, "JOIN": _join, "CAPITAL": _capital}
    bundle = FluentBundle([str(_LOCALE)], functions, use_isolating=False)
    bundle.add_resource(FluentResource(file.read_text(encoding="utf-8")))
    return bundle


@lru_cache(maxsize=4096)
def _bundle_of(message_id: str) -> FluentBundle:
    return load_catalogue(catalogue_of(message_id))


def has_message(message_id: str) -> bool:
    return _bundle_of(message_id).has_message(message_id)


def format_english(message_id: str, args: dict[str, Any]) -> str:
    """`args` holds no message. A missing id or argument is a fault in the code, and raises `LookupError`."""
    bundle = _bundle_of(message_id)
    pattern = bundle.get_message(message_id).value
    assert pattern
    text, errors = bundle.format_pattern(pattern, {name: _argument(value) for name, value in args.items()})
    if errors:
        raise LookupError(f"The message '{message_id}' can't be put into words: {errors[0]}")
    return str(text)


def _argument(value: Any) -> Any:
    if isinstance(value, tuple):
        return _Items(value)
    return value[:_MOST_CHARACTERS] if isinstance(value, str) else value
