"""The errors that a user can cause. Each has a `text` that is fit to show as it is."""

from __future__ import annotations

from collections.abc import Iterable
from difflib import get_close_matches
from typing import TYPE_CHECKING, Any

# `--help` imports this module, and must not wait for msgspec. So messages are imported only where used.
if TYPE_CHECKING:
    from tumbledown.core.messages import Text


class TumbledownError(Exception):
    """Something that the user can mend."""

    def __init__(self, text: Text = "", *more: object) -> None:
        from tumbledown.core.messages import Message

        super().__init__(text, *more)
        self.text: Text = text if isinstance(text, Message) else super().__str__()

    @property
    def args(self) -> tuple[Any, ...]:  # type: ignore[override]
        """In English, as a program that catches the error expects."""
        return tuple(map(_english, super().args))

    def __str__(self) -> str:
        return _english(self.text)


class Invalid(TumbledownError, ValueError):
    """Input that makes no sense: a malformed action, house rule, file or name."""


class Illegal(TumbledownError):
    """A well-formed action that a rule of play forbids. `rule` is its name, such as `turn-order`."""

    def __init__(self, rule: str, message: Text) -> None:
        Exception.__init__(self, rule, message)
        self.rule = rule
        self.text = message

    @property
    def message(self) -> str:
        return _english(self.text)

    def __str__(self) -> str:
        return f"{self.message} (rule: {self.rule})"


class Refusal(TumbledownError):
    """A request that a server or a shop won't meet. `reason` is its name, such as `locked` or `storage`."""

    def __init__(self, reason: str, text: Text) -> None:
        Exception.__init__(self, reason, text)
        self.reason = reason
        self.text = text


def _english(text: Text) -> str:
    from tumbledown.core.messages import english

    return english(text)


def quoted(value: object, limit: int = 60) -> str:
    """A user's value for a message: short, and with control characters escaped."""
    try:
        text = repr(value)
    except (RecursionError, ValueError):  # nested too deeply, or a number of thousands of digits
        return "…"
    return text if len(text) <= limit else text[: limit - 1] + "…"


def unknown(kind: Text, name: str, known: Iterable[str]) -> Invalid:
    """The error for a name that isn't among `known`. It suggests the nearest."""
    from tumbledown.core.messages import message

    names = tuple(known)
    choices = names or (message("core-no-choices"),)
    if nearest := get_close_matches(name[:100].lower(), names, n=1, cutoff=0.5):
        return Invalid(
            message("core-misspelt", kind=kind, name=quoted(name), nearest=nearest[0], choices=choices)
        )
    return Invalid(message("core-unknown", kind=kind, name=quoted(name), choices=choices))
