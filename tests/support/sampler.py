"""A game with every piece. Seat 0 is asked one question of each kind, and then wins."""

from itertools import combinations
from pathlib import Path

from msgspec import Struct

from tumbledown import (
    Action,
    Cards,
    Counter,
    Counters,
    Dice,
    Event,
    Grid,
    HasOwnScreen,
    HasPieces,
    HouseRules,
    Illegal,
    Offer,
    OpenGame,
    Range,
    Result,
    Score,
)

HAND = ("7♥", "K♠", "10♦", "<b>Go</b>")


class Slide(Action, frozen=True):
    start: int
    end: int


class Lead(Action, frozen=True):
    card: str


class Keep(Action, frozen=True):
    dice: tuple[int, ...]


class Guess(Action, frozen=True):
    count: int
    face: int


class Wager(Action, frozen=True):
    share: float


class Did(Event, frozen=True):
    what: str


class State(Struct, frozen=True):
    asked: int = 0


QUESTIONS = [
    [Offer(Slide(20, 15), {"end": [15, 16]}), Offer(Slide(22, 17), {"end": [17, 18]})],
    [Offer(Lead(HAND[0]), {"card": [HAND[0], HAND[2]]})],
    [Offer(Keep(kept)) for size in range(4) for kept in combinations(range(3), size)],
    [Offer(Guess(count, face)) for count in range(1, 11) for face in range(1, 7) if (count, face) > (2, 4)],
    [Offer(Wager(0.5), ranges={"share": Range(0, 1)})],
]


class Sampler(HasPieces, OpenGame):
    id = "sampler"
    title = "Sampler"
    rules_type = HouseRules
    view_type = State
    action_types = (Slide, Lead, Keep, Guess, Wager)
    event_types = (Did,)

    def start(self, rules, seats, chance):
        return State(), []

    def to_act(self, state):
        return (0,)

    def offers(self, state, actor):
        return QUESTIONS[state.asked]

    def apply(self, state, actor, action, chance):
        if not any(offer.allows(action) for offer in QUESTIONS[state.asked]):
            raise Illegal("asked", "Answer the question.")
        return State(state.asked + 1), [Did(repr(action))]

    def result(self, state):
        return Result(0, "answered") if state.asked == len(QUESTIONS) else None

    def turns(self, state):
        return state.asked

    def tell(self, event, names):
        return event.what

    def show_seconds(self, event):
        return 0.01

    def pieces(self, view):
        squares = {1: Counter(1), 3: Counter(1, "K"), 12: "★", 20: Counter(0), 22: Counter(0)}
        rows = [[squares.get(5 * row + column) for column in range(5)] for row in range(5)]
        middle = [
            Dice([2, 5, 5], label="Throw", picks="dice"),
            Dice([17, None], sides=20),
            Counters(13, label="Pot"),
        ]
        return [
            Score(12, label="Points", seat=0),
            Score(7, label="Points", seat=1),
            Counters(7, seat=0),
            Cards(HAND, label="Hand", seat=0, picks="card", values=HAND),
            Cards([None] * 3, seat=1),
            *(middle if view.asked else [Grid(rows, picks=("start", "end"), marked=[3])]),
        ]


class ScreenedSampler(HasOwnScreen, Sampler):
    id = "screened-sampler"
    screen_folder = Path(__file__).parents[1] / "browser" / "screens" / "version-1"
