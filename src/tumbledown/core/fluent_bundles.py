"""Fluent's runtime, for messages with plurals, choices, lists or references."""

from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Final, Literal

from babel import Locale
from babel.lists import format_list
from fluent.runtime import FluentBundle
from fluent.runtime.types import FluentType

from tumbledown.core.catalogues import catalogue_of
from tumbledown.core.fluent_templates import plain_argument, read_catalogue

# The catalogues use British spelling, and lists with no comma before "and".
_LOCALE: Final = Locale("en", "GB")


class _Items(FluentType):
    def __init__(self, items: tuple[str | float, ...]) -> None:
        self.words = tuple(map(plain_argument, items))


@lru_cache(maxsize=1024)
def _listed(words: tuple[str, ...], join: str) -> str:
    return format_list(words, "or" if join == "or" else "standard", _LOCALE)


def _list(items: _Items, join: Literal["and", "or"] = "and") -> str:
    return _listed(items.words, join)


def _join(items: _Items, separator: str = " ") -> str:
    return separator.join(items.words)


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


@cache
def _bundle(file: Path) -> FluentBundle:
    functions: dict[str, Any] = {"LIST": _list, "JOIN": _join, "CAPITAL": _capital}
    bundle = FluentBundle([str(_LOCALE)], functions, use_isolating=False)
    bundle.add_resource(read_catalogue(file))
    return bundle


@lru_cache(maxsize=4096)
def _bundle_of(message_id: str) -> FluentBundle:
    return _bundle(catalogue_of(message_id))


def format_with_bundle(message_id: str, args: dict[str, Any]) -> str:
    bundle = _bundle_of(message_id)
    pattern = bundle.get_message(message_id).value
    assert pattern
    text, errors = bundle.format_pattern(pattern, {name: _argument(value) for name, value in args.items()})
    if errors:
        raise LookupError(f"The message '{message_id}' can't be put into words: {errors[0]}")
    return str(text)


def _argument(value: Any) -> Any:
    """Numbers stay numbers, for plurals."""
    if isinstance(value, tuple):
        return _Items(value)
    return plain_argument(value) if isinstance(value, str) else value
