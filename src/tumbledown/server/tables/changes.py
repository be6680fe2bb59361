"""The difference between two JSON values. `web/src/shell/changes.ts` applies it."""

from collections import deque
from typing import Any, Final

from msgspec import Raw, json

# A shorter value is replaced whole, which once compressed is hardly longer than its change.
_LEAST_OPENED_BYTES: Final = 200
_OPENERS: Final[dict[int, json.Decoder[Any]]] = {
    ord("{"): json.Decoder(dict[str, Raw]),
    ord("["): json.Decoder(list[Raw]),
}
_LEAST_KEPT_BYTES: Final = 4000
# In a game with no secrets, each of a table's streams asks in turn about the same two views.
_latest: deque[tuple[Raw, Raw, Any]] = deque(maxlen=8)


def change_between(old: Any, new: Any) -> Any:
    """`[value]` replaces all, `[start, count, items]` splices a list, `{key: change}` goes inside.

    Parts that are still encoded, as `Raw`, are compared as bytes, and opened only where they differ.
    """
    if type(old) is type(new) is Raw:
        return _change_between_encoded(old, new)
    if isinstance(old, dict) and isinstance(new, dict) and list(old) == list(new):
        return {key: change_between(old[key], value) for key, value in new.items() if old[key] != value}
    if not (isinstance(old, list) and isinstance(new, list) and old and new):
        return [new]
    if len(old) == len(new):
        return {str(n): change_between(old[n], value) for n, value in enumerate(new) if old[n] != value}
    shorter = min(len(old), len(new))
    start = next((n for n in range(shorter) if old[n] != new[n]), shorter)
    end = next((n for n in range(shorter - start) if old[-1 - n] != new[-1 - n]), shorter - start)
    return [start, len(old) - start - end, new[start : len(new) - end]]


def _change_between_encoded(old: Raw, new: Raw) -> Any:
    length, start = min(len(old), len(new)), memoryview(new)[0]
    if length < _LEAST_OPENED_BYTES or start not in _OPENERS or start != memoryview(old)[0]:
        return [new]
    for earlier, later, change in _latest if length >= _LEAST_KEPT_BYTES else ():
        if (earlier, later) == (old, new):
            return change
    change = change_between(_OPENERS[start].decode(old), _OPENERS[start].decode(new))
    if length >= _LEAST_KEPT_BYTES:
        _latest.append((old, new, change))
    return change
