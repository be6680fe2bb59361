"""A moment of a battle."""

from msgspec import Struct

from tumbledown.core.game import Result
from tumbledown.games.brick_battles.battlefield.field import Field
from tumbledown.games.brick_battles.battlefield.ids import PREFIXES, NumberedKind
from tumbledown.games.brick_battles.battlefield.pieces import Board, Figure
from tumbledown.games.brick_battles.events import Phase
from tumbledown.games.brick_battles.house_rules import BrickBattlesRules
from tumbledown.games.brick_battles.power_ups import PowerUp
from tumbledown.games.brick_battles.view import LitBomb, Placing


class Turn(Struct, frozen=True):
    """What has been done this turn. `fired` includes forfeited launchers, and `ended` is seats."""

    moved: frozenset[str] = frozenset()
    may_swap: frozenset[str] = frozenset()
    fired: frozenset[str] = frozenset()
    ended: frozenset[int] = frozenset()
    lit_bomb: LitBomb | None = None
    deliveries: tuple[int, ...] = ()


class State(Struct, frozen=True):
    """`side` is whose turn it is. `issued` has the prefix of every id so far, so that none is used twice."""

    rules: BrickBattlesRules
    field: Field
    seats: int
    drinks: tuple[int, ...]
    board: Board = Board()
    round: int = 0
    phase: Phase = "set-up"
    side: int = 0
    first: int = 0
    acting: tuple[int, ...] = ()
    turn: Turn = Turn()
    to_place: tuple[Placing, ...] = ()
    stock: tuple[tuple[int, PowerUp], ...] = ()
    atomic_bomb_fell: bool = False
    issued: tuple[str, ...] = ()
    shots: int = 0
    hits: int = 0
    result: Result | None = None

    def seats_of(self, side: int) -> range:
        return range(side, self.seats, 2)

    def figures_of(self, seat: int) -> list[Figure]:
        return [figure for figure in self.board.figures if figure.seat == seat]

    def yet_to_move(self, seat: int) -> list[Figure]:
        if self.phase != "movement" or seat in self.turn.ended:
            return []
        return [figure for figure in self.figures_of(seat) if figure.id not in self.turn.moved]

    def issued_count(self, kind: NumberedKind, side: int) -> int:
        """How many such pieces a side has had, lost ones included."""
        return self.issued.count(PREFIXES[kind][side])

    def has(self, side: int, item: PowerUp) -> bool:
        return (side, item) in self.stock

    def may_climb(self, side: int) -> bool:
        return not self.rules.power_plants or all(
            plant.out for plant in self.board.power_plants if plant.side != side
        )

    def raiders(self, side: int) -> list[Figure]:
        """A side's figures that are over the river while the enemy's tower is open, nearest to it first."""
        if not self.may_climb(side):
            return []
        tower, river = self.field.camps[1 - side].tower, self.field.river
        over = [
            figure
            for figure in self.board.figures
            if figure.side == side
            and (figure.at[1] < river.y if side else figure.at[1] >= river.y + river.depth)
        ]
        return sorted(over, key=lambda figure: tower.distance(figure.at))

    @property
    def may_use_power_ups(self) -> bool:
        return self.phase == "movement" and self.round > 1
