"""Which gun a bot fires, and at what."""

import math
from collections.abc import Sequence
from functools import lru_cache
from operator import itemgetter, mul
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
_WORTH_AN_EXTRA: Final = 1.8  # times a usual shot's chance
_SHOTS_WEIGHED: Final = 3
# What the search tries about a shot's heading and its speed, in units of their scatter.
_TURNS: Final = (0, -0.3, 0.3, -0.6, 0.6, -1, 1)
_SPEED_CHANGES: Final = (0, -0.7, 0.7, 1.5)
# Trials could put a shot ahead if it has this share of the best one's gain.
_CLOSE: Final = 0.7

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
    stakes = [(piece, assessment.stake(piece)) for piece in pieces]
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
            (other_worth, other)
            for _, other_worth, other in lines
            if other is not line and other.distance > 2 and other.across(shot.heading) > 0.02
        ]
        own = chance * worth
        gain = own + sum(
            w * other.along(shot.elevation, speed) * other.across(shot.heading) for w, other in beside
        )
        if beside and skill.patient and not line.crusher:
            gain, shot = _refined(gun, shot, [(worth, line), *beside])
        shots.append(Shot(gain * math.exp(2 * assessment.whim()), shot, piece, own / max(gain, 1e-9)))
    return sorted(shots, key=lambda shot: -shot.gain)[:_SHOTS_WEIGHED]


def _refined(gun: Gun, shot: Fire, stakes: list[tuple[float, LineOfFire]]) -> tuple[float, Fire]:
    """The most gain from a heading and a power near the shot's, for targets that stand in line."""
    headings = [round(shot.heading + turn * gun.scatter, 2) % 360 for turn in _TURNS]
    acrosses = [[line.across(heading) for _, line in stakes] for heading in headings]
    found = []
    for change in _SPEED_CHANGES:
        power = round(
            min(max(shot.power + change * gun.speed_scatter / (gun.fastest - gun.slowest), 0), 1), 4
        )
        alongs = [
            worth * line.along(shot.elevation, ballistics.speed_of(gun, power)) for worth, line in stakes
        ]
        found += [
            (sum(map(mul, alongs, row)), heading, power)
            for heading, row in zip(headings, acrosses, strict=True)
        ]
    gain, heading, power = max(found, key=itemgetter(0))
    return gain, replace(shot, heading=heading, power=power)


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
            launcher = next(gun for gun in assessment.view.guns if gun.side == figure.side)
            gun = replace(launcher, id=name, muzzle=muzzle, slowest=slowest, fastest=fastest)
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
    """While the budget lasts, a close choice is put to the physics."""
    budget, close = assessment.skill.trials, [shot for shot in shots if shot.gain > _CLOSE * shots[0].gain]
    for place, shot in enumerate(close if len(close) > 1 else ()):
        line = _line(at_rest(gun), target_of(shot.piece), assessment.cover)
        if budget >= trials.FOR_A_SHOT and (factor := trials.correction(assessment, line, shot.fire)):
            budget -= trials.FOR_A_SHOT
            shots[place] = shot._replace(gain=shot.gain * (1 + min(shot.share, 1) * (factor - 1)))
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
