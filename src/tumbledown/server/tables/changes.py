"""The difference between two JSON values. `web/src/shell/replay/changes.ts` applies it."""

from typing import Any


def change_between(old: Any, new: Any) -> Any:
    """`[value]` replaces all, `[start, count, items]` splices a list, `{key: change}` goes inside."""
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
