"""The errors that a user can cause. Each message is fit to show as it is."""

from collections.abc import Iterable
from difflib import get_close_matches


class TumbledownError(Exception):
    """Something that the user can mend."""


class Invalid(TumbledownError, ValueError):
    """Input that makes no sense: a malformed action, house rule, file or name."""


class Illegal(TumbledownError):
    """A well-formed action that a rule forbids. `rule` is its name, such as `turn-order`."""

    def __init__(self, rule: str, message: str) -> None:
        super().__init__(rule, message)
        self.rule = rule
        self.message = message

    def __str__(self) -> str:
        return f"{self.message} (rule: {self.rule})"


def quoted(value: object, limit: int = 60) -> str:
    """A user's value for a message: short, and with control characters escaped."""
    try:
        text = repr(value)
    except (RecursionError, ValueError):  # nested too deeply, or a number of thousands of digits
        return "…"
    return text if len(text) <= limit else text[: limit - 1] + "…"


def unknown(kind: str, name: str, known: Iterable[str]) -> Invalid:
    """The error for a name that isn't among `known`. It suggests the nearest."""
    names = list(known)
    nearest = get_close_matches(name[:100].lower(), names, n=1, cutoff=0.5)
    guess = f" Did you mean '{nearest[0]}'?" if nearest else ""
    return Invalid(f"Unknown {kind} {quoted(name)}.{guess} Choose from: {', '.join(names) or 'none'}.")
