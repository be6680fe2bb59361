"""Makes a scenario's texts, which were read from JSON, fit to be worded."""

from typing import Any

from tumbledown.core.game import AnyGame
from tumbledown.core.messages import Message, Text, english
from tumbledown.core.words import HasCatalogue


def text_of(game: AnyGame, written: Text) -> Text:
    """An id that no catalogue has stays a string: a stored table may outlive its messages."""
    if isinstance(written, str) and not (written and isinstance(game, HasCatalogue)):
        return written
    text = Message(written) if isinstance(written, str) else _message(written.id, written.args)
    try:
        english(text)
    except LookupError:
        return text.id
    return text


def _message(message_id: str, args: dict[str, Any]) -> Message:
    return Message(message_id, {name: _argument(value) for name, value in args.items()})


def _argument(value: Any) -> Any:
    if isinstance(value, dict):
        return _message(value["id"], value.get("args", {}))
    return tuple(map(_argument, value)) if isinstance(value, list | tuple) else value
