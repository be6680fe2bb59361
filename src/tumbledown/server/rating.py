"""Ratings, by OpenSkill's Plackett-Luce model, on a scale where a lead of 400 wins ten times to one."""

from collections.abc import Sequence
from statistics import mean
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

SETTLED_DEVIATION: Final = 150
SETTLED_OPPONENTS: Final = 3
# A win moves no rating if the winner is this far above the loser, and this many wins ahead of them.
CLEAR_GAP: Final = 200
CLEAR_LEAD: Final = 3

_BETA: Final = 123  # 400 / (ln 10 × √2)
_DRIFT: Final = 8  # a match adds this much doubt, since players change


class Standing(Struct, frozen=True):
    """A player's rating in one game. The defaults are a newcomer's."""

    rating: float = 1500
    deviation: float = 250
    games: int = 0
    opponents: int = 0

    @property
    def settled(self) -> bool:
        return self.deviation <= SETTLED_DEVIATION and self.opponents >= SETTLED_OPPONENTS


def bot_standing(rating: int) -> Standing:
    return Standing(rating, deviation=1)


def gap(winners: Sequence[Standing], losers: Sequence[Standing]) -> float:
    return mean(each.rating for each in winners) - mean(each.rating for each in losers)


def after_match(seats: Sequence[Standing], winner: int | None) -> list[Standing]:
    """The rating and deviation of each seat. Seats alternate between the sides, each rated as a team."""
    from openskill.models import PlackettLuce

    # The default gamma trusts each result so little that, in simulation, errors were half as large again.
    model = PlackettLuce(beta=_BETA, tau=_DRIFT, gamma=lambda *_: 1.0)
    teams = [[model.rating(each.rating, each.deviation) for each in seats[side::2]] for side in (0, 1)]
    rated = model.rate(teams, ranks=[float(winner == 1), float(winner == 0)])
    return [
        replace(each, rating=(new := rated[seat % 2][seat // 2]).mu, deviation=new.sigma)
        for seat, each in enumerate(seats)
    ]
