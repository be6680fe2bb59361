"""Which seeks go together: those nearest in rating, within a range that widens as the oldest waits."""

import heapq
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import islice
from typing import Final

from tumbledown.server.store.club.seeks import SavedSeek, Wanted

FIRST_RANGE: Final = 150
WIDENING_A_SECOND: Final = 50
# For one seek in one pass. Seekers who all block each other would otherwise cost the square of their number.
MOST_CANDIDATES: Final = 50


def pairings(seeks: Sequence[SavedSeek], blocks: Collection[frozenset[str]]) -> Iterator[list[SavedSeek]]:
    """`seeks` run from the oldest. Each group is in order of seats, with teams as even as they can be."""
    by_rating = defaultdict[Wanted, list[SavedSeek]](list)
    for seek in sorted(seeks, key=_order):
        by_rating[seek.wanted].append(seek)
    paired: set[str] = set()
    for seek in seeks:
        if seek.id in paired:
            continue
        waiting, group = by_rating[seek.wanted], [seek]
        for other in islice(_in_range(seek, waiting), MOST_CANDIDATES):
            pairs = (frozenset((other.player.id, each.player.id)) for each in group)
            if not any(len(pair) == 1 or pair in blocks for pair in pairs):
                group.append(other)
            if len(group) == seek.wanted.seats:
                for each in group:
                    del waiting[bisect_left(waiting, _order(each), key=_order)]
                    paired.add(each.id)
                yield _in_even_teams(group)
                break


def _order(seek: SavedSeek) -> tuple[float, str]:
    return seek.rating, seek.id


def _in_range(seek: SavedSeek, waiting: Sequence[SavedSeek]) -> Iterator[SavedSeek]:
    """The nearest first."""

    def distance(other: SavedSeek) -> float:
        return abs(other.rating - seek.rating)

    place = bisect_left(waiting, _order(seek), key=_order)
    below, above = range(place - 1, -1, -1), range(place + 1, len(waiting))
    for other in heapq.merge(map(waiting.__getitem__, below), map(waiting.__getitem__, above), key=distance):
        if distance(other) > FIRST_RANGE + WIDENING_A_SECOND * seek.seconds_waited:
            return
        yield other


def _in_even_teams(group: Sequence[SavedSeek]) -> list[SavedSeek]:
    """The sides take turns to pick first. Seats alternate between the sides."""
    ranked = sorted(group, key=_order)
    return [ranked[place ^ (place // 2 % 2)] for place in range(len(ranked))]
