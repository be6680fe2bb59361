"""Where a searching bot puts each piece of its set-up."""

from collections.abc import Sequence
from typing import Final

from msgspec.structs import replace

from tumbledown.games.brick_battles.actions import PlacePowerUp, PlaceTurret, PlaceWall
from tumbledown.games.brick_battles.battlefield.field import Field, Square, forward
from tumbledown.games.brick_battles.battlefield.sizes import WALL_LENGTH
from tumbledown.games.brick_battles.bots import routes
from tumbledown.games.brick_battles.bots.assessment import Assessment, Plan
from tumbledown.games.brick_battles.power_ups import PowerUp
from tumbledown.games.brick_battles.rules.building import nearest

# The soldiers fetch these, one each. The lower the number, the further on it lies. A Bomb is fetched last,
# so that the enemy has the least time to shoot its holder.
_NEARNESS: Final[dict[PowerUp, float]] = {
    "shield": 1.15,
    "bomb": 0.65,
    "wrench": 1.15,
    "defensive-wall": 1.15,
}


def place(assessment: Assessment) -> Plan | None:
    """None if all that is left has nowhere to go."""
    turrets, walls = barricade(assessment.field, assessment.side)
    for turret, offer in assessment.offered(PlaceTurret):
        return Plan(next(filter(offer.allows, turrets), turret), "place-turret")
    for wall, offer in assessment.offered(PlaceWall):
        if part := next(filter(offer.allows, walls), None):
            return Plan(part, "barricade")
        return Plan(wall, "place-wall")
    for action, offer in assessment.offered(PlacePowerUp):
        if action.item in _NEARNESS:
            at = _on_the_way(assessment, offer.choices["at"], _NEARNESS[action.item])
            return Plan(replace(action, at=at), "place-on-the-way")
        if action.item == "trident":
            river = assessment.field.river
            bank = assessment.field.width // 2, river.y + river.depth if assessment.side else river.y - 1
            return Plan(replace(action, at=nearest(offer.choices["at"], bank)), "place-trident")
        return Plan(action, "place-power-up")
    return None


def barricade(field: Field, side: int) -> tuple[list[PlaceTurret], list[PlaceWall]]:
    """A row of walls in front of the tower, with a turret in each gap. The crews then close it."""
    left, row = field.camps[side].starting_blocks[0]
    row += 2 * forward(side)
    gaps = [left, left + WALL_LENGTH + 1]
    starts = [left - WALL_LENGTH, *(x + 1 for x in gaps)]
    return [PlaceTurret((x, row)) for x in gaps], [PlaceWall((x, row), "x") for x in starts]


def _on_the_way(assessment: Assessment, squares: Sequence[Square], nearness: float) -> Square:
    """Where a soldier ends a whole move on its way to the enemy's tower, clear of the other power-ups."""
    soldiers = [figure for figure in assessment.ours if figure.rank == "soldier"] or assessment.ours
    field, pace = assessment.field, soldiers[0].allowance
    others = [pickup.at for pickup in assessment.board.pickups if pickup.item in _NEARNESS]
    onward, crow = assessment.moves_to(soldiers[0], None)
    starts = tuple(figure.at for figure in soldiers)
    there = routes.moves_to(field, assessment.barred, pace, starts, False)

    def cost(square: Square) -> float:
        place = assessment.place(square)
        crowding = sum(max(3 - abs(square[0] - x), 0) * (abs(square[1] - y) < pace) for x, y in others)
        return float(nearness * there[place] + 0.5 * (onward[place] + crow[place]) + 0.06 * crowding)

    return min(squares, key=cost)
