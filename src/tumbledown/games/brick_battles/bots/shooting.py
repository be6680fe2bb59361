"""Which gun a bot fires, and at what."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import Final, NamedTuple

from msgspec.structs import replace

from tumbledown.games.brick_battles.actions import Fire, Give
from tumbledown.games.brick_battles.artillery import ballistics
from tumbledown.games.brick_battles.artillery.aiming import aim_at, at_rest, target_of
from tumbledown.games.brick_battles.artillery.line_of_fire import LineOfFire
from tumbledown.games.brick_battles.battlefield.pieces import Figure, PowerPlant
from tumbledown.games.brick_battles.bots import race, trials
from tumbledown.games.brick_battles.bots.assessment import Assessment, Plan
from tumbledown.games.brick_battles.power_ups import PowerUp
from tumbledown.games.brick_battles.view import Gun

# What a patient bot wants for a shot that would keep, in figures. In Movement a better one may yet come.
_WORTH_A_CANNON: Final = {"attacking": 0.65, "movement": 1.6}
_WORTH_AN_EXTRA: Final = 1.7  # times a usual shot's chance
_SHOTS_WEIGHED: Final = 3

_line = lru_cache(maxsize=256)(LineOfFire)


class Shot(NamedTuple):
    """`gain` is what it should take, and `share` the part of that from its own target."""

    gain: float
    fire: Fire
    piece: Figure | PowerPlant
    share: float


def fire(assessment: Assessment) -> list[Plan]:
    """Launchers first, since a turret would forfeit them. An extra strike goes to the best-placed gun."""
    guns = {gun.id: gun for gun in assessment.view.guns}
    ready = [guns[action.gun] for action, _ in assessment.offered(Fire)]
    for gun in (gun for gun in ready if gun.kind == "cannon"):
        shots = shots_of(assessment, gun)
        if _cannon_is_due(assessment, shots[0]) or assessment.exposure(assessment.figures[gun.id]) > 0.6:
            return _plans(assessment, gun, shots)
    for gun in (gun for gun in ready if gun.kind != "cannon" and gun.status == "ready"):
        return _plans(assessment, gun, shots_of(assessment, gun))
    if gift := _give_cannon(assessment):
        return [gift]
    if extras := [(gun, shots_of(assessment, gun)) for gun in ready if gun.status == "extra"]:
        gun, shots = max(extras, key=lambda extra: extra[1][0].gain)
        least = _WORTH_AN_EXTRA * assessment.rates.runs[-1] * _thrift(assessment, "extra-strike")
        if shots[0].gain >= least:
            return _plans(assessment, gun, shots)
    return []


def shots_of(assessment: Assessment, gun: Gun, pieces: Sequence[Figure | PowerPlant] = ()) -> list[Shot]:
    """The best few, best first. A shot that misses its target may find another piece in line with it."""
    gun, cover, skill = at_rest(gun), assessment.cover, assessment.skill
    pieces = pieces or [*assessment.theirs, *assessment.plants_of(1 - assessment.side)]
    stakes = [(piece, assessment.worth(piece)) for piece in pieces]
    stakes += [(plant, -assessment.worth(plant)) for plant in assessment.plants_of(assessment.side)]
    stakes += [
        (f, -assessment.worth(f))
        for f in assessment.ours
        if assessment.rules.friendly_fire and f.id != gun.id
    ]
    lines = [(piece, worth, _line(gun, target_of(piece), cover)) for piece, worth in stakes]
    shots = []
    for piece, worth, line in lines[: len(pieces)]:
        chance, shot = aim_at(gun, line.target, cover, rolling=skill.rolling)
        speed = ballistics.speed_of(gun, shot.power)
        beside = [
            (other_worth * other.along(shot.elevation, speed), other)
            for _, other_worth, other in lines
            if other is not line and other.distance > 2 and other.across(shot.heading) > 0.02
        ]
        gain = own = chance * worth
        if beside:
            gain += sum(stake * other.across(shot.heading) for stake, other in beside)
        if beside and skill.passes and not line.crusher:
            beside.append((own / max(line.across(line.heading), 1e-9), line))
            for _, toward in beside[:-1]:
                heading = (
                    round(line.heading + 0.4 * ((toward.heading - line.heading + 180) % 360 - 180), 2) % 360
                )
                if (between := sum(stake * other.across(heading) for stake, other in beside)) > gain:
                    gain, shot = between, replace(shot, heading=heading)
        shots.append(Shot(gain * math.exp(2 * assessment.whim()), shot, piece, own / max(gain, 1e-9)))
    return sorted(shots, key=lambda shot: -shot.gain)[:_SHOTS_WEIGHED]


def _cannon_is_due(assessment: Assessment, shot: Shot) -> bool:
    phase = assessment.view.phase
    return shot.gain >= _WORTH_A_CANNON[phase] * (
        _thrift(assessment, "cannon") if phase == "attacking" else 1
    )


def _thrift(assessment: Assessment, item: PowerUp) -> float:
    """The share of its worth for which a shot is kept: less with plenty, and none with only crews left."""
    is_standoff = all(runner.is_crew for army in assessment.armies for runner in army.runners)
    if not assessment.skill.patient or is_standoff:
        return 0
    return 0.5 if assessment.view.teams[assessment.side].stock.count(item) > 2 else 1


def _give_cannon(assessment: Assessment) -> Plan | None:
    """It is safest in the stock, so it is handed out only to be fired at once."""
    shots = []
    for action, offer in assessment.offered(Give):
        for name in offer.choices["figure"] if action.item == "cannon" else ():
            figure, field = assessment.figures[name], assessment.field
            slowest, fastest = ballistics.speeds_of(field, ballistics.CANNON_LEAST_SPEED)
            muzzle = ballistics.muzzle_of(field, "cannon", figure.at)
            gun = replace(assessment.view.guns[0], id=name, muzzle=muzzle, slowest=slowest, fastest=fastest)
            near = sorted(assessment.theirs, key=lambda other: math.dist(other.at, figure.at))[:2]
            plants = [p for p in assessment.plants_of(1 - figure.side) if p.area.distance(figure.at) < 20]
            shots.append(shots_of(assessment, gun, [*near, *plants])[0])
    best = max(shots, key=lambda shot: shot.gain, default=None)
    return (
        Plan(Give("cannon", best.fire.gun), "give-cannon")
        if best and _cannon_is_due(assessment, best)
        else None
    )


def _plans(assessment: Assessment, gun: Gun, shots: list[Shot]) -> list[Plan]:
    """While the budget lasts, the best shot by ballistics is tried in the physics, and may lose its place."""
    budget, tried = assessment.skill.trials, set()
    while budget > 0 and len(shots) > 1 and (best := shots[0]).piece.id not in tried:
        line = _line(at_rest(gun), target_of(best.piece), assessment.cover)
        factor, spent = trials.correction(assessment, line, best.fire, min(budget, trials.MOST_FOR_A_SHOT))
        budget -= spent
        tried.add(best.piece.id)
        shots[0] = best._replace(gain=best.gain * (1 + min(best.share, 1) * (factor - 1)))
        shots.sort(key=lambda shot: -shot.gain)
    return [
        Plan(_by_eye(assessment, shot.fire), _reason(assessment, shot), shots[0].gain - shot.gain)
        for shot in shots
    ]


def _reason(assessment: Assessment, shot: Shot) -> str:
    piece = shot.piece
    if isinstance(piece, PowerPlant):
        return "fire-last-plant" if len(assessment.plants_of(piece.side)) == 1 else "fire-plant"
    if len(assessment.theirs) == 1:
        return "fire-last-figure"
    if race.moves_to_climb(assessment.field, piece) <= 2:
        return "fire-raider"
    if shot.share < 0.7:
        return "fire-group"
    if piece.manning_since is not None:
        return "fire-crew"
    return "fire-holder" if piece.holds in ("bomb", "wrench", "cannon") else "fire-easiest"


def _by_eye(assessment: Assessment, shot: Fire) -> Fire:
    error, rng, arcs = assessment.skill.aim_error, assessment.rng, ballistics.ELEVATION
    elevation = min(max(rng.gauss(shot.elevation, error), arcs.low), arcs.high)
    return Fire(shot.gun, round(rng.gauss(shot.heading, error), 2) % 360, round(elevation, 2), shot.power)
