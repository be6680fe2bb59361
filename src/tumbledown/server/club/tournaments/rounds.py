"""A tournament's course: its start, each round and its results, and its end."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Final, NamedTuple

from msgspec.structs import replace

from tumbledown.core.errors import Refusal
from tumbledown.core.messages import message
from tumbledown.server.club.tournaments import knockout, swiss
from tumbledown.server.club.tournaments.entries import without
from tumbledown.server.club.tournaments.scores import scores_of, seated
from tumbledown.server.club.tournaments.state import DRAW, WIN, Tournament
from tumbledown.server.protocol.tournaments import FEWEST_PLAYERS, Pairing, Round

OUT_OF_TIME: Final = "out-of-time"
DELETED: Final = "deleted"


class MatchEnd(NamedTuple):
    """`winner` is a seat. `ending` is the table's, or `DELETED`."""

    winner: int | None
    ending: str


def stage_count(tournament: Tournament) -> int:
    is_swiss = tournament.settings.system == "swiss"
    return swiss.round_count(tournament) if is_swiss else knockout.stage_count(tournament)


def require_open(tournament: Tournament) -> None:
    if tournament.status != "open":
        raise Refusal("started", message("tournament-started"))


def started(tournament: Tournament, ratings: Mapping[int, float], lot: Random, now: float) -> Tournament:
    """Seeded by rating, and then by lot. Its first round is due."""
    if len(tournament.entrants) < FEWEST_PLAYERS:
        raise Refusal("few", message("tournament-too-few", fewest=FEWEST_PLAYERS))
    seeds = tuple(sorted(tournament.entrants, key=lambda number: (-ratings[number], lot.random())))
    tournament = replace(tournament, status="playing", seeds=seeds, next_at=now)
    if tournament.settings.system == "knockout":
        return replace(tournament, bracket=(knockout.first_lines(seeds),))
    # Fixed now, so that late entries don't change it.
    return replace(tournament, settings=replace(tournament.settings, rounds=swiss.round_count(tournament)))


def stopped(tournament: Tournament) -> Tournament:
    """The matches in play still count, but no round follows them."""
    if tournament.status != "playing":
        raise Refusal("not-playing", message("tournament-not-playing"))
    return replace(tournament, is_stopped=True)


def with_results(tournament: Tournament, ends: Mapping[str, MatchEnd]) -> Tournament:
    """`ends` are by table. A match that has its points already keeps them."""
    if not tournament.unfinished:
        return tournament
    *earlier, current = tournament.rounds
    pairings: list[Pairing] = []
    absent: list[int] = []
    for pairing in current.pairings:
        if pairing.points is None and pairing.table and (end := ends.get(pairing.table)):
            pairing = replace(pairing, points=_points(end), ending=end.ending)
            if end.ending in ("no-show", "abandoned"):
                absent += (number for seat, number in enumerate(pairing.entrants) if seat != end.winner)
        pairings.append(pairing)
    people = [n for n in absent if not (tournament.entrants[n].bot or tournament.entrants[n].absence)]
    tournament = replace(tournament, rounds=(*earlier, replace(current, pairings=tuple(pairings))))
    return without(tournament, people, "no-show")


def _points(end: MatchEnd) -> tuple[float, float]:
    if end.winner is not None:
        return (0, WIN) if end.winner else (WIN, 0)
    return (0, 0) if end.ending == "abandoned" else (DRAW, DRAW)


def between_rounds(tournament: Tournament, now: float) -> Tournament:
    """Once every match has ended, the break begins, or else the tournament is over."""
    if tournament.status != "playing" or tournament.unfinished:
        return tournament
    if tournament.settings.system == "knockout":
        while (ties := knockout.ties(tournament)) and all(tie.is_decided for tie in ties):
            tournament = replace(tournament, bracket=(*tournament.bracket, tuple(tie.winner for tie in ties)))
        goes_on = bool(ties)
    else:
        goes_on = len(tournament.rounds) < swiss.round_count(tournament)
    is_due = tournament.next_at is not None and tournament.next_at <= now
    # Those who missed a round of a Swiss have the break in which to come back.
    if not goes_on or tournament.is_stopped or (is_due and len(tournament.present) < 2):
        return replace(tournament, status="over", next_at=None)
    if tournament.next_at is None:
        return replace(tournament, next_at=now + tournament.settings.break_seconds)
    return tournament


def next_pairs(tournament: Tournament) -> list[tuple[int, ...]]:
    """In the order of their seats."""
    if tournament.settings.system == "swiss":
        return seated(swiss.pair(tournament), scores_of(tournament))
    pairs = [tie.entrants for tie in knockout.ties(tournament) if not tie.is_decided]
    return seated(pairs, scores_of(tournament))


def next_game(tournament: Tournament) -> str:
    """A triathlon's games take turns. Each stage of a knockout starts again from the first."""
    rounds: Sequence[Round] = tournament.rounds
    if tournament.settings.system == "knockout":
        rounds = [each for each in rounds if each.stage == _next_stage(tournament)]
    games = tournament.settings.games
    return games[len(rounds) % len(games)]


def with_round(
    tournament: Tournament, tables: Iterable[tuple[tuple[int, ...], str | None]], now: float
) -> Tournament:
    """`tables` has each of `next_pairs` with its table. A bye has none."""
    pairings = tuple(
        Pairing(pair, table) if table else Pairing(pair, points=(WIN,), ending="bye")
        for pair, table in tables
    )
    ends_at = now + 60 * tournament.settings.round_minutes
    added = Round(_next_stage(tournament), next_game(tournament), ends_at, pairings)
    return replace(tournament, rounds=(*tournament.rounds, added), next_at=None)


def _next_stage(tournament: Tournament) -> int:
    return len(tournament.rounds) if tournament.settings.system == "swiss" else len(tournament.bracket) - 1
