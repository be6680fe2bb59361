"""Set-up. Both teams place their turrets, walls and power-ups at once, and teammates take half each."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import filterfalse
from random import Random
from typing import Any, Final, TypeAlias

from msgspec import Struct

from tumbledown.core.chance import Question, RecordedChance
from tumbledown.core.errors import Illegal, Invalid
from tumbledown.core.messages import message
from tumbledown.core.offers import Offer
from tumbledown.games.brick_battles.actions import PlacePowerUp, PlaceTurret, PlaceWall, QuickSetUp
from tumbledown.games.brick_battles.battlefield import ground
from tumbledown.games.brick_battles.battlefield.field import Area, Field, Square, water_of
from tumbledown.games.brick_battles.battlefield.pieces import Pickup, Turret
from tumbledown.games.brick_battles.events import PlatesRolled, PowerUpPlaced, SetUpTimeRanOut, TurretPlaced
from tumbledown.games.brick_battles.maps import load_map, map_text
from tumbledown.games.brick_battles.power_ups import STARTING
from tumbledown.games.brick_battles.rules import building
from tumbledown.games.brick_battles.rules.armies import add_power_plants, muster
from tumbledown.games.brick_battles.rules.suggested_set_up import suggested_square
from tumbledown.games.brick_battles.rules.transition import Transition
from tumbledown.games.brick_battles.state import State
from tumbledown.games.brick_battles.view import Placing
from tumbledown.games.brick_battles.words.names import power_up_name

Placement: TypeAlias = PlaceTurret | PlaceWall | PlacePowerUp

TURRETS: Final = 2
# The set-up has the time of this many turns, so that a newcomer can read as they go.
TURNS_OF_TIME: Final = 3


class MapInPlay(Question[str]):
    """The map's text. It is asked for so that a record carries it, and outlives changes to a built-in map."""

    def __init__(self, rule: str) -> None:
        self._rule = rule

    @property
    def answer_type(self) -> type[str]:
        return str

    def answer(self, rng: Random, film: bool) -> str:
        return map_text(self._rule)

    def check(self, answer: str) -> None:
        if map_text(answer) != answer:
            raise Invalid(message("brick-battles-record-map-by-name"))
        load_map(answer)


class Arrangement(Struct, frozen=True):
    placements: tuple[Placement, ...]


class QuickArrangement(Question[Arrangement]):
    """A sensible set-up. It is asked for so that a record carries it, and outlives new suggestions."""

    def __init__(self, state: State, seat: int) -> None:
        self._state, self._seat = state, seat

    @property
    def answer_type(self) -> type[Arrangement]:
        return Arrangement

    def answer(self, rng: Random, film: bool) -> Arrangement:
        return Arrangement(quick_placements(self._state, self._seat))

    def check(self, answer: Arrangement) -> None:
        trial = Transition(self._state, RecordedChance([]))
        try:
            for placement in answer.placements:
                place(trial, self._seat, placement)
        except Illegal as error:
            raise Invalid(
                message("brick-battles-record-illegal-set-up", why=error.text, rule=error.rule)
            ) from None


def begin(transition: Transition) -> None:
    """Put out the armies and power plants, and roll for each power-up's baseplate."""
    for side in (0, 1):
        add_power_plants(transition, side)
        muster(transition, side)
        on_field = transition.state.rules.on_field
        plates = tuple((item, transition.chance.roll(6)) for item in STARTING if item in on_field)
        pieces: list[Any] = (
            [("turret", None)] * TURRETS + [("wall", None)] * transition.state.field.walls + [*plates]
        )
        seats = transition.state.seats_of(side)
        placings = [Placing(seats[number % len(seats)], *piece) for number, piece in enumerate(pieces)]
        transition.change(to_place=(*transition.state.to_place, *placings))
        if plates:
            transition.emit(PlatesRolled(side, plates))


def offers(state: State, seat: int) -> list[Offer]:
    return [Offer(QuickSetUp()), *_placement_offers(state, seat)]


