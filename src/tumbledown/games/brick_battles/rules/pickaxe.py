"""The Pickaxe."""

from collections.abc import Iterator
from functools import lru_cache

from tumbledown.core.errors import Illegal
from tumbledown.core.messages import message
from tumbledown.core.offers import Offer
from tumbledown.games.brick_battles.actions import SwingPickaxe
from tumbledown.games.brick_battles.battlefield import ground
from tumbledown.games.brick_battles.battlefield.field import Square
from tumbledown.games.brick_battles.battlefield.pieces import Board, Brick
from tumbledown.games.brick_battles.battlefield.walls import standing_walls
from tumbledown.games.brick_battles.power_ups import PICKAXE_REACH
from tumbledown.games.brick_battles.rules import harm
from tumbledown.games.brick_battles.rules.requirements import holder, holders
from tumbledown.games.brick_battles.rules.transition import Transition
from tumbledown.games.brick_battles.state import State
from tumbledown.games.brick_battles.view import Preview


@lru_cache(maxsize=16)
def piles(bricks: tuple[Brick, ...]) -> dict[str, tuple[Brick, ...]]:
    """Debris on the same or neighbouring squares, under the id of its first brick."""
    debris = [brick for brick in bricks if brick.kind == "debris"]
    lying = ground.by_square(debris)
    found, seen = {}, set()
    for first in debris:
        if first.id in seen:
            continue
        pile = [first]
        seen.add(first.id)
        for brick in pile:
            around = [
                (x + i, y + j) for x, y in ground.lies_on(brick) for i in (-1, 0, 1) for j in (-1, 0, 1)
            ]
            for other in (other for square in around for other in lying.pop(square, ())):
                if other.id not in seen:
                    seen.add(other.id)
                    pile.append(other)
        found[first.id] = tuple(pile)
    return found


def targets(board: Board, at: Square) -> dict[str, tuple[str, ...]]:
    """What is in reach of a square, each with the pieces that would go."""
    found = {
        name: tuple(brick.id for brick in bricks)
        for name, bricks in (standing_walls(board) | piles(board.bricks)).items()
        if ground.is_within(PICKAXE_REACH, at, bricks)
    }
    return found | {w.id: (w.id,) for w in board.defensive_walls if w.area.distance(at) <= PICKAXE_REACH}


def offers(state: State, seat: int) -> Iterator[Offer]:
    for figure in holders(state, seat, "pickaxe"):
        if names := list(targets(state.board, figure.at)):
            theirs = next((name for name in names if state.board.info(name).side != figure.side), names[0])
            yield Offer(SwingPickaxe(figure.id, theirs), {"target": names})


def previews(state: State) -> Iterator[Preview]:
    found: dict[str, tuple[str, ...]] = {}
    for seat in state.acting:
        for figure in holders(state, seat, "pickaxe"):
            found |= targets(state.board, figure.at)
    for name, pieces in found.items():
        ours, theirs = state.ours_and_theirs([name])
        yield Preview("swing-pickaxe", pieces, target=name, ours=ours, theirs=theirs)


def swing(transition: Transition, seat: int, action: SwingPickaxe) -> None:
    figure, before = holder(transition.state, seat, action.figure, "pickaxe"), transition.board
    pieces = targets(before, figure.at).get(action.target)
    if not pieces:
        raise Illegal("pickaxe", message("brick-battles-illegal-pickaxe", reach=PICKAXE_REACH))
    transition.spend(figure)
    if action.target in piles(before.bricks):
        harm.destroy_debris(transition, pieces)
        transition.emit(harm.destroyed(before.info(action.target), "pickaxe", pieces))
    else:
        harm.destroy(transition, [action.target], "pickaxe")
    harm.tidy_after_removal(transition, before.bricks, {})
