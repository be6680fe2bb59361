"""Holds today's answers to a release's. A field may be added, but none may go or change."""

from collections.abc import Iterator
from itertools import islice
from math import isclose
from pathlib import Path

RELEASE = Path(__file__).parent / "07c6239"


def assert_kept(released, today):
    __tracebackhide__ = True
    found = list(islice(differences(released, today), 10))
    assert not found, "Today's answer differs from the release's:\n" + "\n".join(found)


def differences(released, today, place="") -> Iterator[str]:
    if isinstance(released, dict) and isinstance(today, dict):
        for name, value in released.items():
            if name in today:
                yield from differences(value, today[name], f"{place}/{name}")
            else:
                yield f"{place}/{name} is gone"
    elif isinstance(released, list) and isinstance(today, list):
        if len(released) != len(today):
            yield f"{place} had {len(released)} items, and has {len(today)}"
        for index, (before, now) in enumerate(zip(released, today, strict=False)):
            yield from differences(before, now, f"{place}/{index}")
    elif not _same(released, today):
        yield f"{place} was {released!r:.1500}\n{'and is':>{len(place) + 4}} {today!r:.1500}"


def _same(released, today):
    if {type(released), type(today)} <= {int, float}:
        # The last digits of a sine or a sum differ between machines.
        return isclose(released, today, rel_tol=1e-6, abs_tol=1e-6)
    return type(released) is type(today) and released == today
