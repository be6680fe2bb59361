"""Looks from a decision after the reveal to the hands that the exchange can end in."""

from collections.abc import Callable, Iterator
from typing import TypeAlias

from tumbledown.games.throwdown.dice import (
    ABSENT,
    SIDES,
    UNKNOWN,
    Dice,
    Hand,
    discards,
    owned,
    up_to,
    without,
)
from tumbledown.games.throwdown.house_rules import ThrowdownRules
from tumbledown.games.throwdown.view import View

Worth: TypeAlias = Callable[[Hand, Hand], float]


def pick_value(rules: ThrowdownRules, view: View, seat: int, pick: Dice, worth: Worth) -> float:
    """What a pick is worth to the seat, if the exchange's winner makes the best of any decisions after it."""
    exchange = view.exchange
    assert exchange
    mine, theirs = (_with(view.hands[side], exchange.rolling[side], UNKNOWN) for side in (seat, 1 - seat))
    match view.phase:
        case "match-attack":
            mine = _with(mine, without(exchange.plays[seat].dice, pick), ABSENT)
        case "strike":
            theirs = _with(theirs, pick, ABSENT)
        case "retrieve" | "reroll":
            mine = _with(mine, pick, UNKNOWN)
        # Every pick for a school or arena that isn't named here is worth the same, so bots take its first.
        case "use-school" if view.schools[seat] == "hard-knocks":
            mine = _with(mine, pick, UNKNOWN)
        case "use-arena" if rules.arena == "rocky-outcrop":
            theirs = _with(theirs, pick, UNKNOWN)
    if exchange.winner is None or view.phase in ("retrieve", "reroll", "use-arena"):
        return worth(mine, theirs)
    if exchange.winner == seat:
        return max(worth(*hands) for hands in _ends(rules, view, seat, mine, theirs))
    return -max(worth(*hands) for hands in _ends(rules, view, 1 - seat, theirs, mine))


def _ends(
    rules: ThrowdownRules, view: View, seat: int, winner: Hand, loser: Hand
) -> Iterator[tuple[Hand, Hand]]:
    exchange = view.exchange
    assert exchange
    critical = rules.criticals and exchange.values[seat] == exchange.plays[seat].dice
    strikes = up_to(1, owned(loser)) if critical and view.phase == "match-attack" else ((),)
    gains = {
        "block-holds": up_to(1, discards(winner, rules.dice)),
        "riposte-blocked": up_to(2, discards(winner, rules.dice)),
        "riposte-holds": up_to(1, owned(winner)),
    }
    for strike in strikes:
        for gain in gains.get(exchange.outcome, ((),)):
            yield _with(winner, gain, UNKNOWN), _with(loser, strike, ABSENT)


def _with(hand: Hand, dice: Dice, face: int) -> Hand:
    return tuple(face if sides in dice else old for sides, old in zip(SIDES, hand, strict=True))
