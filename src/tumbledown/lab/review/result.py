"""A review. These are also the keys of its JSON. Chances and their changes run from 0 to 1.

Each `X_data` is the English `X` as messages, for the page to word. A `moment` is named as the board names it.
`brief` is an action in a player's words, and `why` a reason for or against it, which may be empty.
"""

from typing import Any, Final, Literal, TypeAlias

from msgspec import Struct

from tumbledown.core.messages import Text

VERSION: Final = 1

Source: TypeAlias = Literal["exact", "estimate", "rollouts"]


class WinChancePoint(Struct, frozen=True):
    """Side 0's chance after `step` actions. A draw counts as half. `moment` is the next action's."""

    step: int
    turn: int
    win_chance: float
    exact: bool
    moment: str = ""
    moment_data: Text = ""


class BetterAction(Struct, frozen=True):
    """A better action, and how often to take it: less than always where it pays to be unpredictable."""

    label: str
    share: float
    label_data: Text
    # None for playing on, in place of resigning.
    action: Any
    brief: str
    brief_data: Text
    why: str
    why_data: Text


class Mistake(Struct, frozen=True):
    """The action at `step` left its side `win_chance`, which is `cost` less than `better` would have.

    `player` made it: the seat's own, or else the bot `stand_in`.
    """

    step: int
    turn: int
    seat: int
    played: str
    better: list[BetterAction]
    win_chance: float
    cost: float
    exact: bool
    played_data: Text
    stand_in: str | None
    player: str
    player_data: Text
    moment: str
    moment_data: Text
    title: str
    title_data: Text
    brief: str
    brief_data: Text
    why: str
    why_data: Text


class Swing(Struct, frozen=True):
    """What happened at `step` gave `side` this much more than it could expect."""

    step: int
    turn: int
    side: int
    size: float
    text: str
    exact: bool
    text_data: Text
    moment: str
    moment_data: Text
    title: str
    title_data: Text


class TurningPoint(Struct, frozen=True):
    """The one of `mistakes` or of `swings` that has this `step`."""

    step: int
    cause: Literal["decision", "luck"]


class Account(Struct, frozen=True):
    """Side 0's result is 0.5 + opening + luck − given_away[0] + given_away[1] + unexplained.

    `luck` is the dice, the physics, the audience, and the meeting of secret choices. `unexplained` is the
    change in an estimate that no decision or luck caused, so it is 0 where the account is exact.
    """

    opening: float
    luck: float
    given_away: tuple[float, float]
    unexplained: float
    exact: bool


class StandIn(Struct, frozen=True):
    """A bot that made `moves` of a person's moves. `given_away` is its part of its side's in the account."""

    seat: int
    bot: str
    name: str
    moves: int
    given_away: float
    name_data: Text


class Review(Struct, frozen=True, kw_only=True):
    """`players` names the seats' own players, and `sides` all who played for each side.

    `mistakes` and `swings` run from the largest. `costliest` has, for each seat, the steps of up to three
    mistakes that its own player could try again.
    """

    version: int = VERSION
    game: str
    players: list[str]
    sides: tuple[str, str]
    winner: int | None
    turns: int
    ending: str
    source: Source
    verdict: list[str]
    method: str
    chances: list[WinChancePoint]
    mistakes: list[Mistake]
    swings: list[Swing]
    account: Account
    players_data: list[Text]
    sides_data: tuple[Text, Text]
    verdict_data: list[Text]
    method_data: Text
    stand_ins: list[StandIn]
    turning_points: list[TurningPoint]
    costliest: list[list[int]]
