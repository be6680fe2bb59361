"""When a bot uses each power-up."""

import math
from typing import Final

from msgspec.structs import replace

from tumbledown.core.actions import Action
from tumbledown.games.brick_battles import actions as a
from tumbledown.games.brick_battles.battlefield import reach
from tumbledown.games.brick_battles.battlefield.field import Square, forward
from tumbledown.games.brick_battles.battlefield.ground import under
from tumbledown.games.brick_battles.battlefield.pieces import Figure
from tumbledown.games.brick_battles.bots import estimate
from tumbledown.games.brick_battles.bots.assessment import Assessment
from tumbledown.games.brick_battles.bots.moving import ITEM_WORTH
from tumbledown.games.brick_battles.power_ups import BLAST_RADIUS
from tumbledown.games.brick_battles.rules.bomb import blast, landings

_WORTH_A_BOMB: Final = 0.7
_DANGEROUS: Final = 0.15


def before_moving(assessment: Assessment) -> Action | None:
    for plan in (_throw, _light, _swap, _give, _pickaxe, _wrench):
        if action := plan(assessment):
            return action
    return None


def after_moving(assessment: Assessment) -> Action | None:
    return _defensive_wall(assessment) or _anywhere_wall(assessment)


def _blast_worth(assessment: Assessment, thrower: Figure, at: Square) -> float:
    found, board = blast(assessment.board, thrower.id, at), assessment.board
    losses = [(figure.side, assessment.worth(figure)) for figure in found.lost]
    losses += [(p.side, assessment.worth(p)) for p in board.power_plants if p.id in found.structures]
    losses += [(t.side, 0.3) for t in board.turrets if t.id in found.structures]
    return sum(-worth if side == assessment.side else worth for side, worth in losses)


def _throw(assessment: Assessment) -> Action | None:
    for _, offer in assessment.offered(a.ThrowBomb):
        assert assessment.view.lit_bomb
        thrower = assessment.figures[assessment.view.lit_bomb.figure]
        return a.ThrowBomb(max(offer.choices["at"], key=lambda at: _blast_worth(assessment, thrower, at)))
    return None


