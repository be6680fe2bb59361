"""The Defensive Wall: setting it down, and taking it up again."""

from collections.abc import Iterator

from tumbledown.core.errors import Illegal
from tumbledown.core.messages import message
from tumbledown.core.offers import Offer
from tumbledown.games.brick_battles.actions import SetDownWall, TakeUpWall
from tumbledown.games.brick_battles.battlefield import ground
from tumbledown.games.brick_battles.battlefield.field import BESIDE, Area, Square, forward
from tumbledown.games.brick_battles.battlefield.pieces import DefensiveWall, Figure, info_of
from tumbledown.games.brick_battles.battlefield.sizes import DEFENSIVE_WALL_LENGTH
from tumbledown.games.brick_battles.events import WallSetDown
from tumbledown.games.brick_battles.rules.equipping import equip
from tumbledown.games.brick_battles.rules.requirements import holder, holders, own_figure, require_movement
from tumbledown.games.brick_battles.rules.transition import Transition
from tumbledown.games.brick_battles.state import State


def area_beside(holder: Square, at: Square) -> Area:
    """A wall with its middle `at`, facing its holder."""
    (x, y), length = at, DEFENSIVE_WALL_LENGTH
    return Area(x - length // 2, y, length, 1) if x == holder[0] else Area(x, y - length // 2, 1, length)


def _sites(state: State, figure: Figure) -> dict[Square, Area]:
    """Each square beside a figure that can take the wall's middle. The one in front comes first."""
    unfree, sites = ground.taken(state.field, state.board), {}
    for dx, dy in BESIDE:
        x, y = figure.at[0] + dx, figure.at[1] + dy * forward(figure.side)
        area = area_beside(figure.at, (x, y))
        if ground.is_free_ground(state.field, unfree, area):
            sites[x, y] = area
    return sites


def offers(state: State, seat: int) -> Iterator[Offer]:
    for figure in holders(state, seat, "defensive-wall"):
        if figure.id not in state.turn.set_down and (sites := list(_sites(state, figure))):
            yield Offer(SetDownWall(figure.id, sites[0]), {"at": sites})
    if state.phase == "movement":
        for panel in state.board.defensive_walls:
            for figure in state.figures_of(seat):
                if figure.id not in state.turn.taken_up and _may_take_up(figure, panel):
                    yield Offer(TakeUpWall(figure.id, panel.id))


def set_down(transition: Transition, seat: int, action: SetDownWall) -> None:
    figure = holder(transition.state, seat, action.figure, "defensive-wall")
    if figure.id in transition.state.turn.set_down:
        raise Illegal("defensive-wall", message("brick-battles-illegal-set-down-twice", figure=figure.id))
    area = _sites(transition.state, figure).get(action.at)
    if not area:
        raise Illegal("free-ground", message("brick-battles-illegal-set-down", length=DEFENSIVE_WALL_LENGTH))
    panel = DefensiveWall(transition.new_id("defensive-wall", figure.side), figure.side, figure.id, area)
    transition.add(defensive_walls=[panel])
    transition.emit(WallSetDown(panel, info_of(figure)))
    transition.spend(figure)
    if transition.state.differences.defensive_wall_once_a_turn:
        transition.change_turn(set_down=transition.state.turn.set_down | {figure.id})


def take_up(transition: Transition, seat: int, action: TakeUpWall) -> None:
    require_movement(transition.state)
    figure = own_figure(transition.state, seat, action.figure)
    if figure.id in transition.state.turn.taken_up:
        raise Illegal("defensive-wall", message("brick-battles-illegal-taken-up-twice", figure=figure.id))
    if not any(
        panel.id == action.wall and _may_take_up(figure, panel) for panel in transition.board.defensive_walls
    ):
        raise Illegal("defensive-wall", message("brick-battles-illegal-take-up"))
    transition.remove(defensive_walls=[action.wall])
    equip(transition, figure, "defensive-wall", action.wall)
    if transition.state.differences.defensive_wall_once_a_turn:
        transition.change_turn(taken_up=transition.state.turn.taken_up | {figure.id})


def _may_take_up(figure: Figure, panel: DefensiveWall) -> bool:
    return panel.owner == figure.id and not figure.holds and panel.area.distance(figure.at) < 2
