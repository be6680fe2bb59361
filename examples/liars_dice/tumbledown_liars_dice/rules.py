"""The game's types, and what is legal."""

from typing import Annotated, Final

from msgspec import Meta, Struct

from tumbledown import Action, Event, HouseRules, Offer

FACES: Final = (1, 2, 3, 4, 5, 6)


class Rules(HouseRules, frozen=True):
    dice: Annotated[int, Meta(title="Dice", description="The dice that each player has.", ge=1, le=5)] = 3


class Bid(Action, frozen=True, order=True):
    """At least `count` of all the dice show `face`."""

    count: int
    face: int


class Call(Action, frozen=True):
    pass


class Roll(Action, frozen=True):
    pass


class Rolled(Event, frozen=True):
    """It has no faces, so everyone may hear of it."""

    seat: int


class Raised(Event, frozen=True):
    seat: int
    bid: Bid


class Called(Event, frozen=True):
    seat: int
    bid: Bid
    hands: tuple[tuple[int, ...], ...]
    found: int
    loser: int


class State(Struct, frozen=True):
    """`seat` is to act. After a call it is the loser, and the dice lie open until that seat rolls."""

    hands: tuple[tuple[int, ...], ...]
    seat: int = 0
    bid: Bid | None = None
    is_open: bool = False
    rounds: int = 1

    def dice_left(self, seat: int) -> int:
        return len(self.hands[seat]) - (self.is_open and seat == self.seat)


class View(Struct, frozen=True):
    """A state, with None for each die that the viewer can't see."""

    hands: tuple[tuple[int | None, ...], ...]
    seat: int
    bid: Bid | None
    is_open: bool
    rounds: int


def offers(state: State) -> list[Offer]:
    if state.is_open:
        return [Offer(Roll())]
    found = []
    # An offer allows every mixture of its choices. The faces depend on the count, so each count has its own.
    for count in range(1, sum(map(len, state.hands)) + 1):
        if faces := [face for face in FACES if not state.bid or Bid(count, face) > state.bid]:
            found.append(Offer(Bid(count, faces[0]), choices={"face": faces}))
    return [*found, Offer(Call())] if state.bid else found


def spoken(count: int, face: int) -> str:
    number = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")[count]
    return f"{number} {face}" + ("" if count == 1 else "s")
