"""Matches a scenario's patterns against JSON values, and its partial actions against offers."""

from collections.abc import Callable, Sequence
from typing import Any, Final

import msgspec

from tumbledown.core.actions import Action, kind_of
from tumbledown.core.offers import Offer

_LISTS: Final = (list, tuple)


def _is_number(value: object) -> bool:
    return isinstance(value, int | float)


_TESTS: Final[dict[str, Callable[[Any, Any], bool]]] = {
    "at_least": lambda least, value: _is_number(value) and value >= least,
    "at_most": lambda most, value: _is_number(value) and value <= most,
    "one_of": lambda patterns, value: any(matches(pattern, value) for pattern in patterns),
    "not": lambda pattern, value: not matches(pattern, value),
    "has": lambda pattern, value: isinstance(value, _LISTS) and any(matches(pattern, v) for v in value),
    "length": lambda pattern, value: isinstance(value, _LISTS) and matches(pattern, len(value)),
}


def matches(pattern: Any, value: Any) -> bool:
    if isinstance(pattern, dict):
        return all(_entry_matches(key, wanted, value) for key, wanted in pattern.items())
    if isinstance(pattern, _LISTS):
        return isinstance(value, _LISTS) and len(value) == len(pattern) and all(map(matches, pattern, value))
    return bool(pattern == value)


def _entry_matches(key: str, wanted: Any, value: Any) -> bool:
    # A field comes first, since a game may have one that is named like a test.
    if isinstance(value, dict) and key in value:
        return matches(wanted, value[key])
    return key in _TESTS and _TESTS[key](wanted, value)


def completed(partial: dict[str, Any], offers: Sequence[Offer]) -> Action | None:
    """The action with these fields, and the rest from the first offer that allows it."""
    for offer in offers:
        if kind_of(offer.action) == partial.get("type"):
            try:
                action = msgspec.convert(msgspec.to_builtins(offer.action) | partial, type(offer.action))
            except msgspec.ValidationError:
                continue
            if offer.allows(action):
                return action
    return None
