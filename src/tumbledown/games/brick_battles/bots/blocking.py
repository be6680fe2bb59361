"""Standing in the way of an enemy who is about to climb the tower."""

from msgspec.structs import replace

from tumbledown.games.brick_battles.actions import Move
from tumbledown.games.brick_battles.battlefield import reach
from tumbledown.games.brick_battles.battlefield.field import Square
from tumbledown.games.brick_battles.battlefield.pieces import Figure
from tumbledown.games.brick_battles.bots.assessment import Assessment, Plan


def step_in(assessment: Assessment) -> Plan | None:
    """A move after which no enemy can climb. A crew leaves its turret only if nobody else can do it."""
    if not (ways := _ways_up(assessment, None, None)):
        return None
    (x, y), foot = ways[0]
    line = [(x + dx, y + dy) for dx, dy in reach.crossed((foot[0] - x, foot[1] - y))]
    offers = [(assessment.figures[action.figure], offer) for action, offer in assessment.offered(Move)]
    for figure, offer in sorted(offers, key=lambda pair: pair[0].manning_since is not None):
        for square in line:
            if square in offer.choices["to"] and not _ways_up(assessment, figure, square):
                return Plan(Move(figure.id, square), "step-in")
    return None


def is_blocking(assessment: Assessment, figure: Figure) -> bool:
    tower = assessment.field.camps[figure.side].tower
    return (
        tower.distance(figure.at) <= reach.CLIMB
        and bool(_ways_up(assessment, figure, None))
        and not _ways_up(assessment, None, None)
    )


def _ways_up(assessment: Assessment, moved: Figure | None, to: Square | None) -> list[tuple[Square, Square]]:
    """Each climber's square and its way up, with one of our figures moved to a square or off the field."""
    if assessment.plants_of(assessment.side):
        return []
    figures = [figure for figure in assessment.board.figures if figure is not moved]
    board = replace(assessment.board, figures=(*figures, *([replace(moved, at=to)] if moved and to else [])))
    return [
        (enemy.at, foot)
        for enemy in assessment.theirs
        if (
            foot := reach.way_up(
                assessment.field, board, enemy, reach.movement_item_of(enemy, assessment.view.round + 1)
            )
        )
    ]
