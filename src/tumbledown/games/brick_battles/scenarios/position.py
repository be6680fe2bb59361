"""A scenario's position: a drawing of part of the field, and the state of the turn."""

from collections.abc import Iterator
from typing import Annotated, Final, Literal

from msgspec import Meta, Struct

from tumbledown.core.chance import Chance
from tumbledown.core.errors import Invalid, quoted
from tumbledown.core.messages import message
from tumbledown.games.brick_battles.actions import PlaceWall
from tumbledown.games.brick_battles.battlefield import ground
from tumbledown.games.brick_battles.battlefield.field import Square
from tumbledown.games.brick_battles.battlefield.pieces import Figure, Pickup, Rank, Turret
from tumbledown.games.brick_battles.battlefield.walls import wall_area
from tumbledown.games.brick_battles.house_rules import BrickBattlesRules
from tumbledown.games.brick_battles.maps import load_map
from tumbledown.games.brick_battles.power_ups import MOVEMENT_ITEMS, PowerUp
from tumbledown.games.brick_battles.rules import building
from tumbledown.games.brick_battles.rules.armies import add_power_plants, enlist
from tumbledown.games.brick_battles.rules.set_up import MapInPlay
from tumbledown.games.brick_battles.rules.transition import Transition
from tumbledown.games.brick_battles.rules.turns import carry_on
from tumbledown.games.brick_battles.state import State, Turn

MOST_MARKS: Final = 100
_RANKS: Final[dict[str, Rank]] = {"s": "soldier", "h": "henchman", "m": "soldier", "n": "henchman"}
_TURRETS: Final = "tmn"

Side = Literal[0, 1]


class Position(Struct, frozen=True, forbid_unknown_fields=True):
    """`drawing` has a mark for each square, with the Vampires at the top. `corner` is its lowest square.

    A small letter is the Knights', and a capital the Vampires': `s` a soldier, `h` a henchman, `t` a turret,
    `m` a soldier and `n` a henchman at a loaded turret, and `w` a square of a wall. A digit is one of
    `pickups`, from 1. Anything else that isn't a letter is ignored. Pieces are numbered in reading order.

    `holds` is by figure, and each works at once. `stock` is the side's whose turn it is. `out` has the power
    plants that are out, and `moved` and `fired` the figures and guns that have had their turn.
    """

    drawing: Annotated[str, Meta(max_length=8000)]
    corner: Square = (0, 0)
    pickups: Annotated[tuple[PowerUp, ...], Meta(max_length=9)] = ()
    holds: dict[str, PowerUp] = {}
    stock: Annotated[tuple[PowerUp, ...], Meta(max_length=20)] = ()
    out: frozenset[str] = frozenset()
    moved: frozenset[str] = frozenset()
    fired: frozenset[str] = frozenset()
    round: Annotated[int, Meta(ge=1, le=200)] = 2
    phase: Literal["movement", "attacking"] = "movement"
    side: Side = 0
    first: Side = 0


def set_up(rules: BrickBattlesRules, seats: int, position: Position, chance: Chance, version: int) -> State:
    field = load_map(chance.ask(MapInPlay(rules.map)))
    transition = Transition(State(rules, field, seats, drinks=(0,) * seats, version=version), chance)
    for side in (0, 1):
        add_power_plants(transition, side, position.out)
    marks = dict(_marks(position))
    _require(len(marks) <= MOST_MARKS, len(marks))
    while marks:
        _place(transition, position, next(iter(marks)), marks)
    for figure_id, item in position.holds.items():
        figure = transition.board.find(figure_id)
        _require(isinstance(figure, Figure), figure_id)
        assert isinstance(figure, Figure)
        transition.change_figure(figure, holds=item, due=position.round if item in MOVEMENT_ITEMS else 0)
    for piece_id in position.out | position.moved:
        _require(transition.board.find(piece_id) is not None, piece_id)
    transition.change(
        round=position.round,
        phase=position.phase,
        side=position.side,
        first=position.first,
        turn=Turn(moved=position.moved, fired=position.fired),
        stock=tuple((position.side, item) for item in position.stock),
    )
    carry_on(transition)
    return transition.state


def _marks(position: Position) -> Iterator[tuple[Square, str]]:
    rows = ["".join(line.split()) for line in position.drawing.splitlines() if line.strip()]
    left, bottom = position.corner
    for down, row in enumerate(rows):
        for across, mark in enumerate(row):
            if mark.isalnum():
                yield (left + across, bottom + len(rows) - 1 - down), mark


def _place(transition: Transition, position: Position, at: Square, marks: dict[Square, str]) -> None:
    """Puts out the piece that starts at this square, and takes its squares out of `marks`."""
    field, mark = transition.state.field, marks[at]
    side, letter, unfree = int(mark.isupper()), mark.lower(), ground.taken(field, transition.board)
    if letter == "w":
        across, down = PlaceWall(at, "x"), PlaceWall((at[0], at[1] - wall_area(at, "y").depth + 1), "y")
        for wall in across, down:
            area = wall_area(wall.at, wall.along)
            if all(marks.get(s) == mark for s in area.squares) and ground.is_free_ground(field, unfree, area):
                building.build(transition, side, wall)
                for square in area.squares:
                    del marks[square]
                return
    del marks[at]
    pickups = {str(number): item for number, item in enumerate(position.pickups, 1)}
    is_known = letter in _RANKS or letter in _TURRETS or mark in pickups
    _require(is_known and at in field and at not in unfree, (mark, *at))
    if mark in pickups:
        transition.add(pickups=[Pickup(transition.new_id("pickup", 0), pickups[mark], at)])
    if letter in _TURRETS:
        _require(not field.is_water(at), (mark, *at))
        turret_id, number = transition.new_id_and_number("turret", side)
        transition.add(turrets=[Turret(turret_id, side, at, number=number)])
    if letter in _RANKS:
        figure = enlist(transition, side, _RANKS[letter], at)
        transition.change_figure(figure, manning_since=0 if letter in _TURRETS else None)


def _require(is_sound: bool, what: object) -> None:
    if not is_sound:
        raise Invalid(message("brick-battles-record-bad-position", what=quoted(what)))
