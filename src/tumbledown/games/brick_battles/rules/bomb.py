"""The Bomb."""

import math
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from tumbledown.core.errors import Illegal
from tumbledown.core.messages import message
from tumbledown.core.offers import Offer
from tumbledown.games.brick_battles.actions import LightBomb, ThrowBomb
from tumbledown.games.brick_battles.battlefield import ground
from tumbledown.games.brick_battles.battlefield.field import Area, Field, Square, forward
from tumbledown.games.brick_battles.battlefield.pieces import Board, Figure, info_of
from tumbledown.games.brick_battles.battlefield.reach import is_clear
from tumbledown.games.brick_battles.battlefield.walls import standing_walls
from tumbledown.games.brick_battles.events import BombLit, Exploded, Used
from tumbledown.games.brick_battles.power_ups import BLAST_RADIUS
from tumbledown.games.brick_battles.rules import harm
from tumbledown.games.brick_battles.rules.requirements import holder, holders
from tumbledown.games.brick_battles.rules.transition import Transition
from tumbledown.games.brick_battles.state import State
from tumbledown.games.brick_battles.view import LitBomb, Preview


class Blast(Struct, frozen=True):
    """What a Bomb would do. `structures` are walls, turrets, power plants and loose power-ups.

    `ruins` are the toppled power plants in its reach.
    """

    lost: list[Figure]
    spared: dict[str, harm.WhySpared]
    structures: list[str]
    debris: list[str]
    ruins: list[str]

    def pieces(self, board: Board) -> tuple[str, ...]:
        walls = standing_walls(board)
        parts = [part for name in self.structures for part in [b.id for b in walls.get(name, ())] or [name]]
        return (*(figure.id for figure in self.lost), *parts, *self.debris)


def landings(field: Field, start: Square, roll: int) -> list[Square]:
    """The ring of squares that are the roll away, to the nearest brick."""
    around = Area(start[0] - roll, start[1] - roll, 2 * roll + 1, 2 * roll + 1)
    return [
        square for square in around.squares if square in field and round(math.dist(square, start)) == roll
    ]


def blast(board: Board, thrower: str, at: Square) -> Blast:
    panels = [panel for panel in board.defensive_walls if panel.area.distance(at) <= BLAST_RADIUS]
    shelter = frozenset(square for panel in panels for square in panel.area.squares)
    lost = []
    spared: dict[str, harm.WhySpared] = {}
    for figure in board.figures:
        if figure.id == thrower or math.dist(figure.at, at) > BLAST_RADIUS:
            continue
        if not is_clear(shelter, at, figure.at):
            spared[figure.id] = "defensive-wall"
        elif figure.holds == "shield":
            spared[figure.id] = "shield"
        else:
            lost.append(figure)
    left = standing_walls(board)
    near = [wall.id for wall in board.walls if wall.id in left and wall.area.distance(at) <= BLAST_RADIUS]
    structures = [
        *(wall for wall in near if ground.is_within(BLAST_RADIUS, at, left[wall])),
        *(panel.id for panel in panels),
        *(t.id for t in board.turrets if not t.out and math.dist(t.at, at) <= BLAST_RADIUS),
        *(p.id for p in board.power_plants if not p.out and p.area.distance(at) <= BLAST_RADIUS),
        *(p.id for p in board.pickups if p.item != "cannon" and math.dist(p.at, at) <= BLAST_RADIUS),
    ]
    debris = [b.id for b in board.bricks if b.kind == "debris" and ground.is_within(BLAST_RADIUS, at, [b])]
    ruins = [p.id for p in board.power_plants if p.out and not p.gone and p.area.distance(at) <= BLAST_RADIUS]
    return Blast(lost, spared, structures, debris, ruins)


def thrower_of(state: State) -> Figure | None:
    lit = state.turn.lit_bomb
    return next(figure for figure in state.board.figures if figure.id == lit.figure) if lit else None


def light_offers(state: State, seat: int) -> Iterator[Offer]:
    return (Offer(LightBomb(figure.id)) for figure in holders(state, seat, "bomb"))


def throw_offer(state: State) -> Offer:
    thrower, squares = _throws(state)

    def harm_done(at: Square) -> tuple[int, int]:
        lost = blast(state.board, thrower.id, at).lost
        gain = sum(1 if figure.side != thrower.side else -1 for figure in lost)
        return gain, at[1] * forward(thrower.side)

    return Offer(ThrowBomb(max(squares, key=harm_done)), {"at": squares})


def previews(state: State) -> Iterator[Preview]:
    thrower, squares = _throws(state)
    for at in squares:
        found = _blast_by_version(state, thrower, at)
        ours, theirs = state.ours_and_theirs([*(figure.id for figure in found.lost), *found.structures])
        yield Preview(
            "throw-bomb",
            found.pieces(state.board),
            at=at,
            spared=tuple(found.spared),
            shielded=tuple(name for name, why in found.spared.items() if why == "shield"),
            ours=ours,
            theirs=theirs,
        )


def light(transition: Transition, seat: int, action: LightBomb) -> None:
    figure = holder(transition.state, seat, action.figure, "bomb")
    roll = transition.chance.roll(6)
    transition.change_turn(lit_bomb=LitBomb(figure.id, roll))
    transition.emit(BombLit(figure.id, roll, info_of(figure)))


def throw(transition: Transition, seat: int, action: ThrowBomb) -> None:
    lit, before = transition.state.turn.lit_bomb, transition.board
    if not lit:
        raise Illegal("bomb", message("brick-battles-illegal-bomb-not-lit"))
    thrower, squares = _throws(transition.state)
    if action.at not in squares:
        raise Illegal("bomb", message("brick-battles-illegal-bomb-landing", roll=lit.roll, figure=thrower.id))
    found = _blast_by_version(transition.state, thrower, action.at)
    transition.change_turn(lit_bomb=None)
    transition.empty_hands(thrower)
    transition.emit(
        Exploded(thrower.id, thrower.at, action.at, found.pieces(before), info_of(thrower)),
        Used(thrower.side, "bomb", thrower.id, info_of(thrower)),
    )
    harm.destroy_debris(transition, found.debris)
    harm.destroy(transition, found.structures, "bomb")
    for figure in transition.board.figures:
        if found.spared.get(figure.id) == "shield":
            transition.spend(figure)
    for figure in found.lost:
        harm.lose(transition, figure, "bomb")
    harm.tidy_after_removal(transition, before.bricks, found.spared)


def _blast_by_version(state: State, thrower: Figure, at: Square) -> Blast:
    """With the ruins among the structures, where a Bomb removes them."""
    found = blast(state.board, thrower.id, at)
    return (
        replace(found, structures=found.structures + found.ruins)
        if state.differences.removal_is_final
        else found
    )


def _throws(state: State) -> tuple[Figure, list[Square]]:
    thrower, lit = thrower_of(state), state.turn.lit_bomb
    assert thrower
    assert lit
    return thrower, landings(state.field, thrower.at, lit.roll)
