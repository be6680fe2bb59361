"""What each entrant has done so far, and who takes which seat."""

from collections import Counter
from collections.abc import Iterable, Mapping

from msgspec import Struct

from tumbledown.server.club.tournaments.state import Tournament


class Score(Struct):
    """`results` has each finished match's opponent, and the points won. `seats` has each seat taken."""

    points: float = 0
    byes: int = 0
    results: list[tuple[int, float]] = []
    seats: list[int] = []

    @property
    def meetings(self) -> Counter[int]:
        return Counter(opponent for opponent, _ in self.results)

    @property
    def claim_to_first_seat(self) -> int:
        """Above 0 if they are due the first seat: they have had it less, or else didn't have it last."""
        signs = [1 if seat else -1 for seat in self.seats]
        return 2 * sum(signs) + sum(signs[-1:])


def scores_of(tournament: Tournament) -> dict[int, Score]:
    scores = {number: Score() for number in tournament.entrants}
    for pairing in tournament.pairings:
        for seat, points in enumerate(pairing.points or ()):
            score = scores[pairing.entrants[seat]]
            score.points += points
            if len(pairing.entrants) == 1:
                score.byes += 1
            else:
                score.results.append((pairing.entrants[1 - seat], points))
                score.seats.append(seat)
    return scores


def seated(pairs: Iterable[tuple[int, ...]], scores: Mapping[int, Score]) -> list[tuple[int, ...]]:
    """Each pair in the order of its seats. Where neither has the better claim, the tables alternate."""
    return [
        tuple(sorted(pair[:: -1 if index % 2 else 1], key=lambda n: -scores[n].claim_to_first_seat))
        for index, pair in enumerate(pairs)
    ]
