"""A Brick Battles view, and the rules' answers to all that the page works out from one for itself."""

import math
from itertools import product
from random import Random
from statistics import stdev
from typing import Any

from msgspec.structs import replace

from tumbledown.core.chance import LiveChance
from tumbledown.games.brick_battles.actions import Fire, PlaceWall, QuickSetUp
from tumbledown.games.brick_battles.artillery import aiming, ballistics, scene
from tumbledown.games.brick_battles.artillery.questions import Shot
from tumbledown.games.brick_battles.battlefield.field import (
    BESIDE,
    Area,
    Square,
    centre_of,
    square_at,
    water_of,
)
from tumbledown.games.brick_battles.battlefield.pieces import Along, DefensiveWall, Wall
from tumbledown.games.brick_battles.battlefield.walls import bricks_of, wall_area
from tumbledown.games.brick_battles.game import BrickBattles
from tumbledown.games.brick_battles.house_rules import BrickBattlesRules
from tumbledown.games.brick_battles.maps import load_map
from tumbledown.games.brick_battles.rules.defensive_wall import area_beside
from tumbledown.games.brick_battles.view import BrickBattlesView, Gun
from tumbledown.match.names import seat_names
from tumbledown.physics import GRAVITY, Body, Box, Vector

HOLDER = (3, 9)
ALONG: tuple[Along, ...] = ("x", "y")
SCATTERED_SHOTS = 400
TABLES: list[list[str | None]] = [
    [None, "casual"],
    ["expert", "expert"],
    ["casual", None, "casual", "casual"],
]


def cases() -> dict[str, Any]:
    view = _view()
    field = view.field
    aims = [Fire(gun.id, *aim) for gun in view.guns for aim in _aims(gun.side)]
    return {
        "view": view,
        "squares": [
            {"square": square, "centre": centre_of(square), "water": field.is_water(square)}
            for square in product((0, field.width - 1), range(field.length))
        ],
        "drawn": _drawn(),
        "points": [
            {"point": at, "square": square_at(*at)} for at in product((-0.1, 0, 1.59, 1.61), repeat=2)
        ],
        "areas": [
            {"area": area, "centre": area.centre, "squares": area.squares}
            for camp in field.camps
            for area in (camp.tower, *camp.power_plants)
        ],
        "walls": [_wall(PlaceWall((5, 7), along)) for along in ALONG],
        "defensive_walls": [
            {"holder": HOLDER, "at": at, "pose": scene.defensive_wall_body(_defensive_wall(at)).pose}
            for at in ((HOLDER[0] + x, HOLDER[1] + y) for x, y in BESIDE)
        ],
        "turret_muzzle": ballistics.muzzle_of(field, "turret", HOLDER),
        "boxes": {body.id: _bounds(body) for body in scene.scene(field, view.board)},
        "arcs": [_arc(view, aim) for aim in aims],
        "shots": [_shot(view, gun, aim) for gun in view.guns for aim in _bots_aims(view, gun)],
        "scatter": _scatter(view, aims[0]),
        "seat_names": [name for bots in TABLES for name in seat_names(BrickBattles(), bots)],
    }


def _drawn() -> dict[str, Any]:
    """A field with a pond, a bridge and a fixed wall."""
    field = replace(
        load_map("skirmish"),
        ponds=(Area(2, 8, 3, 2),),
        bridges=(Area(5, 21, 2, 4),),
        fixed_walls=(Area(9, 12, 4, 1),),
        fixed_wall_height=2.88,
    )
    return {"field": field, "water": sorted(water_of(field)), "wall": _bounds(scene.landscape(field)[-1])}


def _view() -> BrickBattlesView:
    """Just after set-up, with a Defensive Wall too."""
    game, chance = BrickBattles(), LiveChance(Random(1))
    state, _ = game.start(BrickBattlesRules(map="skirmish"), 2, chance)
    for seat in (0, 1):
        state, _ = game.apply(state, seat, QuickSetUp(), chance)
    board = replace(state.board, defensive_walls=(_defensive_wall((HOLDER[0] + 1, HOLDER[1])),))
    return game.view(replace(state, board=board), None)


