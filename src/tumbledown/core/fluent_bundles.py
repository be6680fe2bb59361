"""Fluent's runtime, for messages with plurals, choices, lists or references."""

from functools import cache, lru_cache, partial
from typing import Any, Literal

from babel import Locale
from babel.lists import format_list
from fluent.runtime import FluentBundle
from fluent.runtime.types import FluentType

from tumbledown.core.catalogues import ENGLISH, catalogue_files, catalogue_of
from tumbledown.core.fluent_templates import plain_argument, read_catalogue


class _Items(FluentType):
    def __init__(self, items: tuple[str | float, ...]) -> None:
        self.words = tuple(map(plain_argument, items))


@lru_cache(maxsize=1024)
def _listed(words: tuple[str, ...], join: str, locale: Locale) -> str:
    return format_list(words, "or" if join == "or" else "standard", locale)


def _list(locale: Locale, items: _Items, join: Literal["and", "or"] = "and") -> str:
    return _listed(items.words, join, locale)


def _join(items: _Items, separator: str = " ") -> str:
    return separator.join(items.words)


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


@cache
def _bundle(name: str, language: str) -> FluentBundle:
    # The English catalogues are British, with no comma before "and".
    locale = Locale.parse("en-GB" if language == ENGLISH else language, sep="-")
    functions: dict[str, Any] = {
        "LIST": partial(_list, locale),
        "JOIN": _join,
        "CAPITAL": _capital,
        "LOWER": str.lower,
        "LAST_LETTER": lambda text: text[-1:],
        "ATTRIBUTE": lambda text, name: text,  # here an argument is already words
    }
    bundle = FluentBundle([str(locale)], functions, use_isolating=False)
    for each in dict.fromkeys([language, ENGLISH]):  # a bundle keeps the first message of an id
        if file := catalogue_files(each).get(name):
            bundle.add_resource(read_catalogue(file))
    return bundle


@lru_cache(maxsize=4096)
def _bundle_of(message_id: str, language: str) -> FluentBundle:
    return _bundle(catalogue_of(message_id).stem, language)


def format_with_bundle(
    message_id: str, args: dict[str, Any], language: str = ENGLISH, attribute: str = ""
) -> str:
    bundle = _bundle_of(message_id, language)
    entry = bundle.get_message(message_id)
    if not (pattern := entry.attributes.get(attribute) if attribute else entry.value):
        return ""
    text, errors = bundle.format_pattern(pattern, {name: _argument(value) for name, value in args.items()})
    if errors:
        raise LookupError(f"The message '{message_id}' can't be put into words: {errors[0]}")
    return str(text)


def _argument(value: Any) -> Any:
    """Numbers stay numbers, for plurals."""
    if isinstance(value, tuple):
        return _Items(value)
    return plain_argument(value) if isinstance(value, str) else value
