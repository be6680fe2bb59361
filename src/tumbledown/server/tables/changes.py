"""The difference between two JSON values. `web/src/shell/changes.ts` applies it."""

from typing import Any, Final

from msgspec import Raw, json

# A shorter value is replaced whole, which once compressed is hardly longer than its change.
_LEAST_OPENED_BYTES: Final = 200
_OPENERS: Final[dict[int, json.Decoder[Any]]] = {
    ord("{"): json.Decoder(dict[str, Raw]),
    ord("["): json.Decoder(list[Raw]),
}


def change_between(old: Any, new: Any) -> Any:
    """`[value]` replaces all, `[start, count, items]` splices a list, `{key: change}` goes inside.

    Parts that are still encoded, as `Raw`, are compared as bytes, and opened only where they differ.
    """
    if type(old) is type(new) is Raw and min(len(old), len(new)) >= _LEAST_OPENED_BYTES:
        old, new = _opened(old), _opened(new)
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


def _opened(value: Raw) -> Any:
    opener = _OPENERS.get(memoryview(value)[0])
    return opener.decode(value) if opener else value
