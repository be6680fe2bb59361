"""Judges a shot or an Atomic Bomb, once everything rests."""

from collections.abc import Mapping

from tumbledown.games.brick_battles.artillery.aftermath import Aftermath
from tumbledown.games.brick_battles.artillery.questions import Fallout
from tumbledown.games.brick_battles.artillery.scene import BALL, figure_body
from tumbledown.games.brick_battles.events import BricksFell, Cause
from tumbledown.games.brick_battles.field import centre_of
from tumbledown.games.brick_battles.pieces import Board
from tumbledown.games.brick_battles.rules import harm
from tumbledown.games.brick_battles.rules.step import Step


def judge_shot(step: Step, side: int, aftermath: Aftermath) -> None:
    before, field = step.board, step.state.field
    causes, direct = aftermath.chain([BALL]), aftermath.touched_by([BALL])
    if knocked_off := harm.scatter_bricks(step, aftermath):
        step.tell(BricksFell(knocked_off, None))
    _judge_structures(step, aftermath, causes, "artillery")
    reprieves: dict[str, harm.Reprieve] = {}
    for figure in before.figures:
        if figure.id not in causes and not aftermath.has_moved(figure.id):
            continue
        down = aftermath.is_down(figure.id, field)
        if figure.side == side and not step.state.rules.friendly_fire:
            reprieves[figure.id] = "own-side" if down else "shoved"
        elif figure.id not in direct and _came_through_defensive_wall(before, causes, figure.id):
            reprieves[figure.id] = "defensive-wall"
        elif figure.holds == "shield":
            step.spend(figure)
            reprieves[figure.id] = "shield"
        elif down:
            harm.lose(step, figure, "artillery")
        else:
            reprieves[figure.id] = "shoved"
    _tidy(step, before, aftermath, reprieves)


def judge_drop(step: Step, fallout: Fallout) -> None:
    before, aftermath = step.board, fallout.aftermath
    radioactive = {brick.id for brick in fallout.bricks}
    struck = aftermath.touched_by(radioactive)
    walls = {b.wall for b in before.bricks if b.kind == "wall" and b.id in struck and b.wall}
    pickups = {pickup.id for pickup in before.pickups if pickup.id in struck}
    harm.destroy(step, walls | pickups, "atomic-bomb")
    step.add(bricks=fallout.bricks)
    harm.scatter_bricks(step, aftermath)
    _judge_structures(step, aftermath, aftermath.chain(radioactive), "atomic-bomb")
    reprieves: dict[str, harm.Reprieve] = {}
    for figure in before.figures:
        if figure.id not in struck:
            if aftermath.has_moved(figure.id):
                reprieves[figure.id] = "shoved"
        elif figure.holds == "shield":
            step.spend(figure)
            reprieves[figure.id] = "shield"
        else:
            harm.lose(step, figure, "atomic-bomb")
    _tidy(step, before, aftermath, reprieves)


def _judge_structures(step: Step, aftermath: Aftermath, causes: Mapping[str, str], cause: Cause) -> None:
    board = step.board
    panels = [w.id for w in board.defensive_walls if w.id in causes or aftermath.has_moved(w.id)]
    plants = [p.id for p in board.power_plants if aftermath.is_down(p.id, step.state.field)]
    harm.destroy(step, panels + plants, cause)


def _came_through_defensive_wall(board: Board, causes: Mapping[str, str], body: str) -> bool:
    panels = {panel.id for panel in board.defensive_walls}
    while body in causes and body not in panels:
        body = causes[body]
    return body in panels


def _tidy(step: Step, before: Board, aftermath: Aftermath, reprieves: Mapping[str, harm.Reprieve]) -> None:
    """Bricks may have come to rest against the projectile, a figure or something else that won't stay."""
    if step.board.bricks != before.bricks:
        bricks = {brick.id for brick in step.board.bricks}
        vacated = [pose.position for body, pose in aftermath.poses.items() if body not in bricks]
        vacated += [figure_body(f).pose.position for f in before.figures if not aftermath.has_moved(f.id)]
        vacated += [
            (*w.area.centre, 0) for w in before.defensive_walls if w not in step.board.defensive_walls
        ]
        vacated += [(*centre_of(p.at), 0) for p in before.pickups if p not in step.board.pickups]
        vacated += [b.pose.position for b in before.bricks if b.id not in bricks]
        unchanged = set(step.board.bricks).intersection(before.bricks)
        harm.settle(step, [brick for brick in step.board.bricks if brick not in unchanged], vacated)
        # Radioactive bricks are fixed during a shot, even when the debris beneath them is shot away.
        shifted = [brick.pose.position for brick in before.bricks if brick not in unchanged]
        harm.settle(
            step, [b for b in step.board.bricks if b.kind == "radioactive" and b in unchanged], shifted
        )
    harm.stand_up(step, reprieves)
