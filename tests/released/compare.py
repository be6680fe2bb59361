"""Holds today's answers to a release's. A field may be added, but none may go or change."""

import re
from collections.abc import Iterator
from itertools import islice
from math import isclose
from pathlib import Path

RELEASE = Path(__file__).parent / "07c6239"
# Stands in a release's answer for a figure of an estimate, which may be fitted again.
ANY_CHANCE = object()
# A shot's offer comes with a suggested aim. Like a bot's move, that is advice, which may get better.
_SUGGESTED = re.compile(r"/offers(/\d+)+/action(/1)?/(heading|elevation|power)(/1)?$")
_SUGGESTED_IN_LABEL = re.compile(r"(?<=heading )\d+(?=°)|(?<=elevation )\d+(?=°)|(?<=power )\d+(?=%)")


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
    elif not _same(released, today) and not _is_another_aim(released, today, place):
        yield f"{place} was {released!r:.1500}\n{'and is':>{len(place) + 4}} {today!r:.1500}"


def _is_another_aim(released, today, place):
    if "/labels/" in place and isinstance(released, str) and isinstance(today, str):
        return (
            released.startswith("Fire ")
            and len({_SUGGESTED_IN_LABEL.sub("", s) for s in (released, today)}) == 1
        )
    return bool(_SUGGESTED.search(place)) and {type(released), type(today)} <= {int, float}


def _same(released, today):
    if released is ANY_CHANCE:
        return type(today) is float and -1 <= today <= 1
    if {type(released), type(today)} <= {int, float}:
        # The last digits of a sine or a sum differ between machines.
        return isclose(released, today, rel_tol=1e-6, abs_tol=1e-6)
    if isinstance(released, str) and isinstance(today, str) and "Choose from: " in released:
        # An error lists every house rule, and there may be more of them.
        return released == today or today.startswith(released.removesuffix(".") + ", ")
    return type(released) is type(today) and released == today