@lru_cache(maxsize=8)  # every viewer's view of a moment has these
def quick_placements(state: State, seat: int) -> tuple[Placement, ...]:
    trial, placements = Transition(state, RecordedChance([])), []
    while offer := next(_placement_offers(trial.state, seat), None):
        action: Any = offer.action
        place(trial, seat, action)
        placements.append(action)
    return tuple(placements)


def quick(transition: Transition, seat: int, action: QuickSetUp) -> None:
    for placement in transition.chance.ask(QuickArrangement(transition.state, seat)).placements:
        place(transition, seat, placement)
    # Anything left over has nowhere to go.
    transition.change(
        to_place=tuple(placing for placing in transition.state.to_place if placing.seat != seat)
    )


def time_out(transition: Transition) -> None:
    late = transition.state.acting
    transition.emit(SetUpTimeRanOut(late))
    for seat in late:
        quick(transition, seat, QuickSetUp())


def place(transition: Transition, seat: int, action: Placement) -> None:
    state, side = transition.state, seat % 2
    placing = _placing(state, seat, action)
    zone = _zone(state.field, placing)
    if isinstance(action, PlaceWall):
        if action.at not in building.wall_sites(state.field, state.board, zone, action.along):
            raise Illegal("set-up", message("brick-battles-illegal-wall-site"))
        building.build(transition, side, action)
    elif action.at not in _dry_squares(state.field, zone) or action.at in ground.taken(
        state.field, state.board
    ):
        raise Illegal("set-up", message("brick-battles-illegal-placing-site", plate=placing.plate or 0))
    elif isinstance(action, PlaceTurret):
        turret_id, number = transition.new_id_and_number("turret", side)
        turret = Turret(turret_id, side, action.at, number=number)
        transition.add(turrets=[turret])
        transition.emit(TurretPlaced(turret))
    else:
        pickup = Pickup(transition.new_id("pickup", side), action.item, action.at)
        transition.add(pickups=[pickup])
        transition.emit(PowerUpPlaced(side, pickup))
    index = state.to_place.index(placing)
    transition.change(to_place=state.to_place[:index] + state.to_place[index + 1 :])


def _placement_offers(state: State, seat: int) -> Iterator[Offer]:
    unfree = ground.taken(state.field, state.board)
    for placing in dict.fromkeys(placing for placing in state.to_place if placing.seat == seat):
        zone, wanted = _zone(state.field, placing), suggested_square(state.field, state.board, placing)
        if placing.piece == "wall":
            yield from building.wall_offers(state, zone, wanted)
        elif free := list(filterfalse(unfree.__contains__, _dry_squares(state.field, zone))):
            at: Square = building.nearest(free, wanted)
            action = PlaceTurret(at) if placing.piece == "turret" else PlacePowerUp(placing.piece, at)
            yield Offer(action, {"at": free})


@lru_cache(maxsize=64)
def _dry_squares(field: Field, zone: Area) -> list[Square]:
    return list(filterfalse(water_of(field).__contains__, zone.squares))


def _placing(state: State, seat: int, action: Placement) -> Placing:
    if isinstance(action, PlacePowerUp):
        piece = str(action.item)
    else:
        piece = "turret" if isinstance(action, PlaceTurret) else "wall"
    for placing in state.to_place:
        if placing.seat == seat and placing.piece == piece:
            return placing
    if isinstance(action, PlacePowerUp):
        item = power_up_name(action.item)
        raise Illegal("set-up", message("brick-battles-illegal-power-up-placed", item=item))
    raise Illegal("set-up", message(f"brick-battles-illegal-all-placed-{piece}"))


def _zone(field: Field, placing: Placing) -> Area:
    plates = field.camps[placing.seat % 2].plates
    if placing.plate:
        return plates[placing.plate - 1]
    return Area(0, plates[0].y, field.width, plates[0].depth)
