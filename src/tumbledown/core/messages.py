"""Sentences as data: an id in a catalogue, and arguments. They are put into words last."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeAlias

from msgspec import Struct


class Message(Struct, frozen=True, dict=True):
    """A sentence or a name from a catalogue. Make one with `message`. Its `__dict__` keeps its English."""

    id: str
    args: dict[str, Any] = {}

    def __hash__(self) -> int:
        return hash((self.id, *self.args.values()))


# A string is shown as it is: a player's name, or the words of a game with no catalogue.
Text: TypeAlias = Message | str
Argument: TypeAlias = Text | int | float | tuple[Text | int | float, ...]


def message(message_id: str, /, **args: Argument) -> Message:
    """A catalogue shows a tuple with `LIST` or `JOIN`."""
    return Message(message_id, args)


def english(text: Text) -> str:
    if type(text) is not Message:
        return text  # type: ignore[return-value]
    kept: dict[str, str] = text.__dict__
    if not kept:
        args = text.args.copy()
        for name, value in text.args.items():
            if type(value) is Message:
                args[name] = english(value)
            elif type(value) is tuple:
                args[name] = tuple(map(english, value))
        kept["english"] = _formatter()(text.id, args)
    return kept["english"]


@cache
def _formatter() -> Callable[[str, dict[str, Any]], str]:
    """Imported on first use, so that a process that only applies rules never loads Fluent."""
    from tumbledown.core.formatting import format_english

    return format_english
