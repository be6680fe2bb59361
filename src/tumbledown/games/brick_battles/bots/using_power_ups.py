"""When a bot uses the power-ups that come before its moves."""

from typing import Final

import numpy as np
from msgspec.structs import replace

from tumbledown.games.brick_battles import actions as a
from tumbledown.games.brick_battles.battlefield import reach
from tumbledown.games.brick_battles.battlefield.field import Square, forward
from tumbledown.games.brick_battles.battlefield.ground import under
from tumbledown.games.brick_battles.battlefield.pieces import Figure
from tumbledown.games.brick_battles.battlefield.water import far_banks
from tumbledown.games.brick_battles.bots import race
from tumbledown.games.brick_battles.bots.assessment import ITEM_WORTH, Assessment, Plan
from tumbledown.games.brick_battles.bots.bombing import average_throw
from tumbledown.games.brick_battles.power_ups import PowerUp
from tumbledown.games.brick_battles.rules.bomb import blast

_WORTH_A_BOMB: Final = 0.3


def before_moving(assessment: Assessment) -> Plan | None:
    for plan in (_throw, _light, _swap, _give, _pickaxe, _wrench):
        if found := plan(assessment):
            return found
    return None


def _blast_worth(assessment: Assessment, thrower: Figure, at: Square) -> float:
    found, board = blast(assessment.board, thrower.id, at), assessment.board
    losses = [(figure.side, assessment.worth(figure)) for figure in found.lost]
    shielded = [assessment.figures[name] for name, why in found.spared.items() if why == "shield"]
    losses += [(figure.side, assessment.worth(figure)) for figure in shielded]
    losses += [(p.side, assessment.worth(p)) for p in board.power_plants if p.id in found.structures]
    losses += [(t.side, 0.3) for t in board.turrets if t.id in found.structures]
    return sum(-worth if side == assessment.side else worth for side, worth in losses)


def _throw(assessment: Assessment) -> Plan | None:
    for _, offer in assessment.offered(a.ThrowBomb):
        assert assessment.view.lit_bomb
        thrower = assessment.figures[assessment.view.lit_bomb.figure]
        at = max(offer.choices["at"], key=lambda at: _blast_worth(assessment, thrower, at))
        return Plan(a.ThrowBomb(at), "throw-bomb")
    return None


def _light(assessment: Assessment) -> Plan | None:
    """Once the thrower has got as near as it will this turn, if the average roll does enough harm."""
    for action, _ in assessment.offered(a.LightBomb):
        thrower = assessment.figures[action.figure]
        squares = [thrower.at]
        if thrower.id in assessment.view.yet_to_move and thrower.manning_since is None:
            squares += reach.destinations(assessment.field, assessment.board, thrower, None)
        throws = average_throw(assessment, thrower, np.array([assessment.place(at) for at in squares]))
        if throws[0] >= max(_WORTH_A_BOMB, 0.8 * throws.max()):
            return Plan(action, "light-bomb")
    return None


def _swap(assessment: Assessment) -> Plan | None:
    for action, _ in assessment.offered(a.Swap):
        figure = assessment.figures[action.figure]
        item = next(pickup.item for pickup in assessment.board.pickups if pickup.at == figure.at)
        if ITEM_WORTH[item] > ITEM_WORTH[figure.holds]:
            return Plan(action, "swap")
    return None


def _give(assessment: Assessment) -> Plan | None:
    """Boots and a Boat go to a figure that they take further right now. One pair of Boots is kept for the
    last move, so that it goes to a runner who has lived to make it.
    """
    field, board, is_open = assessment.field, assessment.board, not assessment.plants_of(1 - assessment.side)
    for action, offer in assessment.offered(a.Give):
        if action.item == "cannon":
            continue
        able = [assessment.figures[name] for name in offer.choices["figure"]]
        able = [f for f in able if f.id in assessment.view.yet_to_move and f.manning_since is None]
        for figure in able:
            if is_open and reach.way_up(field, board, figure, action.item):
                return Plan(a.Give(action.item, figure.id), "give-to-climb")
        has_spare = assessment.view.teams[assessment.side].stock.count("boots") > 1
        is_due = has_spare or (is_open and len(able) == 1)
        if action.item == "boots" and assessment.skill.patient and not is_due:
            continue
        for figure in sorted(able, key=lambda f: race.moves_to_climb(field, f)):
            if action.item == "boat" and not far_banks(field, figure.at, figure.side):
                continue
            if _fewest_moves(assessment, figure, action.item) < _fewest_moves(assessment, figure, None) - 0.3:
                return Plan(a.Give(action.item, figure.id), "give-to-run")
    return None


def _fewest_moves(assessment: Assessment, figure: Figure, item: PowerUp | None) -> float:
    squares = [figure.at, *reach.destinations(assessment.field, assessment.board, figure, item)]
    whole, crow = assessment.moves_to(figure, None)
    return float((whole + crow)[[assessment.place(square) for square in squares]].min()) / 2


def _pickaxe(assessment: Assessment) -> Plan | None:
    """On an enemy's cover, or on debris that lies in the holder's way."""
    board = assessment.board
    areas = {wall.id: wall.area for wall in board.walls if wall.side != assessment.side}
    areas |= {panel.id: panel.area for panel in board.defensive_walls if panel.side != assessment.side}
    for action, offer in assessment.offered(a.SwingPickaxe):
        holder = assessment.figures[action.figure]
        for name in offer.choices["target"]:
            if name in areas:
                return Plan(a.SwingPickaxe(holder.id, name), "pickaxe-wall")
            brick = next((brick for brick in board.bricks if brick.id == name), None)
            if brick and _is_ahead(holder, under(brick), 4):
                return Plan(a.SwingPickaxe(holder.id, name), "pickaxe-debris")
    return None


def _wrench(assessment: Assessment) -> Plan | None:
    """Kept for a power plant or turret. The jobs left over mend walls and clear the runners' way."""
    board, side = assessment.board, assessment.side
    plants = [
        plant.id for plant in board.power_plants if plant.side == side and assessment.rules.power_plants
    ]
    turrets = [turret.id for turret in board.turrets if turret.side == side]
    walls = [wall.id for wall in board.walls if wall.side == side]
    for action, offer in assessment.offered(a.Repair):
        holder = assessment.figures[action.figure]
        is_near = any(runner.rounds <= 1 for runner in assessment.armies[1].runners)
        urgent = is_near or assessment.exposure(holder) > (0.7 if assessment.plants_of(side) else 0.3)
        eager = holder.jobs_done or not assessment.skill.patient
        for name in [*plants * bool(urgent or eager), *turrets, *walls * bool(eager)]:
            if name in offer.choices["target"]:
                kind = "plant" if name in plants else "turret" if name in turrets else "wall"
                return Plan(a.Repair(holder.id, name), f"repair-{kind}")
    for job, offer in assessment.offered(a.Clear):
        if assessment.figures[job.figure].jobs_done or not assessment.skill.patient or not plants:
            for at in offer.choices["at"]:
                if any(
                    _is_ahead(figure, at, 1) for figure in assessment.ours if figure.manning_since is None
                ):
                    return Plan(replace(job, at=at), "clear")
    return None


def _is_ahead(figure: Figure, at: Square, aside: int) -> bool:
    return abs(at[0] - figure.at[0]) <= aside and 0 < (at[1] - figure.at[1]) * forward(figure.side) <= 8
