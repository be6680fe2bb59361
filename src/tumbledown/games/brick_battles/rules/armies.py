"""Figures joining the battle, at the start and later."""

from typing import Final

from tumbledown.games.brick_battles.battlefield import ground
from tumbledown.games.brick_battles.battlefield.field import Square
from tumbledown.games.brick_battles.battlefield.pieces import Figure, Rank
from tumbledown.games.brick_battles.rules.transition import Transition

# Across the starting blocks. In a team of two, each player has one half.
ARMY: Final[tuple[Rank, ...]] = ("henchman", "soldier", "soldier", "soldier", "soldier", "henchman")


def muster(transition: Transition, side: int) -> None:
    seats, blocks = transition.state.seats_of(side), transition.state.field.camps[side].starting_blocks
    for number, rank in enumerate(ARMY):
        enlist(transition, seats[number * len(seats) // len(ARMY)], rank, blocks[number])


def reinforce(transition: Transition, side: int, rank: Rank) -> Figure:
    """On the free starting block nearest the tower's middle, or as near to it as there is room."""
    state = transition.state
    camp, unfree = state.field.camps[side], ground.taken(state.field, state.board)
    middle = camp.tower.x + (camp.tower.width - 1) / 2
    blocks = sorted(camp.starting_blocks, key=lambda at: (camp.tower.distance(at), abs(at[0] - middle)))
    at = next((at for at in blocks if at not in unfree), None) or ground.nearest_free(
        state.field, unfree, blocks[0]
    )
    seats = state.seats_of(side)
    return enlist(transition, seats[state.issued_count("figure", side) % len(seats)], rank, at)


def enlist(transition: Transition, seat: int, rank: Rank, at: Square) -> Figure:
    figure_id, number = transition.new_id_and_number("figure", seat % 2)
    stance = ground.stance_on(transition.state.field, rank, at)
    figure = Figure(figure_id, seat % 2, seat, rank, at, stance, number=number)
    transition.add(figures=[figure])
    return figure
