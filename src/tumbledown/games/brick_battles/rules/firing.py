"""Launchers, turrets, Cannons and Extra artillery strikes."""

from collections.abc import Iterator
from typing import Literal

from tumbledown.core.errors import Illegal, quoted
from tumbledown.core.messages import message
from tumbledown.core.offers import Offer
from tumbledown.games.brick_battles.actions import Fire
from tumbledown.games.brick_battles.artillery import aiming, ballistics
from tumbledown.games.brick_battles.artillery.questions import Shot
from tumbledown.games.brick_battles.artillery.scene import BALL
from tumbledown.games.brick_battles.battlefield.field import Square
from tumbledown.games.brick_battles.battlefield.ids import piece_id
from tumbledown.games.brick_battles.battlefield.pieces import Board, Brick, PieceInfo, info_of
from tumbledown.games.brick_battles.events import FigureLost, Fired, GunKind, PlantOut, Used
from tumbledown.games.brick_battles.rules import harm
from tumbledown.games.brick_battles.rules.judging import judge_shot
from tumbledown.games.brick_battles.rules.requirements import own_figure
from tumbledown.games.brick_battles.rules.transition import Transition
from tumbledown.games.brick_battles.state import State
from tumbledown.games.brick_battles.view import Gun

_WORTH_A_TRY = 0.02
_RANGES = {"heading": ballistics.HEADING, "elevation": ballistics.ELEVATION, "power": ballistics.POWER}
_RANGE_NAMES = {name: message(f"brick-battles-illegal-aim-{name}") for name in _RANGES}


def guns(state: State) -> list[Gun]:
    """Both sides' launchers, manned turrets and held Cannons. A gun whose turn it isn't is `waiting`."""
    field, differences = state.field, state.differences
    scatters = state.scatter_of(0), state.scatter_of(1)
    least_speed = min(differences.least_speed + differences.least_speed_a_row * field.length, 0.85)
    found: list[Gun] = []

    def mount(name: str, number: int, kind: GunKind, seat: int, square: Square, loaded: bool) -> None:
        least = ballistics.CANNON_LEAST_SPEED if kind == "cannon" else least_speed
        muzzle, speeds = ballistics.muzzle_of(field, kind, square), ballistics.speeds_of(field, least)
        status = _status(state, name, kind, seat % 2, loaded)
        forfeits = _ready_launchers(found, seat) if kind == "turret" and status == "ready" else ()
        scatter = scatters[seat % 2]
        aim = muzzle, *speeds, scatter, round(scatter * ballistics.SPEED_SCATTER, 2)
        found.append(Gun(name, kind, seat % 2, seat, *aim, status, number, forfeits, differences.ball))

    for side, camp in enumerate(field.camps):
        seats = state.seats_of(side)
        for number, square in enumerate(camp.launchers, 1):
            seat = seats[(number - 1) % len(seats)]
            mount(piece_id("launcher", side, number), number, "launcher", seat, square, True)
    turrets = {turret.at: turret for turret in state.board.turrets if not turret.out}
    for figure in state.board.figures:
        if figure.manning_since is not None:
            turret, loaded = turrets[figure.at], figure.manning_since < state.round
            mount(turret.id, turret.number, "turret", figure.seat, figure.at, loaded)
    for figure in state.board.figures:
        if figure.holds == "cannon":
            mount(figure.id, figure.number, "cannon", figure.seat, figure.at, True)
    return found


def _ready_launchers(among: list[Gun], seat: int) -> tuple[str, ...]:
    return tuple(gun.id for gun in among if (gun.kind, gun.seat, gun.status) == ("launcher", seat, "ready"))


def _status(
    state: State, name: str, kind: GunKind, side: int, loaded: bool
) -> Literal["ready", "extra", "spent", "waiting"]:
    its_turn = state.phase == "attacking" or (kind == "cannon" and state.may_use_power_ups)
    if not (its_turn and loaded and side == state.side):
        return "waiting"
    if name not in state.turn.fired:
        return "ready"
    if kind == "launcher" and _tower_is_done(state):
        return "spent"
    return "extra" if state.has(side, "extra-strike") else "spent"


def _tower_is_done(state: State) -> bool:
    """Whether it is too late for an Extra artillery strike from a launcher."""
    return state.differences.tower_strikes_first and any(
        t.id in state.turn.fired for t in state.board.turrets
    )


