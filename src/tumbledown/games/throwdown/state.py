"""A duel at a moment when somebody must decide. Every pair has seat 0 first.

Structs that are made at every step, here and elsewhere, have `gc=False` for speed. They form no cycle.
"""

from typing import Literal, TypeAlias

from msgspec import Struct

from tumbledown.core.game import Result
from tumbledown.games.throwdown.actions import Commitment, Play
from tumbledown.games.throwdown.dice import Dice, Hand
from tumbledown.games.throwdown.events import Declined, Outcome, Values
from tumbledown.games.throwdown.house_rules import ThrowdownRules

# The `type` of the action that is awaited.
Phase: TypeAlias = Literal[
    "choose-school", "play", "match-attack", "strike", "use-school", "retrieve", "reroll", "use-arena", "over"
]


class Exchange(Struct, frozen=True, gc=False):
    """An exchange that is revealed, and not yet resolved. All of it is public.

    `lost` has the dice discarded so far, and `rolling` those that will be re-rolled. `step` counts the
    follow-ups that are behind it.
    """

    plays: tuple[Play, Play]
    values: tuple[Values, Values]
    outcome: Outcome
    winner: int | None
    lost: tuple[Dice, Dice]
    rolling: tuple[Dice, Dice]
    step: int
    declined: tuple[Declined, ...] = ()


class Carryover(Struct, frozen=True, gc=False):
    """What outlasts a round. A seat's school is `none` until it has chosen one.

    `block_lead` is how many more Blocks than other plays each seat has made.
    """

    wins: tuple[int, int] = (0, 0)
    first_round_winner: int | None = None
    earlier_exchanges: int = 0
    schools: tuple[str, str] = ("none", "none")
    school_spent: tuple[bool, bool] = (False, False)
    block_lead: tuple[int, int] = (0, 0)


class State(Struct, frozen=True, gc=False):
    """`seen` is `hands` as everybody knows them. `exchanges` counts the reveals of this round.

    `question` counts the times that a decision has been asked for. `choices` has the dice that each seat
    may pick in a follow-up.
    """

    rules: ThrowdownRules
    carryover: Carryover
    hands: tuple[Hand, Hand]
    seen: tuple[Hand, Hand]
    exchanges: int = 0
    question: int = 0
    phase: Phase = "play"
    to_act: tuple[int, ...] = (0, 1)
    exchange: Exchange | None = None
    choices: tuple[tuple[Dice, ...], tuple[Dice, ...]] = ((), ())
    committed: Commitment | None = None
    result: Result | None = None
