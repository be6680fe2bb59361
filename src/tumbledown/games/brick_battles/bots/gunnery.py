"""Which gun a bot fires, and at what."""

import math
from typing import Final

from tumbledown.games.brick_battles.actions import Fire
from tumbledown.games.brick_battles.artillery.aiming import aim_at, target_of
from tumbledown.games.brick_battles.artillery.ballistics import ELEVATION
from tumbledown.games.brick_battles.bots.situation import Situation
from tumbledown.games.brick_battles.field import centre_of
from tumbledown.games.brick_battles.pieces import Figure, PowerPlant
from tumbledown.games.brick_battles.view import Gun

# A Cannon has one shot, and its holder is walking toward better ones.
_WORTH_A_CANNON: Final = 0.4
_CLOSE: Final = 4.0  # centimetres


def fire(situation: Situation) -> Fire | None:
    """Launchers first, since a turret would forfeit them. An extra strike goes to the best-placed gun."""
    if situation.view.phase != "attacking":
        return None
    guns = {gun.id: gun for gun in situation.view.guns}
    extras = []
    for action, _ in situation.offered(Fire):
        gun = guns[action.gun]
        gain, shot = _best_shot(situation, gun)
        if gun.status == "extra":
            extras.append((gain, shot))
        elif gun.kind != "cannon" or not situation.style.patient or _cannon_is_due(situation, gun, gain):
            return _by_eye(situation, shot)
    return _by_eye(situation, max(extras, key=lambda extra: extra[0])[1]) if extras else None


def _best_shot(situation: Situation, gun: Gun) -> tuple[float, Fire]:
    pieces: list[Figure | PowerPlant] = [*situation.theirs, *situation.plants_of(1 - situation.side)]
    shots = []
    for piece in pieces:
        target = target_of(piece)
        aim = aim_at(gun, target, situation.cover)
        # A near miss may find whoever stands beside the target.
        beside = [
            figure
            for figure in situation.board.figures
            if figure is not piece and math.dist(centre_of(figure.at), (target.x, target.y)) < _CLOSE
        ]
        stray = sum(1 if f.side != gun.side else -situation.rules.friendly_fire for f in beside)
        shots.append(
            (aim.chance * (situation.worth(piece) + 0.4 * stray) * math.exp(2 * situation.whim()), aim.fire)
        )
    return max(shots, key=lambda shot: shot[0])


def _cannon_is_due(situation: Situation, gun: Gun, gain: float) -> bool:
    holder = situation.figures[gun.id]
    return gain >= _WORTH_A_CANNON or holder.manning_since is not None or situation.exposure(holder) > 0.5


def _by_eye(situation: Situation, shot: Fire) -> Fire:
    error, rng = situation.style.aim_error, situation.rng
    elevation = min(max(rng.gauss(shot.elevation, error), ELEVATION.low), ELEVATION.high)
    return Fire(shot.gun, round(rng.gauss(shot.heading, error), 2) % 360, round(elevation, 2), shot.power)
