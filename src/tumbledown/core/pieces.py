"""The pieces from which a game describes its table, for the page to draw. See docs/design/screens.md."""

from collections.abc import Sequence
from typing import Any, TypeAlias

from msgspec import Struct

from tumbledown.core.messages import Text


class _Piece(Struct, frozen=True, kw_only=True, tag=str.lower):
    """It lies in front of `seat`, or else in the middle of the table."""

    label: Text = ""
    seat: int | None = None


class _Items(_Piece, frozen=True, kw_only=True):
    """Several things, each known by its place: from 0, and row by row in a grid.

    A tap on one chooses its value for the field of an action that `picks` names. With several names, taps
    fill those fields in order. Its value is its place, unless `values` has one for each. The places in
    `marked` are lit.
    """

    picks: str | Sequence[str] = ()
    values: Sequence[Any] | None = None
    marked: Sequence[int] = ()


class Score(_Piece, frozen=True):
    """A number. With `out_of`, also a bar that fills."""

    value: float
    out_of: float | None = None


class Counters(_Piece, frozen=True):
    """A heap of counters, in the seat's colour."""

    count: int


class Dice(_Items, frozen=True):
    """A face of None is covered."""

    faces: Sequence[int | None]
    sides: int = 6


class Cards(_Items, frozen=True):
    """A face of None is face down. One with ♥ or ♦ is red."""

    faces: Sequence[Text | None]


class Counter(Struct, frozen=True):
    """A counter on a grid, in the colour and shape of a side."""

    side: int
    text: Text = ""


class Grid(_Items, frozen=True):
    """Rows of equal length. A square has a counter, a few letters, or None."""

    rows: Sequence[Sequence[Counter | str | None]]


Piece: TypeAlias = Score | Counters | Dice | Cards | Grid
