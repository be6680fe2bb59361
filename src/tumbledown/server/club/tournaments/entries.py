"""Entering a tournament, and leaving it."""

from collections.abc import Iterable

from msgspec.structs import replace

from tumbledown.core.errors import Refusal
from tumbledown.core.messages import message
from tumbledown.server.club.tournaments import swiss
from tumbledown.server.club.tournaments.state import Entrant, Tournament
from tumbledown.server.protocol.tournaments import Absence


def takes_entries(tournament: Tournament) -> bool:
    """A Swiss takes them until its last round is paired, and a knockout until it starts."""
    if tournament.status != "playing":
        return tournament.status == "open"
    has_more_rounds = not tournament.is_stopped and len(tournament.rounds) < swiss.round_count(tournament)
    return tournament.settings.system == "swiss" and has_more_rounds


def has_seat_for_person(tournament: Tournament) -> bool:
    return len(tournament.entrants) < tournament.settings.seats or bool(_yielding_bots(tournament))


def with_person(tournament: Tournament) -> tuple[Tournament, int]:
    """Also gives their number. Until the start, the last bot gives up its seat if there is no other."""
    _require_entries(tournament)
    if len(tournament.entrants) == tournament.settings.seats:
        tournament = without(tournament, _yielding_bots(tournament)[-1:], "removed")
    entered = _with(tournament, [Entrant()])
    return entered, entered.last_number


def with_bots(tournament: Tournament, bot: str, count: int) -> Tournament:
    _require_entries(tournament)
    return _with(tournament, [Entrant(bot)] * count)


def with_return(tournament: Tournament, number: int) -> Tournament:
    """Someone who withdrew or didn't come is paired again, and keeps their points."""
    if not (absence := tournament.entrants[number].absence):
        return tournament
    if absence == "removed":
        raise removed()
    _require_entries(tournament)
    return replace(tournament, entrants=tournament.entrants | {number: Entrant()})


def without(tournament: Tournament, numbers: Iterable[int], absence: Absence) -> Tournament:
    """Once it has started they stay in the standings, and a match that they are in still counts."""
    entrants = dict(tournament.entrants)
    for number in numbers:
        if tournament.status == "open":
            del entrants[number]
        elif tournament.status == "playing" and entrants[number].absence != "removed":
            entrants[number] = replace(entrants[number], absence=absence)
    return replace(tournament, entrants=entrants)


def removed() -> Refusal:
    return Refusal("locked", message("tournament-removed"))


def _yielding_bots(tournament: Tournament) -> list[int]:
    return [n for n, entrant in tournament.entrants.items() if entrant.bot and tournament.status == "open"]


def _require_entries(tournament: Tournament) -> None:
    if not takes_entries(tournament):
        raise Refusal("late", message("tournament-too-late"))


def _with(tournament: Tournament, entrants: list[Entrant]) -> Tournament:
    """Late entrants are the last seeds."""
    if len(tournament.entrants) + len(entrants) > (seats := tournament.settings.seats):
        raise Refusal("seat-taken", message("tournament-full", seats=seats))
    added = dict(enumerate(entrants, tournament.last_number + 1))
    seeds = (*tournament.seeds, *added) if tournament.status == "playing" else ()
    return replace(tournament, entrants=tournament.entrants | added, last_number=max(added), seeds=seeds)
