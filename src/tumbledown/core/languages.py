"""The languages that a player can choose, and messages in them, for the few words that the server shows."""

from collections.abc import Iterable
from functools import cache
from typing import Final

from tumbledown.core.catalogues import ENGLISH, catalogue_files, languages
from tumbledown.core.messages import Message, Text, message

_NAME: Final = message("document-language")


@cache
def language_names() -> dict[str, str]:
    """Each language's own name, by its tag. A language that only one game has isn't offered."""
    return {tag: worded(_NAME, tag) for tag in sorted(languages()) if "document" in catalogue_files(tag)}


def best_language(wanted: Iterable[str]) -> str:
    """The first of these tags that is offered. `fr-CA` will take `fr`."""
    offered = {tag.lower(): tag for tag in language_names()}
    tags = (each for tag in map(str.lower, wanted) for each in (tag, tag.partition("-")[0]))
    return next((offered[tag] for tag in tags if tag in offered), ENGLISH)


def worded(text: Text, language: str, attribute: str = "") -> str:
    """In English, if the language lacks the message. Empty, if the message lacks the attribute."""
    from tumbledown.core.fluent_bundles import format_with_bundle  # slow to import

    if not isinstance(text, Message):
        return "" if attribute else text

    def argument(value: object) -> object:
        if isinstance(value, tuple):
            return tuple(map(argument, value))
        return worded(value, language) if isinstance(value, Message) else value

    args = {name: argument(value) for name, value in text.args.items()}
    return format_with_bundle(text.id, args, language, attribute)
