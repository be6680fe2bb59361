"""A review. These are also the keys of its JSON. Chances and their changes run from 0 to 1."""

from typing import Final, Literal

from msgspec import Struct

VERSION: Final = 1


class Point(Struct, frozen=True):
    """Side 0's chance after `step` actions. A draw counts as half."""

    step: int
    turn: int
    win_chance: float
    exact: bool


class Better(Struct, frozen=True):
    """A better action, and how often to take it: less than always where it pays to be unpredictable."""

    label: str
    share: float


class Mistake(Struct, frozen=True):
    """The action at `step` left its side `win_chance`, which is `cost` less than `better` would have."""

    step: int
    turn: int
    seat: int
    played: str
    better: list[Better]
    win_chance: float
    cost: float
    exact: bool


class Swing(Struct, frozen=True):
    """What happened at `step` gave `side` this much more than it could expect."""

    step: int
    turn: int
    side: int
    size: float
    text: str
    exact: bool


class Account(Struct, frozen=True):
    """Side 0's result is 0.5 + opening + luck − given_away[0] + given_away[1] + unexplained.

    `luck` is the dice, the physics, the audience, and the meeting of secret choices. `unexplained` is an
    estimate changing its mind, so it is 0 where the account is exact.
    """

    opening: float
    luck: float
    given_away: tuple[float, float]
    unexplained: float
    exact: bool


class Review(Struct, frozen=True, kw_only=True):
    """`players` names the seats and `sides` the sides. `mistakes` and `swings` run from the largest."""

    version: int = VERSION
    game: str
    players: list[str]
    sides: tuple[str, str]
    winner: int | None
    turns: int
    ending: str
    source: Literal["exact", "estimate", "rollouts"]
    verdict: list[str]
    method: str
    chances: list[Point]
    mistakes: list[Mistake]
    swings: list[Swing]
    account: Account
