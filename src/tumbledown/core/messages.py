"""Sentences as data: an id in a catalogue, and arguments. They are put into words last."""

from dataclasses import dataclass, field
from functools import cache, cached_property
from importlib import import_module
from typing import Any, TypeAlias


# Not a msgspec struct: errors hold messages, and `--help` imports the errors.
@dataclass(frozen=True)
class Message:
    """A sentence or a name from a catalogue. Make one with `message`."""

    id: str
    args: dict[str, Any] = field(default_factory=dict)

    def __hash__(self) -> int:
        return hash((self.id, *self.args.values()))

    @cached_property
    def _english(self) -> str:
        args = {name: _worded(value) for name, value in self.args.items()}
        return str(_formatting().format_english(self.id, args))


# A string is shown as it is: a player's name, or the words of a game with no catalogue.
Text: TypeAlias = Message | str
Argument: TypeAlias = Text | int | float | tuple[Text | int | float, ...]


def message(message_id: str, /, **args: Argument) -> Message:
    """A catalogue shows a tuple with `LIST` or `JOIN`."""
    return Message(message_id, args)


def english(text: Text) -> str:
    return text._english if isinstance(text, Message) else text


@cache
def _formatting() -> Any:
    """Imported on first use, so that a process that only applies rules never loads Fluent."""
    return import_module("tumbledown.core.formatting")


def _worded(value: Any) -> Any:
    if isinstance(value, Message):
        return value._english
    return tuple(map(_worded, value)) if isinstance(value, tuple) else value
