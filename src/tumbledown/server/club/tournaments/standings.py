"""Each entrant's place. Those whom nothing tells apart share one."""

from collections import Counter
from itertools import groupby

from tumbledown.server.club.tournaments import knockout, swiss
from tumbledown.server.club.tournaments.scores import scores_of
from tumbledown.server.club.tournaments.state import Tournament
from tumbledown.server.protocol.tournaments import Placing


def standings(tournament: Tournament) -> list[Placing]:
    """The best first, and without names. A knockout ranks by the stage that each has reached."""
    scores = scores_of(tournament)
    is_swiss = tournament.settings.system == "swiss"
    tie_breaks = {number: swiss.tie_breaks(number, scores) if is_swiss else () for number in scores}
    stages = Counter(number for lines in knockout.shown_bracket(tournament) for number in lines)

    def merit(number: int) -> tuple[float, ...]:
        return (scores[number].points, *tie_breaks[number]) if is_swiss else (stages[number],)

    rows: list[Placing] = []
    for _, equals in groupby(sorted(tournament.seeds or tournament.entrants, key=merit, reverse=True), merit):
        place = len(rows) + 1
        rows += (
            Placing(
                number,
                place,
                scores[number].points,
                bot=tournament.entrants[number].bot,
                absence=tournament.entrants[number].absence,
                tie_breaks=tie_breaks[number],
            )
            for number in equals
        )
    return rows
