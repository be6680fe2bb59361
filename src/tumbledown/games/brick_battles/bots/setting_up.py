"""Where a searching bot puts each piece of its set-up."""

from collections.abc import Sequence
from typing import Final

from msgspec.structs import replace

from tumbledown.games.brick_battles.actions import PlacePowerUp, PlaceTurret, PlaceWall
from tumbledown.games.brick_battles.battlefield.field import Square, forward
from tumbledown.games.brick_battles.bots import routes
from tumbledown.games.brick_battles.bots.assessment import Assessment, Plan
from tumbledown.games.brick_battles.power_ups import PowerUp
from tumbledown.games.brick_battles.rules.building import nearest

# The soldiers fetch these, one each.
_FETCHED: Final[tuple[PowerUp, ...]] = ("shield", "bomb", "wrench", "defensive-wall")


def place(assessment: Assessment) -> Plan | None:
    """None if all that is left has nowhere to go."""
    camp, ahead = assessment.field.camps[assessment.side], forward(assessment.side)
    (left, row), (right, _) = camp.starting_blocks[0], camp.starting_blocks[5]
    # As far aside as a henchman can go in one move, past the end of a wall behind the turret.
    posts = [(left - 3, row + 2 * ahead), (right + 3, row + 2 * ahead)]
    for turret, offer in assessment.offered(PlaceTurret):
        at = next((at for at in posts if at in offer.choices["at"]), turret.at)
        return Plan(PlaceTurret(at), "place-turret")
    for wall, offer in assessment.offered(PlaceWall):
        if wall.along == "x":
            return _wall(assessment, wall, offer.choices["at"])
    for action, offer in assessment.offered(PlacePowerUp):
        if action.item in _FETCHED:
            return Plan(replace(action, at=_on_the_way(assessment, offer.choices["at"])), "place-on-the-way")
        if action.item == "trident":
            river = assessment.field.river
            bank = assessment.field.width // 2, river.y + river.depth if assessment.side else river.y - 1
            return Plan(replace(action, at=nearest(offer.choices["at"], bank)), "place-trident")
        return Plan(action, "place-power-up")
    return None


def _wall(assessment: Assessment, suggested: PlaceWall, sites: Sequence[Square]) -> Plan:
    """Behind each turret first, where it helps the crew most. All reach away from the middle."""
    ahead, middle = forward(assessment.side), assessment.field.width / 2
    turrets = [turret.at for turret in assessment.board.turrets if turret.side == assessment.side]
    for rows, reason in (-1, "prop"), (1, "shelter"):
        for x, y in turrets:
            if (at := (x - 3 if x < middle else x, y + rows * ahead)) in sites:
                return Plan(PlaceWall(at, "x"), reason)
    return Plan(suggested, "place-wall")


def _on_the_way(assessment: Assessment, squares: Sequence[Square]) -> Square:
    """Where a soldier ends a whole move on its way to the enemy's tower, clear of the other power-ups."""
    soldiers = [figure for figure in assessment.ours if figure.rank == "soldier"] or assessment.ours
    field, pace = assessment.field, soldiers[0].allowance
    others = [pickup.at for pickup in assessment.board.pickups if pickup.item in _FETCHED]
    onward, crow = assessment.moves_to(soldiers[0], None)
    starts = tuple(figure.at for figure in soldiers)
    there = routes.moves_to(field, assessment.barred, pace, starts, False)

    def cost(square: Square) -> float:
        place = assessment.place(square)
        crowding = sum(max(3 - abs(square[0] - x), 0) * (abs(square[1] - y) < pace) for x, y in others)
        return float(1.15 * there[place] + 0.5 * (onward[place] + crow[place]) + 0.06 * crowding)

    return min(squares, key=cost)
