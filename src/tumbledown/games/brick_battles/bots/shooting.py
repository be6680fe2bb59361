"""Which gun a bot fires, and at what."""

import math
from typing import Final

from tumbledown.games.brick_battles.actions import Fire
from tumbledown.games.brick_battles.artillery.aiming import aim_at, target_of
from tumbledown.games.brick_battles.artillery.ballistics import ELEVATION
from tumbledown.games.brick_battles.battlefield.field import centre_of
from tumbledown.games.brick_battles.battlefield.pieces import Figure, PowerPlant
from tumbledown.games.brick_battles.bots.assessment import Assessment
from tumbledown.games.brick_battles.view import Gun

# A Cannon has one shot, and its holder is walking toward better ones.
_WORTH_A_CANNON: Final = 0.4
_CLOSE: Final = 4.0  # centimetres


def fire(assessment: Assessment) -> Fire | None:
    """Launchers first, since a turret would forfeit them. An extra strike goes to the best-placed gun."""
    if assessment.view.phase != "attacking":
        return None
    guns = {gun.id: gun for gun in assessment.view.guns}
    extras = []
    for action, _ in assessment.offered(Fire):
        gun = guns[action.gun]
        gain, shot = _best_shot(assessment, gun)
        if gun.status == "extra":
            extras.append((gain, shot))
        elif gun.kind != "cannon" or not assessment.style.patient or _cannon_is_due(assessment, gun, gain):
            return _by_eye(assessment, shot)
    return _by_eye(assessment, max(extras, key=lambda extra: extra[0])[1]) if extras else None


def _best_shot(assessment: Assessment, gun: Gun) -> tuple[float, Fire]:
    pieces: list[Figure | PowerPlant] = [*assessment.theirs, *assessment.plants_of(1 - assessment.side)]
    shots = []
    for piece in pieces:
        target = target_of(piece)
        aim = aim_at(gun, target, assessment.cover)
        # A near miss may find whoever stands beside the target.
        beside = [
            figure
            for figure in assessment.board.figures
            if figure is not piece and math.dist(centre_of(figure.at), (target.x, target.y)) < _CLOSE
        ]
        stray = sum(1 if f.side != gun.side else -assessment.rules.friendly_fire for f in beside)
        shots.append(
            (aim.chance * (assessment.worth(piece) + 0.4 * stray) * math.exp(2 * assessment.whim()), aim.fire)
        )
    return max(shots, key=lambda shot: shot[0])


def _cannon_is_due(assessment: Assessment, gun: Gun, gain: float) -> bool:
    holder = assessment.figures[gun.id]
    return gain >= _WORTH_A_CANNON or holder.manning_since is not None or assessment.exposure(holder) > 0.5


def _by_eye(assessment: Assessment, shot: Fire) -> Fire:
    error, rng = assessment.style.aim_error, assessment.rng
    elevation = min(max(rng.gauss(shot.elevation, error), ELEVATION.low), ELEVATION.high)
    return Fire(shot.gun, round(rng.gauss(shot.heading, error), 2) % 360, round(elevation, 2), shot.power)
