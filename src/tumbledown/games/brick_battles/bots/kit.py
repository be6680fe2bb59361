"""When a bot uses each power-up."""

import math
from typing import Final

from msgspec.structs import replace

from tumbledown.core.actions import Action
from tumbledown.games.brick_battles import actions as a
from tumbledown.games.brick_battles import outlook, reach
from tumbledown.games.brick_battles.bots.marching import ITEM_WORTH
from tumbledown.games.brick_battles.bots.situation import Situation
from tumbledown.games.brick_battles.field import Square, forward
from tumbledown.games.brick_battles.ground import under
from tumbledown.games.brick_battles.pieces import Figure
from tumbledown.games.brick_battles.power_ups import BLAST_RADIUS
from tumbledown.games.brick_battles.rules.bomb import blast, landings

_WORTH_A_BOMB: Final = 0.7
_DANGEROUS: Final = 0.15


def before_moving(situation: Situation) -> Action | None:
    for plan in (_throw, _light, _swap, _give, _pickaxe, _wrench):
        if action := plan(situation):
            return action
    return None


def after_moving(situation: Situation) -> Action | None:
    return _defensive_wall(situation) or _anywhere_wall(situation)


def _blast_worth(situation: Situation, thrower: Figure, at: Square) -> float:
    found, board = blast(situation.board, thrower.id, at), situation.board
    losses = [(figure.side, situation.worth(figure)) for figure in found.lost]
    losses += [(p.side, situation.worth(p)) for p in board.power_plants if p.id in found.structures]
    losses += [(t.side, 0.3) for t in board.turrets if t.id in found.structures]
    return sum(-worth if side == situation.side else worth for side, worth in losses)


def _throw(situation: Situation) -> Action | None:
    for _, offer in situation.offered(a.ThrowBomb):
        assert situation.view.lit_bomb
        thrower = situation.figures[situation.view.lit_bomb.figure]
        return a.ThrowBomb(max(offer.choices["at"], key=lambda at: _blast_worth(situation, thrower, at)))
    return None


