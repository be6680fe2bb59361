"""Judges a shot or an Atomic Bomb, once everything rests."""

from collections.abc import Mapping, Sequence

from tumbledown.games.brick_battles.artillery.physics_result import PhysicsResult
from tumbledown.games.brick_battles.artillery.scene import BALL, figure_body
from tumbledown.games.brick_battles.battlefield.field import centre_of
from tumbledown.games.brick_battles.battlefield.pieces import Board, Brick
from tumbledown.games.brick_battles.events import BricksFell, Cause
from tumbledown.games.brick_battles.rules import harm
from tumbledown.games.brick_battles.rules.transition import Transition


def judge_shot(transition: Transition, side: int, result: PhysicsResult) -> None:
    before, field = transition.board, transition.state.field
    causes, direct = result.chain([BALL]), result.touched_by([BALL])
    if knocked_off := harm.scatter_bricks(transition, result):
        transition.emit(BricksFell(knocked_off, None))
    _judge_structures(transition, result, causes, "artillery")
    spared: dict[str, harm.WhySpared] = {}
    for figure in before.figures:
        if figure.id not in causes and not result.has_moved(figure.id):
            continue
        down = result.is_down(figure.id, field)
        if figure.side == side and not transition.state.rules.friendly_fire:
            spared[figure.id] = "own-side" if down else "shoved"
        elif figure.id not in direct and _came_through_defensive_wall(before, causes, figure.id):
            spared[figure.id] = "defensive-wall"
        elif figure.holds == "shield":
            transition.spend(figure)
            spared[figure.id] = "shield"
        elif down:
            harm.lose(transition, figure, "artillery")
        else:
            spared[figure.id] = "shoved"
    _tidy(transition, before, result, spared)


def judge_drop(transition: Transition, heap: Sequence[Brick], result: PhysicsResult) -> None:
    before = transition.board
    radioactive = {brick.id for brick in heap}
    struck = result.touched_by(radioactive)
    walls = {b.wall for b in before.bricks if b.kind == "wall" and b.id in struck and b.wall}
    pickups = {pickup.id for pickup in before.pickups if pickup.id in struck}
    harm.destroy(transition, walls | pickups, "atomic-bomb")
    transition.add(bricks=heap)
    harm.scatter_bricks(transition, result)
    _judge_structures(transition, result, result.chain(radioactive), "atomic-bomb")
    spared: dict[str, harm.WhySpared] = {}
    for figure in before.figures:
        if figure.id not in struck:
            if result.has_moved(figure.id):
                spared[figure.id] = "shoved"
        elif figure.holds == "shield":
            transition.spend(figure)
            spared[figure.id] = "shield"
        else:
            harm.lose(transition, figure, "atomic-bomb")
    _tidy(transition, before, result, spared)


def _judge_structures(
    transition: Transition, result: PhysicsResult, causes: Mapping[str, str], cause: Cause
) -> None:
    board = transition.board
    panels = [w.id for w in board.defensive_walls if w.id in causes or result.has_moved(w.id)]
    plants = [p.id for p in board.power_plants if result.is_down(p.id, transition.state.field)]
    harm.destroy(transition, panels + plants, cause)


def _came_through_defensive_wall(board: Board, causes: Mapping[str, str], body: str) -> bool:
    panels = {panel.id for panel in board.defensive_walls}
    while body in causes and body not in panels:
        body = causes[body]
    return body in panels


def _tidy(
    transition: Transition, before: Board, result: PhysicsResult, spared: Mapping[str, harm.WhySpared]
) -> None:
    """Bricks may have come to rest against the projectile, a figure or something else that won't stay."""
    if transition.board.bricks != before.bricks:
        bricks = {brick.id for brick in transition.board.bricks}
        vacated = [pose.position for body, pose in result.poses.items() if body not in bricks]
        vacated += [figure_body(f).pose.position for f in before.figures if not result.has_moved(f.id)]
        vacated += [
            (*w.area.centre, 0) for w in before.defensive_walls if w not in transition.board.defensive_walls
        ]
        vacated += [(*centre_of(p.at), 0) for p in before.pickups if p not in transition.board.pickups]
        vacated += [b.pose.position for b in before.bricks if b.id not in bricks]
        unchanged = set(transition.board.bricks).intersection(before.bricks)
        harm.settle(
            transition, [brick for brick in transition.board.bricks if brick not in unchanged], vacated
        )
        # Radioactive bricks are fixed during a shot, even when the debris beneath them is shot away.
        shifted = [brick.pose.position for brick in before.bricks if brick not in unchanged]
        harm.settle(
            transition,
            [b for b in transition.board.bricks if b.kind == "radioactive" and b in unchanged],
            shifted,
        )
    harm.stand_up(transition, spared)
