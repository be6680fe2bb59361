"""Who loses at an arranged table for not playing, and when."""

import time
from collections.abc import Mapping
from typing import Final

from tumbledown.core.actions import AbandonMatch, Forfeit, ForfeitCause
from tumbledown.core.game import side_of
from tumbledown.match.in_play import MatchInPlay
from tumbledown.match.match import Match
from tumbledown.server.limits import DAY
from tumbledown.server.seating import Seating
from tumbledown.server.tables.guests import Guests

TIMEOUTS_TO_LOSE: Final = 3
# Someone who was away for less of the turn that ran out may only have lost their connection.
_AWAY_SHARE: Final = 1 / 3


def ending_for(causes: Mapping[int, ForfeitCause]) -> Forfeit | AbandonMatch | None:
    """Given the seats at fault. If both sides are, neither wins."""
    if len({side_of(seat) for seat in causes}) == 2:
        return AbandonMatch()
    return next((Forfeit(seat, cause) for seat, cause in causes.items()), None)


def awaited_people(match: Match, seating: Seating) -> list[int]:
    return [seat for seat in match.to_act if seat >= 0 and not seating.seats[seat].bot]


def ending_at_timeout(
    in_play: MatchInPlay, seating: Seating, guests: Guests
) -> Forfeit | AbandonMatch | None:
    """None if the turn only ends, as at any table."""
    match, causes = in_play.match, dict[int, ForfeitCause]()
    for side in (0, 1):
        seats = [seat for seat in awaited_people(match, seating) if side_of(seat) == side]
        if seats and all(guests.seconds_away(seat) >= match.turn_seconds * _AWAY_SHARE for seat in seats):
            causes[seats[0]] = "left"
        elif seats and in_play.timeouts[side] + 1 >= TIMEOUTS_TO_LOSE:
            causes[seats[0]] = "late"
    return ending_for(causes)


def next_due_at(seating: Seating) -> float | None:
    return time.time() + seating.terms.days * DAY if seating.terms and seating.terms.days else None


def due_at_after(in_play: MatchInPlay, match: Match, seating: Seating, due_at: float | None) -> float | None:
    """A slow game's days start again with each turn, and whenever someone new must act."""
    if match.result:
        return None
    is_new = in_play.pending.is_new_turn(match) or not set(match.to_act) <= set(in_play.match.to_act)
    return next_due_at(seating) if is_new or due_at is None else due_at
