"""A knockout: two neighbouring lines of the bracket are a tie, and its winner goes on to the next stage."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from tumbledown.server.club.tournaments.state import WIN, Tournament
from tumbledown.server.protocol.tournaments import Pairing

Lines: TypeAlias = tuple[int | None, ...]


class Tie(NamedTuple):
    """One that is decided has no `winner` if nobody was left in it."""

    entrants: tuple[int, ...]
    is_decided: bool
    winner: int | None = None


def stage_count(tournament: Tournament) -> int:
    return max(1, (len(tournament.entrants) - 1).bit_length())


def first_lines(seeds: Sequence[int]) -> Lines:
    """The best seeds meet as late as they can, and have any byes."""
    ranks = [0]
    while len(ranks) < len(seeds):
        ranks = [each for rank in ranks for each in (rank, 2 * len(ranks) - 1 - rank)]
    return tuple(seeds[rank] if rank < len(seeds) else None for rank in ranks)


def ties(tournament: Tournament) -> list[Tie]:
    """Those of the latest stage. There are none once the bracket is down to one line."""
    stage, lines = len(tournament.bracket) - 1, tournament.bracket[-1]
    matches: dict[frozenset[int], list[Pairing]] = defaultdict(list)
    for each in tournament.rounds:
        for pairing in each.pairings if each.stage == stage else ():
            matches[frozenset(pairing.entrants)].append(pairing)
    pairs = (tuple(n for n in lines[at : at + 2] if n is not None) for at in range(0, len(lines) - 1, 2))
    return [_judged(tournament, pair, matches[frozenset(pair)]) for pair in pairs]


def _judged(tournament: Tournament, entrants: tuple[int, ...], matches: Sequence[Pairing]) -> Tie:
    """A tie is a match of each game, until one side can't be caught, and one more if they end level."""
    points = dict.fromkeys(entrants, 0.0)
    for match in matches:
        if match.points is None:
            return Tie(entrants, False)
        for number, won in zip(match.entrants, match.points, strict=True):
            points[number] += won
    games_left = len(tournament.settings.games) - len(matches)
    if matches and max(points.values()) - min(points.values()) > max(0, games_left) * WIN:
        return Tie(entrants, True, max(entrants, key=points.__getitem__))
    present = [number for number in entrants if not tournament.entrants[number].absence]
    if len(present) < 2 or games_left < 0:
        return Tie(entrants, True, min(present, key=tournament.seeds.index, default=None))
    return Tie(entrants, False)


def shown_bracket(tournament: Tournament) -> list[Lines]:
    """With those who have already won their way to the next stage."""
    if not tournament.bracket or not (latest := ties(tournament)):
        return list(tournament.bracket)
    return [*tournament.bracket, tuple(tie.winner for tie in latest)]
