"""Sentences as data: an id in a catalogue, and arguments. They are put into words last."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, TypeAlias


# Not a msgspec struct: errors hold messages, and `--help` imports the errors.
@dataclass(frozen=True, slots=True)
class Message:
    """A sentence or a name from a catalogue. Make one with `message`."""

    id: str
    args: dict[str, Any] = field(default_factory=dict)

    def __hash__(self) -> int:
        return hash((self.id, *self.args.values()))


# A string is shown as it is: a player's name, or the words of a game with no catalogue.
Text: TypeAlias = Message | str
Argument: TypeAlias = Text | int | float | tuple[Text | int | float, ...]


def message(message_id: str, /, **args: Argument) -> Message:
    """A catalogue shows a tuple with `LIST` or `JOIN`."""
    return Message(message_id, args)


def english(text: Text) -> str:
    return _english(text) if isinstance(text, Message) else text


@lru_cache(maxsize=4096)
def _english(text: Message) -> str:
    # Imported on first use, so that a process that only applies rules never loads Fluent.
    from tumbledown.core.formatting import format_english

    return format_english(text.id, {name: _worded(value) for name, value in text.args.items()})


def _worded(value: Any) -> Any:
    if isinstance(value, tuple):
        return tuple(map(_worded, value))
    return _english(value) if isinstance(value, Message) else value