def _light(assessment: Assessment) -> Action | None:
    """Once the thrower has got as near as it will this turn, if the average roll does enough harm."""
    for action, _ in assessment.offered(a.LightBomb):
        thrower = assessment.figures[action.figure]
        victims = [figure.at for figure in assessment.theirs]
        victims += [
            square for plant in assessment.plants_of(1 - thrower.side) for square in plant.area.squares
        ]
        nearest = min(math.dist(thrower.at, at) for at in victims)
        if nearest > BLAST_RADIUS + (1 if thrower.id in assessment.view.yet_to_move else 4):
            continue
        gain = 0.0
        for roll in range(1, 7):
            ring = landings(assessment.field, thrower.at, roll)[:: 1 + roll // 2]
            useful = [at for at in ring if any(math.dist(at, victim) <= BLAST_RADIUS for victim in victims)]
            gain += max((_blast_worth(assessment, thrower, at) for at in useful), default=0) / 6
        if gain >= _WORTH_A_BOMB:
            return action
    return None


def _swap(assessment: Assessment) -> Action | None:
    for action, _ in assessment.offered(a.Swap):
        figure = assessment.figures[action.figure]
        item = next(pickup.item for pickup in assessment.board.pickups if pickup.at == figure.at)
        if ITEM_WORTH[item] > ITEM_WORTH[figure.holds]:
            return action
    return None


def _give(assessment: Assessment) -> Action | None:
    """A Cannon goes to the front. Boots and a Boat go to a figure that they would take further right now."""
    for action, offer in assessment.offered(a.Give):
        figures = [assessment.figures[name] for name in offer.choices["figure"]]
        if action.item == "cannon":
            if assessment.view.phase == "attacking":
                return a.Give("cannon", min(figures, key=lambda f: assessment.to_tower.bricks_from(f.at)).id)
            continue
        for figure in sorted(figures, key=lambda f: estimate.moves_to_climb(assessment.field, f)):
            if figure.id in assessment.view.yet_to_move and figure.manning_since is None:
                if (
                    action.item == "boots"
                    and assessment.style.patient
                    and assessment.plants_of(1 - figure.side)
                ):
                    break
                if _furthest(assessment, figure, action) < _furthest(assessment, figure, None) - 0.5:
                    return a.Give(action.item, figure.id)
    return None


def _furthest(assessment: Assessment, figure: Figure, gift: a.Give | None) -> float:
    squares = reach.destinations(assessment.field, assessment.board, figure, gift.item if gift else None)
    return min(map(assessment.to_tower.bricks_from, [figure.at, *squares]))


def _pickaxe(assessment: Assessment) -> Action | None:
    """On an enemy's cover, or on debris that lies in the holder's way."""
    board = assessment.board
    areas = {wall.id: wall.area for wall in board.walls if wall.side != assessment.side}
    areas |= {panel.id: panel.area for panel in board.defensive_walls if panel.side != assessment.side}
    for action, offer in assessment.offered(a.SwingPickaxe):
        holder = assessment.figures[action.figure]
        for name in offer.choices["target"]:
            if name in areas:
                return a.SwingPickaxe(holder.id, name)
            brick = next((brick for brick in board.bricks if brick.id == name), None)
            if brick and _is_ahead(holder, under(brick), 4):
                return a.SwingPickaxe(holder.id, name)
    return None


def _wrench(assessment: Assessment) -> Action | None:
    """Kept for a power plant or turret. The jobs left over mend walls and clear the runners' way."""
    board, side = assessment.board, assessment.side
    plants = [
        plant.id for plant in board.power_plants if plant.side == side and assessment.rules.power_plants
    ]
    turrets = [turret.id for turret in board.turrets if turret.side == side]
    walls = [wall.id for wall in board.walls if wall.side == side]
    for action, offer in assessment.offered(a.Repair):
        holder = assessment.figures[action.figure]
        urgent = not assessment.plants_of(side) or assessment.exposure(holder) > 0.4
        eager = holder.jobs_done or not assessment.style.patient
        for name in [*plants * bool(urgent or eager), *turrets, *walls * bool(eager)]:
            if name in offer.choices["target"]:
                return a.Repair(holder.id, name)
    for job, offer in assessment.offered(a.Clear):
        if assessment.figures[job.figure].jobs_done or not assessment.style.patient or not plants:
            for at in offer.choices["at"]:
                if any(
                    _is_ahead(figure, at, 1) for figure in assessment.ours if figure.manning_since is None
                ):
                    return replace(job, at=at)
    return None


def _is_ahead(figure: Figure, at: Square, aside: int) -> bool:
    return abs(at[0] - figure.at[0]) <= aside and 0 < (at[1] - figure.at[1]) * forward(figure.side) <= 8


def _defensive_wall(assessment: Assessment) -> Action | None:
    for action, _ in assessment.offered(a.SetDownWall):
        figure = assessment.figures[action.figure]
        # Anyone else might take the wall up again to move, and so on for ever.
        posted = figure.rank == "henchman" and figure.manning_since is not None
        staying = posted or figure.id not in assessment.view.yet_to_move
        if staying and _is_ahead(figure, action.at, 0) and assessment.exposure(figure) > _DANGEROUS:
            return action
    return None


def _anywhere_wall(assessment: Assessment) -> Action | None:
    """In the face of an enemy about to climb, or else in front of the figure most at risk."""
    for action, offer in assessment.offered(a.PlaceWall):
        if action.along != "x":
            continue
        runners = [f for f in assessment.theirs if estimate.moves_to_climb(assessment.field, f) <= 1]
        at_risk = sorted(assessment.ours, key=lambda f: -assessment.exposure(f) * assessment.worth(f))
        for figure in [*runners * (len(assessment.plants_of(assessment.side)) < 2), *at_risk]:
            x, y = figure.at
            for at in ((x - 1, y + forward(figure.side)), (x - 2, y + forward(figure.side))):
                if at in offer.choices["at"]:
                    return a.PlaceWall(at, "x")
    return None
