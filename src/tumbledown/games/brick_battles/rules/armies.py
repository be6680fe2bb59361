"""Power plants and figures joining the battle, at the start and later."""

from collections.abc import Container

from tumbledown.games.brick_battles.battlefield import ground
from tumbledown.games.brick_battles.battlefield.field import Square
from tumbledown.games.brick_battles.battlefield.pieces import ALLOWANCE, Figure, PowerPlant, Rank
from tumbledown.games.brick_battles.maps.layout import STARTING_BLOCKS
from tumbledown.games.brick_battles.rules.transition import Transition


def add_power_plants(transition: Transition, side: int, out: Container[str] = ()) -> None:
    for area in transition.state.field.camps[side].power_plants:
        plant_id, number = transition.new_id_and_number("power-plant", side)
        transition.add(power_plants=[PowerPlant(plant_id, side, area, plant_id in out, number)])


def muster(transition: Transition, side: int) -> None:
    """The army stands in a row, with its henchmen at the ends. In a team of two, each player has one half.

    Those for whom the row has no room, and a handicap's soldiers, join as reinforcements do.
    """
    state = transition.state
    rules, seats, blocks = state.rules, state.seats_of(side), state.field.camps[side].starting_blocks
    army: list[Rank] = ["henchman"] * rules.henchmen
    middle = (rules.henchmen + 1) // 2
    army[middle:middle] = ["soldier"] * rules.soldiers
    spare = max(len(army) - STARTING_BLOCKS, 0)
    row, rest = army[:middle] + army[middle + spare :], army[middle : middle + spare]
    for number, rank in enumerate(row):
        at = blocks[(STARTING_BLOCKS - len(row)) // 2 + number]
        enlist(transition, seats[number * len(seats) // len(row)], rank, at)
    rest += ["soldier"] * rules.handicap_of(side)
    for rank in rest:
        reinforce(transition, side, rank)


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
    move = transition.state.rules.move_of(rank)
    house_move = None if move == ALLOWANCE[rank] else move
    figure = Figure(figure_id, seat % 2, seat, rank, at, stance, number=number, house_move=house_move)
    transition.add(figures=[figure])
    return figure
