"""A Swiss: everyone plays in each round, against someone new who has about as many points."""

import math
from collections import Counter
from itertools import combinations
from typing import Final

from tumbledown.server.club.tournaments.scores import Score, scores_of
from tumbledown.server.club.tournaments.state import Tournament

_FEWEST_ROUNDS: Final = 3
# More than any one fault can add up to in a round, so that it never outweighs the fault before it.
_FAULT_SCALE: Final = 2**18


def round_count(tournament: Tournament) -> int:
    """Enough to leave one player unbeaten at most, and to play each game equally often."""
    if tournament.settings.rounds:
        return tournament.settings.rounds
    games = len(tournament.settings.games)
    needed = max(_FEWEST_ROUNDS, (len(tournament.entrants) - 1).bit_length())
    return math.ceil(needed / games) * games


def tie_breaks(number: int, scores: dict[int, Score]) -> tuple[float, float]:
    """Buchholz, and then Sonneborn–Berger. A bye adds nothing to either."""
    results = scores[number].results
    return (
        sum(scores[opponent].points for opponent, _ in results),
        sum(scores[opponent].points * won for opponent, won in results),
    )


def pair(tournament: Tournament) -> list[tuple[int, ...]]:
    """The next round's pairs, the leaders first, and lastly any bye. It holds the GIL, so a worker runs it.

    Of all the ways to pair the round, it takes that with the fewest faults. These are, the worst first:
    a repeated pairing; a second bye; a bye for anyone but the last; unequal points; two who are due the
    same seat; and straying from the top half of those with equal points against their bottom half.
    """
    import rustworkx

    scores = scores_of(tournament)
    order = sorted(tournament.present, key=lambda number: -scores[number].points)
    ranked = [scores[number] for number in order]
    meetings = [score.meetings for score in ranked]
    claims = [score.claim_to_first_seat for score in ranked]
    with_points = Counter(score.points for score in ranked)

    costs: dict[tuple[int, int], int] = {}
    for high, low in combinations(range(len(order)), 2):
        gap = round(2 * (ranked[high].points - ranked[low].points))
        usual_distance = 1 if gap else with_points[ranked[high].points] // 2
        same_seat = claims[high] * claims[low] > 0
        costs[high, low] = _cost(
            meetings[high][order[low]], 0, 0, gap**2, same_seat, abs(low - high - usual_distance)
        )
    if len(order) % 2:
        # People have come to play, so a bot sits out before a person who has as many points.
        is_person = [not tournament.entrants[number].bot for number in order]
        last_first = sorted(range(len(order)), key=lambda rank: (ranked[rank].points, is_person[rank], -rank))
        for from_last, rank in enumerate(last_first):
            costs[rank, len(order)] = _cost(0, ranked[rank].byes, from_last, 0, 0, 0)

    graph: rustworkx.PyGraph[None, int] = rustworkx.PyGraph()
    graph.add_nodes_from([None] * (len(order) + 1))
    highest = max(costs.values())
    graph.add_edges_from([(high, low, highest + 1 - cost) for (high, low), cost in costs.items()])
    matching = sorted(map(sorted, rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)))
    pairs = [tuple(order[rank] for rank in ranks if rank < len(order)) for ranks in matching]
    return sorted(pairs, key=len, reverse=True)


def _cost(*faults: int) -> int:
    cost = 0
    for fault in faults:
        cost = cost * _FAULT_SCALE + fault
    return cost
