"""What is wrong with a map, as data."""

from collections.abc import Iterable

from msgspec import Struct

from tumbledown.core.errors import Invalid
from tumbledown.core.messages import Argument, Text, message
from tumbledown.games.brick_battles.battlefield.field import Square


class Fault(Struct, frozen=True):
    """One that `refuses` makes a map unplayable, and any other is a warning.

    `squares` are on the whole field, and the first is most to blame. `line` is the file's.
    """

    kind: str
    text: Text
    squares: tuple[Square, ...] = ()
    refuses: bool = True
    line: int | None = None

    @property
    def text_with_line(self) -> Text:
        return message("brick-battles-map-line", line=self.line, fault=self.text) if self.line else self.text


class Unreadable(Invalid):
    """The text gives no drawing."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault.text_with_line)
        self.fault = fault


def fault(kind: str, squares: Iterable[Square] = (), refuses: bool = True, **args: Argument) -> Fault:
    return Fault(kind, message(f"brick-battles-map-{kind}", **args), tuple(squares), refuses)


def unreadable(kind: str, line: int | None, /, **args: Argument) -> Unreadable:
    return Unreadable(Fault(kind, message(f"brick-battles-map-{kind}", **args), line=line))