def ready_guns(state: State, seat: int) -> list[Gun]:
    """Those that would spend an Extra artillery strike come last."""
    own = [gun for gun in guns(state) if gun.seat == seat]
    return [gun for status in ("ready", "extra") for gun in own if gun.status == status]


def offers(state: State, seat: int) -> Iterator[Offer]:
    if state.phase == "movement" and not any(f.holds == "cannon" for f in state.figures_of(seat)):
        return
    cover = aiming.cover_on(state.field, state.board)
    for gun in ready_guns(state, seat):
        yield Offer(_first_aim(state, gun, cover), ranges=_RANGES)


def _first_aim(state: State, gun: Gun, cover: tuple[aiming.Cover, ...]) -> Fire:
    """Whoever is running for the gun's open tower, if they can be hit, or else the easiest target."""
    board = state.board
    figures = [figure for figure in board.figures if figure.side != gun.side]
    for raider in state.raiders(1 - gun.side):
        if (aim := aiming.aim_at(gun, aiming.target_of(raider), cover)).chance >= _WORTH_A_TRY:
            return aim.fire
    plants = [p for p in board.power_plants if p.side != gun.side and not p.out and state.rules.power_plants]
    return aiming.likeliest(gun, [*figures, *plants], cover).fire


def fire(transition: Transition, seat: int, action: Fire) -> None:
    state = transition.state
    own = {gun.id: gun for gun in guns(state) if gun.seat == seat}
    gun = _ready_gun(state, own, action.gun)
    for name, span in _RANGES.items():
        span.require(getattr(action, name), _RANGE_NAMES[name], "aim")
    if gun.kind == "cannon":
        transition.spend(own_figure(state, seat, gun.id))
    elif gun.status == "extra":
        transition.take_from_stock(gun.side, "extra-strike")
        transition.emit(Used(gun.side, "extra-strike"))
    else:
        transition.change_turn(fired=state.turn.fired.union([gun.id], gun.forfeits))
    result = transition.chance.ask(Shot(state.field, state.board, gun, action))
    missed = not result.touched_by([BALL])
    aim = action.heading, action.elevation, action.power
    struck = tuple(result.chain([BALL]))
    # A Cannon has its holder's id, and a turret is its builder's whoever fires it.
    gun_info = (
        PieceInfo(gun.id, "launcher", gun.side, gun.number)
        if gun.kind == "launcher"
        else state.board.info(gun.id)
    )
    first_hit = _whole_piece(state.board, struck[0]) if struck else None
    transition.emit(Fired(seat, gun.id, gun.kind, *aim, struck, missed, result.film, gun_info, first_hit))
    if missed:
        harm.drink(transition, seat, "miss")
    judge_shot(transition, gun.side, result)
    hit = any(isinstance(event, FigureLost | PlantOut) for event in transition.events)
    transition.change(shots=state.shots + 1, hits=state.hits + hit)


def _whole_piece(board: Board, body: str) -> PieceInfo:
    """A brick counts as the wall that it was laid in."""
    piece = board.find(body)
    assert piece
    if isinstance(piece, Brick) and piece.wall:
        return PieceInfo(piece.wall, "wall", piece.side)
    return info_of(piece)


def _ready_gun(state: State, own: dict[str, Gun], name: str) -> Gun:
    if state.round < 2:
        raise Illegal("first-round", message("brick-battles-illegal-first-round-shot"))
    if name not in own:
        raise Illegal("own-guns", message("brick-battles-illegal-no-gun", gun=quoted(name)))
    gun = own[name]
    if gun.status == "spent":
        if gun.kind == "launcher" and state.has(gun.side, "extra-strike"):
            raise Illegal("tower-first", message("brick-battles-illegal-tower-strikes-first"))
        if gun.kind == "launcher" and any(g.kind == "turret" and g.status == "spent" for g in own.values()):
            raise Illegal("tower-first", message("brick-battles-illegal-tower-first"))
        raise Illegal("one-shot", message("brick-battles-illegal-already-fired", gun=name))
    if gun.status == "waiting":
        if state.phase != "attacking":
            raise Illegal("phase", message("brick-battles-illegal-not-attacking"))
        raise Illegal("turret-crew", message("brick-battles-illegal-new-crew"))
    return gun