def _light(situation: Situation) -> Action | None:
    """Once the thrower has got as near as it will this turn, if the average roll does enough harm."""
    for action, _ in situation.offered(a.LightBomb):
        thrower = situation.figures[action.figure]
        victims = [figure.at for figure in situation.theirs]
        victims += [
            square for plant in situation.plants_of(1 - thrower.side) for square in plant.area.squares
        ]
        nearest = min(math.dist(thrower.at, at) for at in victims)
        if nearest > BLAST_RADIUS + (1 if thrower.id in situation.view.yet_to_move else 4):
            continue
        gain = 0.0
        for roll in range(1, 7):
            ring = landings(situation.field, thrower.at, roll)[:: 1 + roll // 2]
            useful = [at for at in ring if any(math.dist(at, victim) <= BLAST_RADIUS for victim in victims)]
            gain += max((_blast_worth(situation, thrower, at) for at in useful), default=0) / 6
        if gain >= _WORTH_A_BOMB:
            return action
    return None


def _swap(situation: Situation) -> Action | None:
    for action, _ in situation.offered(a.Swap):
        figure = situation.figures[action.figure]
        item = next(pickup.item for pickup in situation.board.pickups if pickup.at == figure.at)
        if ITEM_WORTH[item] > ITEM_WORTH[figure.holds]:
            return action
    return None


def _give(situation: Situation) -> Action | None:
    """A Cannon goes to the front. Boots and a Boat go to a figure that they would take further right now."""
    for action, offer in situation.offered(a.Give):
        figures = [situation.figures[name] for name in offer.choices["figure"]]
        if action.item == "cannon":
            if situation.view.phase == "attacking":
                return a.Give("cannon", min(figures, key=lambda f: situation.to_tower.bricks_from(f.at)).id)
            continue
        for figure in sorted(figures, key=lambda f: outlook.moves_to_climb(situation.field, f)):
            if figure.id in situation.view.yet_to_move and figure.manning_since is None:
                if (
                    action.item == "boots"
                    and situation.style.patient
                    and situation.plants_of(1 - figure.side)
                ):
                    break
                if _furthest(situation, figure, action) < _furthest(situation, figure, None) - 0.5:
                    return a.Give(action.item, figure.id)
    return None


def _furthest(situation: Situation, figure: Figure, gift: a.Give | None) -> float:
    squares = reach.destinations(situation.field, situation.board, figure, gift.item if gift else None)
    return min(map(situation.to_tower.bricks_from, [figure.at, *squares]))


def _pickaxe(situation: Situation) -> Action | None:
    """On an enemy's cover, or on debris that lies in the holder's way."""
    board = situation.board
    areas = {wall.id: wall.area for wall in board.walls if wall.side != situation.side}
    areas |= {panel.id: panel.area for panel in board.defensive_walls if panel.side != situation.side}
    for action, offer in situation.offered(a.SwingPickaxe):
        holder = situation.figures[action.figure]
        for name in offer.choices["target"]:
            if name in areas:
                return a.SwingPickaxe(holder.id, name)
            brick = next((brick for brick in board.bricks if brick.id == name), None)
            if brick and _is_ahead(holder, under(brick), 4):
                return a.SwingPickaxe(holder.id, name)
    return None


def _wrench(situation: Situation) -> Action | None:
    """Kept for a power plant or turret. The jobs left over mend walls and clear the runners' way."""
    board, side = situation.board, situation.side
    plants = [plant.id for plant in board.power_plants if plant.side == side and situation.rules.power_plants]
    turrets = [turret.id for turret in board.turrets if turret.side == side]
    walls = [wall.id for wall in board.walls if wall.side == side]
    for action, offer in situation.offered(a.Repair):
        holder = situation.figures[action.figure]
        urgent = not situation.plants_of(side) or situation.exposure(holder) > 0.4
        eager = holder.jobs_done or not situation.style.patient
        for name in [*plants * bool(urgent or eager), *turrets, *walls * bool(eager)]:
            if name in offer.choices["target"]:
                return a.Repair(holder.id, name)
    for job, offer in situation.offered(a.Clear):
        if situation.figures[job.figure].jobs_done or not situation.style.patient or not plants:
            for at in offer.choices["at"]:
                if any(_is_ahead(figure, at, 1) for figure in situation.ours if figure.manning_since is None):
                    return replace(job, at=at)
    return None


def _is_ahead(figure: Figure, at: Square, aside: int) -> bool:
    return abs(at[0] - figure.at[0]) <= aside and 0 < (at[1] - figure.at[1]) * forward(figure.side) <= 8


def _defensive_wall(situation: Situation) -> Action | None:
    for action, _ in situation.offered(a.SetDownWall):
        figure = situation.figures[action.figure]
        # Anyone else might take the wall up again to move, and so on for ever.
        posted = figure.rank == "henchman" and figure.manning_since is not None
        staying = posted or figure.id not in situation.view.yet_to_move
        if staying and _is_ahead(figure, action.at, 0) and situation.exposure(figure) > _DANGEROUS:
            return action
    return None


def _anywhere_wall(situation: Situation) -> Action | None:
    """In the face of an enemy about to climb, or else in front of the figure most at risk."""
    for action, offer in situation.offered(a.PlaceWall):
        if action.along != "x":
            continue
        runners = [f for f in situation.theirs if outlook.moves_to_climb(situation.field, f) <= 1]
        at_risk = sorted(situation.ours, key=lambda f: -situation.exposure(f) * situation.worth(f))
        for figure in [*runners * (len(situation.plants_of(situation.side)) < 2), *at_risk]:
            x, y = figure.at
            for at in ((x - 1, y + forward(figure.side)), (x - 2, y + forward(figure.side))):
                if at in offer.choices["at"]:
                    return a.PlaceWall(at, "x")
    return None
