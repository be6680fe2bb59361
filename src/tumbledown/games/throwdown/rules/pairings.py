"""Which play beats which, and what losing costs."""

from tumbledown.games.throwdown.actions import Stance
from tumbledown.games.throwdown.dice import owned
from tumbledown.games.throwdown.events import Outcome, Values
from tumbledown.games.throwdown.house_rules import Cost, ThrowdownRules
from tumbledown.games.throwdown.rules.resolution import Resolution


def compare(stances: tuple[Stance, Stance], values: tuple[Values, Values]) -> tuple[Outcome, int | None]:
    """How two plays turn out, and the seat that wins, if either does."""
    first, second = stances
    if first == second:
        if first != "attack":
            return "standoff", None
        lead = sum(values[0]) - sum(values[1])
        return ("clash-won", 0 if lead > 0 else 1) if lead else ("clash-tied", None)
    if first != "attack" and second != "attack":
        return "riposte-blocked", 0 if first == "block" else 1
    attacker = 0 if first == "attack" else 1
    defender = 1 - attacker
    if stances[defender] == "block":
        holds = sum(values[defender]) >= sum(values[attacker])
        return ("block-holds", defender) if holds else ("block-fails", attacker)
    holds = values[defender][0] >= min(values[attacker])
    return ("riposte-holds", defender) if holds else ("riposte-fails", attacker)


def cost_of(outcome: Outcome, rules: ThrowdownRules) -> Cost:
    if outcome == "clash-won":
        return rules.clash
    if outcome in ("block-fails", "riposte-fails"):
        return rules.hit
    return "none" if outcome == "riposte-holds" and not rules.riposte_counters else "card"


def discard_for_loss(resolution: Resolution, loser: int) -> None:
    outcome = resolution.exchange.outcome
    cost = cost_of(outcome, resolution.rules)
    if cost == "card":
        resolution.discard(loser, resolution.exchange.plays[loser].dice[0], outcome)
    elif cost == "owned":
        resolution.discard(loser, owned(resolution.hands[loser])[0], outcome, anywhere=True)
