"""Looks from a decision after the reveal to the hands that the exchange can end in."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import TypeAlias

from tumbledown.games.throwdown.bots.effect_trials import outcomes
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
from tumbledown.games.throwdown.known_effects import EFFECTS
from tumbledown.games.throwdown.view import View

Worth: TypeAlias = Callable[[Hand, Hand], float]


def pick_value(rules: ThrowdownRules, view: View, seat: int, pick: Dice, worth: Worth) -> float:
    """What a pick is worth to the seat, if the exchange's winner makes the best of any decisions after it."""
    exchange = view.exchange
    assert exchange
    if view.phase in ("use-school", "use-arena"):
        effect = EFFECTS[view.schools[seat] if view.phase == "use-school" else rules.arena_in_use]
        chances: defaultdict[tuple[Hand, Hand], float] = defaultdict(float)
        for chance, mine, theirs in outcomes(effect, view, seat, pick):
            chances[mine, theirs] += chance
        return sum(chance * _value(rules, view, seat, worth, *hands) for hands, chance in chances.items())
    mine, theirs = (_with(view.hands[side], exchange.rolling[side], UNKNOWN) for side in (seat, 1 - seat))
    match view.phase:
        case "match-attack":
            mine = _with(mine, without(exchange.plays[seat].dice, pick), ABSENT)
        case "strike":
            theirs = _with(theirs, pick, ABSENT)
        case "retrieve" | "reroll":
            mine = _with(mine, pick, UNKNOWN)
    return _value(rules, view, seat, worth, mine, theirs)


def _value(rules: ThrowdownRules, view: View, seat: int, worth: Worth, mine: Hand, theirs: Hand) -> float:
    exchange = view.exchange
    assert exchange
    if rules.extra_arena == "beanstalk":
        mine, theirs = _grown(mine), _grown(theirs)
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
    barred = () if rules.retrieve_spare else (*exchange.plays[seat].dice, *exchange.lost[seat])
    retrievable = without(discards(winner, rules.dice), barred)
    gains = {
        "block-holds": up_to(1, retrievable),
        "riposte-blocked": up_to(2, retrievable),
        "riposte-holds": up_to(1, owned(winner)),
    }
    for strike in strikes:
        for gain in gains.get(exchange.outcome, ((),)):
            yield _with(winner, gain, UNKNOWN), _with(loser, strike, ABSENT)


def _with(hand: Hand, dice: Dice, face: int) -> Hand:
    return tuple(face if sides in dice else old for sides, old in zip(SIDES, hand, strict=True))


def _grown(hand: Hand) -> Hand:
    return tuple(face + (0 < face < sides) for sides, face in zip(SIDES, hand, strict=True))