def _defensive_wall(at: Square) -> DefensiveWall:
    return DefensiveWall("KD1", 0, "K1", area_beside(HOLDER, at))


def _wall(action: PlaceWall) -> dict[str, Any]:
    area = wall_area(action.at, action.along)
    poses = [brick.pose for brick in bricks_of(Wall("KW1", 0, area))]
    return {"action": action, "area": area, "pose": poses[0], "courses": len({p.position[2] for p in poses})}


def _bounds(body: Body) -> tuple[list[float], list[float]]:
    corners = []
    for box in body.shape if isinstance(body.shape, tuple) else [body.shape]:
        assert isinstance(box, Box)
        for signs in product((-0.5, 0.5), repeat=3):
            x, y, z = (box.centre[axis] + signs[axis] * box.size[axis] for axis in range(3))
            corners.append(
                [a + b for a, b in zip(body.pose.position, body.pose.turn((x, y, z)), strict=True)]
            )
    axes = list(zip(*corners, strict=True))
    return [min(axis) for axis in axes], [max(axis) for axis in axes]


def _aims(side: int) -> list[tuple[float, float, float]]:
    """Each lands on the field."""
    ahead = 90 + 180 * side
    return [(ahead, 45, 0), (ahead - 8, 15, 0.3), (ahead + 6, 70, 0.4), (ahead, 88, 1)]


def _gun(view: BrickBattlesView, aim: Fire) -> Gun:
    return next(gun for gun in view.guns if gun.id == aim.gun)


def _landing(view: BrickBattlesView, muzzle: Vector, velocity: Vector) -> Vector:
    """Where the ball would touch bare ground."""
    (x, y, z), (across, along, up), radius = muzzle, velocity, view.sizes.ball_radius
    seconds = (up + math.sqrt(up * up + 2 * GRAVITY * (z - radius))) / GRAVITY
    return x + across * seconds, y + along * seconds, radius


def _arc(view: BrickBattlesView, aim: Fire) -> dict[str, Any]:
    gun = _gun(view, aim)
    speed = ballistics.speed_of(gun, aim.power)
    landing = _landing(view, gun.muzzle, ballistics.velocity_of(aim.heading, aim.elevation, speed))
    distances = [math.dist(gun.muzzle[:2], landing[:2]) * share for share in (0.2, 0.5, 0.9)]
    heights = [(far, gun.muzzle[2] + ballistics.rise_at(far, aim.elevation, speed)) for far in distances]
    return {"aim": aim, "speed": speed, "landing": landing, "heights": heights}


def _bots_aims(view: BrickBattlesView, gun: Gun) -> list[Fire]:
    cover = aiming.cover_on(view.field, view.board)
    figures = [figure for figure in view.board.figures if figure.side != gun.side]
    plants = [plant for plant in view.board.power_plants if plant.side != gun.side]
    targets = [*map(aiming.target_of, figures), *map(aiming.target_of, plants)]
    return [aiming.aim_at(gun, target, cover).fire for target in targets]


def _shot(view: BrickBattlesView, gun: Gun, aim: Fire) -> dict[str, Any]:
    """What the physics engine has the ball touch first, with no scatter."""
    steady = replace(gun, scatter=0, speed_scatter=0)
    strikes = Shot(view.field, view.board, steady, aim).answer(Random(0), film=False).strikes
    touched = next(body for pair in strikes if scene.BALL in pair for body in pair if body != scene.BALL)
    return {"aim": aim, "touched": touched}


def _scatter(view: BrickBattlesView, aim: Fire) -> dict[str, Any]:
    """The standard deviation of the landing point, along X and Y."""
    gun, rng = _gun(view, aim), Random(0)
    shot = Shot(view.field, view.board, gun, aim)
    landings = [_landing(view, gun.muzzle, shot.bodies(rng)[-1].velocity) for _ in range(SCATTERED_SHOTS)]
    return {"aim": aim, "deviations": [stdev(landing[axis] for landing in landings) for axis in (0, 1)]}
