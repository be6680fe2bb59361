"""How a play would fare against each of the opponent's, for the page to show."""

from functools import cache
from typing import Final, Literal, TypeAlias

from tumbledown.games.throwdown.actions import STANCES, Stance, Stances
from tumbledown.games.throwdown.events import Outcome
from tumbledown.games.throwdown.house_rules import Cost, ThrowdownRules
from tumbledown.games.throwdown.rules.pairings import cost_of

# The opponent's total is `under`, `over`, `up-to` or `at-least` the player's own; or it is under or at least
# the player's `lowest` die; or one of the opponent's dice is up to the player's total, or all are over it.
When: TypeAlias = Literal[
    "always", "under", "over", "up-to", "at-least", "under-lowest", "at-least-lowest", "one-up-to", "all-over"
]
# The opponent loses a die; the player loses one; neither does; or neither does, but an attack is stopped.
Then: TypeAlias = Literal["win", "lose", "even", "stop"]
# By the player's stance and then the opponent's, each in the order of `STANCES`.
Forecast: TypeAlias = tuple[tuple[tuple[tuple[When, Then], ...], ...], ...]

# Each case has its outcome, and whether the player wins it. Two equal attacks are left out.
_CASES: Final[dict[tuple[Stance, Stance], tuple[tuple[When, Outcome, bool | None], ...]]] = {
    ("attack", "attack"): (("under", "clash-won", True), ("over", "clash-won", False)),
    ("attack", "block"): (("under", "block-fails", True), ("at-least", "block-holds", False)),
    ("attack", "riposte"): (
        ("under-lowest", "riposte-fails", True),
        ("at-least-lowest", "riposte-holds", False),
    ),
    ("block", "attack"): (("up-to", "block-holds", True), ("over", "block-fails", False)),
    ("block", "block"): (("always", "standoff", None),),
    ("block", "riposte"): (("always", "riposte-blocked", True),),
    ("riposte", "attack"): (("one-up-to", "riposte-holds", True), ("all-over", "riposte-fails", False)),
    ("riposte", "block"): (("always", "riposte-blocked", False),),
    ("riposte", "riposte"): (("always", "standoff", None),),
}


def _then(outcome: Outcome, wins: bool | None, rules: ThrowdownRules) -> Then:
    if wins is not None and cost_of(outcome, rules) != "none":
        return "win" if wins else "lose"
    return "stop" if wins and outcome == "riposte-holds" else "even"


@cache
def forecast_of(hit: Cost, riposte_counters: bool, stances: Stances) -> Forecast:
    """By those house rules. A reply that they don't allow has no cases."""
    rules = ThrowdownRules(hit=hit, riposte_counters=riposte_counters)
    return tuple(
        tuple(
            tuple((when, _then(outcome, wins, rules)) for when, outcome, wins in _CASES[own, other])
            if other in stances
            else ()
            for other in STANCES
        )
        for own in STANCES
    )
