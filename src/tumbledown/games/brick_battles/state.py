"""A moment of a battle."""

from collections.abc import Collection

from msgspec import Struct

from tumbledown.core.actions import Action
from tumbledown.core.game import Result
from tumbledown.games.brick_battles.battlefield.field import Field
from tumbledown.games.brick_battles.battlefield.ids import PREFIXES, NumberedKind
from tumbledown.games.brick_battles.battlefield.pieces import Board, Figure
from tumbledown.games.brick_battles.events import Phase
from tumbledown.games.brick_battles.house_rules import BrickBattlesRules
from tumbledown.games.brick_battles.power_ups import PowerUp
from tumbledown.games.brick_battles.versions import NEWEST, VERSIONS, Version
from tumbledown.games.brick_battles.view import LitBomb, Placing


class History(Struct, frozen=True):
    """A moment just before a move, and each seat's actions from there on. None of them involved chance."""

    start: "State"
    actions: tuple[tuple[int, Action], ...] = ()


class Turn(Struct, frozen=True):
    """What has been done this turn. `ended` and `kept` are seats, and the other sets are ids.

    `fired` includes forfeited launchers. `set_down` and `taken_up` are the figures that did so with a
    Defensive Wall. `last_moved` has each seat's figure whose move is in `history`, and came last.
    """

    moved: frozenset[str] = frozenset()
    may_swap: frozenset[str] = frozenset()
    fired: frozenset[str] = frozenset()
    ended: frozenset[int] = frozenset()
    lit_bomb: LitBomb | None = None
    deliveries: tuple[int, ...] = ()
    set_down: frozenset[str] = frozenset()
    taken_up: frozenset[str] = frozenset()
    kept: frozenset[int] = frozenset()
    last_moved: frozenset[str] = frozenset()
    undone: frozenset[str] = frozenset()
    history: History | None = None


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
    version: int = NEWEST

    @property
    def differences(self) -> Version:
        return VERSIONS[self.version]

    def scatter_of(self, side: int) -> float:
        scatter, steadier = self.rules.scatter_of(side), self.differences.steadier_on(self.field)
        is_second = self.phase != "set-up" and side != self.first
        return round(scatter * (1 - steadier), 4) if steadier and is_second else scatter

    def seats_of(self, side: int) -> range:
        return range(side, self.seats, 2)

    def figures_of(self, seat: int) -> list[Figure]:
        return [figure for figure in self.board.figures if figure.seat == seat]

    def yet_to_move(self, seat: int) -> list[Figure]:
        if self.phase != "movement" or seat in self.turn.ended:
            return []
        return [figure for figure in self.figures_of(seat) if figure.id not in self.turn.moved]

    def has_undo_left(self, figure: str) -> bool:
        return self.differences.has_undo and figure not in self.turn.undone

    def issued_count(self, kind: NumberedKind, side: int) -> int:
        """How many such pieces a side has had, lost ones included."""
        return self.issued.count(PREFIXES[kind][side])

    def ours_and_theirs(self, ids: Collection[str]) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The acting team's ids among these, and the enemy's. Bricks and power-ups are neither's."""
        board = self.board
        kinds = board.figures, board.power_plants, board.turrets, board.walls, board.defensive_walls
        sides = {piece.id: piece.side for pieces in kinds for piece in pieces if piece.id in ids}
        return (
            tuple(name for name, side in sides.items() if side == self.side),
            tuple(name for name, side in sides.items() if side != self.side),
        )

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
            and (figure.at[1] < river.y if side else figure.at[1] >= self.field.length - river.y)
        ]
        return sorted(over, key=lambda figure: tower.distance(figure.at))

    @property
    def may_use_power_ups(self) -> bool:
        return self.phase == "movement" and self.round > 1
