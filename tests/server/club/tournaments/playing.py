"""Plays a tournament by its rules alone, with no server."""

from random import Random

from msgspec.structs import replace

from tumbledown.server.club.tournaments import rounds
from tumbledown.server.club.tournaments.rounds import MatchEnd
from tumbledown.server.club.tournaments.state import Entrant, Settings, Tournament

TRIATHLON = ("first", "second", "third")


def opened(count, system="swiss", bots=(), **settings):
    plain = Settings(("game",), system, 256, None, False, False, 60, 0)
    entrants = {number: Entrant("casual" if number in bots else None) for number in range(1, count + 1)}
    return Tournament(replace(plain, **settings), entrants=entrants, last_number=count)


def started(*arguments, **settings):
    """Each entrant's number is also their seed."""
    tournament = opened(*arguments, **settings)
    return rounds.started(tournament, {number: -number for number in tournament.entrants}, Random(0), 0)


def settled(tournament):
    return rounds.between_rounds(rounds.between_rounds(tournament, 0), 0)


def paired(tournament):
    tournament = rounds.between_rounds(tournament, 0)
    pairs = rounds.next_pairs(tournament)
    tables = [(pair, f"{len(tournament.rounds)}-{pair[0]}" if len(pair) == 2 else None) for pair in pairs]
    return rounds.with_round(tournament, tables, 0)


def finished(tournament, judge):
    """`judge` is given a match's entrants, and gives its winner, or None for a draw, or a `MatchEnd`."""
    ends = {}
    for pairing in tournament.unfinished:
        end = judge(*pairing.entrants)
        is_whole = isinstance(end, MatchEnd)
        ends[pairing.table] = end if is_whole else MatchEnd(end and pairing.entrants.index(end), "played")
    return settled(rounds.with_results(tournament, ends))


def played(tournament, *judges):
    """A round for each judge."""
    for judge in judges:
        tournament = finished(paired(tournament), judge)
    return tournament


def played_out(tournament, judge):
    while tournament.status != "over":
        tournament = played(tournament, judge)
    return tournament


def draw(*_):
    return None


def pairs_of(tournament, index=-1):
    return [tuple(sorted(pairing.entrants)) for pairing in tournament.rounds[index].pairings]
