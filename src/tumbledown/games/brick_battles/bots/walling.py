"""Where a bot puts a Defensive Wall or an Anywhere Wall."""

from collections.abc import Sequence
from typing import Final

from msgspec.structs import replace

from tumbledown.core.offers import Offer, is_offered
from tumbledown.games.brick_battles.actions import PlaceWall, SetDownWall
from tumbledown.games.brick_battles.battlefield import reach
from tumbledown.games.brick_battles.battlefield.field import Area, Square, forward
from tumbledown.games.brick_battles.battlefield.pieces import DefensiveWall
from tumbledown.games.brick_battles.battlefield.sizes import WALL_LENGTH
from tumbledown.games.brick_battles.battlefield.walls import wall_area
from tumbledown.games.brick_battles.bots import race
from tumbledown.games.brick_battles.bots.assessment import Assessment, Plan
from tumbledown.games.brick_battles.bots.setting_up import barricade

_DANGEROUS: Final = 0.08
# A barricade is made longer when a runner is this many rounds away, if that leaves this share of the threat.
_ROUNDS_AWAY: Final = 3
_THREAT_LEFT: Final = 0.9


def after_moving(assessment: Assessment) -> Plan | None:
    for plan in (_defensive_wall, _lengthen_barricade, _prop_plant, _block, _shelter):
        if found := plan(assessment):
            return found
    return None


def _lengthen_barricade(assessment: Assessment) -> Plan | None:
    """At the end that sends the enemy's runners furthest round."""
    offers, field = [offer for _, offer in assessment.offered(PlaceWall)], assessment.field
    if not offers or not assessment.skill.passes:
        return None
    if all(runner.is_crew or runner.rounds > _ROUNDS_AWAY for runner in assessment.armies[1].runners):
        return None
    row = barricade(field, assessment.side)[1][0].at[1]
    starts = [wall.area.x for wall in assessment.board.walls if wall.area.y == row]
    ends = [PlaceWall((x + aside, row), "x") for x in starts for aside in (-WALL_LENGTH, WALL_LENGTH)]
    runners = [figure for figure in assessment.theirs if figure.manning_since is None]

    def threat(squares: Sequence[Square]) -> float:
        return sum(0.7 ** race.moves_round_walls(assessment.view, figure, squares) for figure in runners)

    threats = {end: threat(wall_area(end.at, "x").squares) for end in ends if is_offered(end, offers)}
    best = min(threats, key=threats.__getitem__, default=None)
    return Plan(best, "barricade") if best and threats[best] < _THREAT_LEFT * threat(()) else None


def _prop_plant(assessment: Assessment) -> Plan | None:
    """One power plant that can't fall backwards is enough to keep the tower locked."""
    plants, board = assessment.plants_of(assessment.side), assessment.board
    if not assessment.skill.patient or any(race.is_propped(board, plant) for plant in plants):
        return None
    for action, offer in assessment.offered(PlaceWall):
        for plant in plants if action.along == "x" else ():
            at = plant.area.x + (plant.area.width - WALL_LENGTH) // 2, race.row_behind(plant)
            if at in offer.choices["at"]:
                return Plan(PlaceWall(at, "x"), "prop-plant")
    return None


def _defensive_wall(assessment: Assessment) -> Plan | None:
    for action, _ in assessment.offered(SetDownWall):
        figure = assessment.figures[action.figure]
        # Under version 1, anyone else might take the wall up again to move, and so on for ever.
        posted = figure.rank == "henchman" and figure.manning_since is not None
        staying = posted or figure.id not in assessment.view.yet_to_move or assessment.view.version > 1
        in_front = action.at == (figure.at[0], figure.at[1] + forward(figure.side))
        if staying and in_front and assessment.exposure(figure) > _DANGEROUS:
            return Plan(action, "set-down-wall")
    return None


def _block(assessment: Assessment) -> Plan | None:
    """The wall that shuts the way up for the most enemies, of those who could climb with their next move."""
    offers, field, board = list(assessment.offered(PlaceWall)), assessment.field, assessment.board
    if not offers or len(assessment.plants_of(assessment.side)) > 1:
        return None
    next_round = assessment.view.round + 1
    raiders = [(figure, reach.movement_item_of(figure, next_round)) for figure in assessment.theirs]
    raiders = [(figure, item) for figure, item in raiders if reach.way_up(field, board, figure, item)]

    def stopped(wall: PlaceWall) -> int:
        stand_in = DefensiveWall("", assessment.side, "", wall_area(wall.at, wall.along))
        after = replace(board, defensive_walls=(*board.defensive_walls, stand_in))
        return sum(not reach.way_up(field, after, figure, item) for figure, item in raiders)

    near = {at for figure, _ in raiders[:3] for at in Area(figure.at[0] - 3, figure.at[1] - 3, 5, 5).squares}
    walls = [replace(wall, at=at) for wall, offer in offers for at in offer.choices["at"] if at in near]
    best = max(walls, key=stopped, default=None)
    return Plan(best, "block") if best and stopped(best) else None


def _shelter(assessment: Assessment) -> Plan | None:
    """Behind a figure that is staying put, as a prop, or else in front of it. One is kept for a raider."""
    across = [offer for action, offer in assessment.offered(PlaceWall) if action.along == "x"]
    if not across:
        return None
    runs = any(runner.rounds <= 6 for runner in assessment.armies[1].runners)
    is_last = assessment.view.teams[assessment.side].stock.count("anywhere-wall") == 1
    if assessment.skill.patient and runs and is_last and len(assessment.theirs) > 2:
        return None
    staying = [
        f for f in assessment.ours if f.id in assessment.view.yet_to_move or not assessment.skill.patient
    ]
    for figure in sorted(staying, key=lambda f: -assessment.exposure(f) * assessment.worth(f)):
        for rows in (-1, 1):
            if at := _site(across[0], figure.at[0], figure.at[1] + rows * forward(figure.side)):
                return Plan(PlaceWall(at, "x"), "shelter" if rows > 0 else "prop")
    return None


def _site(offer: Offer, x: int, y: int) -> Square | None:
    return next((at for at in ((x - 1, y), (x - 2, y)) if at in offer.choices["at"]), None)
