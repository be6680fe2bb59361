"""One action being carried out."""

from collections.abc import Collection
from typing import Any

from msgspec.structs import replace

from tumbledown.core.actions import Event
from tumbledown.core.chance import Chance
from tumbledown.games.brick_battles.battlefield.ids import PREFIXES, NumberedKind, piece_id
from tumbledown.games.brick_battles.battlefield.pieces import Board, Figure, info_of
from tumbledown.games.brick_battles.events import Used
from tumbledown.games.brick_battles.power_ups import PowerUp
from tumbledown.games.brick_battles.state import State


class Transition:
    """Swaps one frozen state for the next, and collects the events."""

    def __init__(self, state: State, chance: Chance) -> None:
        self.state = state
        self._chance = chance
        self.involved_chance = False
        self.events: list[Event] = []

    @property
    def board(self) -> Board:
        return self.state.board

    @property
    def chance(self) -> Chance:
        """Whatever asks for this is about to roll, or to run the physics."""
        self.involved_chance = True
        return self._chance

    def emit(self, *events: Event) -> None:
        self.events += events

    def change(self, **fields: Any) -> None:
        self.state = replace(self.state, **fields)

    def change_turn(self, **fields: Any) -> None:
        self.change(turn=replace(self.state.turn, **fields))

    def add(self, **pieces: Collection[Any]) -> None:
        self._change_board(**{kind: (*getattr(self.board, kind), *new) for kind, new in pieces.items()})

    def remove(self, **ids: Collection[str]) -> None:
        self._change_board(
            **{
                kind: tuple(p for p in getattr(self.board, kind) if p.id not in gone)
                for kind, gone in ids.items()
            }
        )

    def update(self, **pieces: Collection[Any]) -> None:
        """Put these in the places of the pieces with the same ids."""
        for kind, changed in pieces.items():
            by_id = {piece.id: piece for piece in changed}
            self._change_board(
                **{kind: tuple(by_id.get(piece.id, piece) for piece in getattr(self.board, kind))}
            )

    def change_figure(self, figure: Figure, **fields: Any) -> Figure:
        figure = replace(figure, **fields)
        self.update(figures=[figure])
        return figure

    def empty_hands(self, figure: Figure) -> Figure:
        return self.change_figure(figure, holds=None, due=0, jobs_done=0)

    def spend(self, figure: Figure) -> Figure:
        """Use up what a figure holds."""
        assert figure.holds
        self.emit(Used(figure.side, figure.holds, figure.id, info_of(figure)))
        return self.empty_hands(figure)

    def take_from_stock(self, side: int, item: PowerUp) -> None:
        place = self.state.stock.index((side, item))
        self.change(stock=self.state.stock[:place] + self.state.stock[place + 1 :])

    def new_id(self, kind: NumberedKind, side: int) -> str:
        return self.new_id_and_number(kind, side)[0]

    def new_id_and_number(self, kind: NumberedKind, side: int) -> tuple[str, int]:
        self.change(issued=(*self.state.issued, PREFIXES[kind][side]))
        number = self.state.issued_count(kind, side)
        return piece_id(kind, side, number), number

    def _change_board(self, **pieces: Any) -> None:
        self.change(board=replace(self.board, **pieces))
